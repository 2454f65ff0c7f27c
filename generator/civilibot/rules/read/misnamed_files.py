"""Files that are meant to be part of a rule set, and that a slip in the name would leave unread."""

from collections.abc import Iterator, Sequence
from difflib import get_close_matches
from pathlib import Path

from civilibot.rules import files
from civilibot.rules.errors import Place, RulesError, mistake

_LEAST_SIMILARITY = 0.85


def misnamed_files(folder: Path) -> Iterator[RulesError]:
    """An error for each such file. One beside the file that it resembles is taken for a backup."""
    paths = list(folder.iterdir())
    for subfolder in files.FOLDERS:
        paths += (folder / subfolder).rglob("*.txt")
    for path in sorted(paths):
        if files.is_litter(path.relative_to(folder)):
            continue
        meant_name = _guess_meant_name(path, folder)
        if meant_name and not _exists(path.with_name(meant_name)):
            message = f'this would not be read; rename it "{meant_name}", or move it away'
            yield mistake(message, Place(str(path)), "misnamed")


def _guess_meant_name(path: Path, folder: Path) -> str | None:
    if path.is_dir():
        return _find_similar(path.name, files.FOLDERS)
    # Notepad adds ".txt", and Windows hides it.
    shown = Path(path.name.removesuffix(".txt"))
    if shown.suffix.lower() not in files.SUFFIXES:
        return None
    if path.parent != folder:
        return shown.name
    stem = _find_similar(shown.stem, files.STEMS)
    return f"{stem}.yaml" if stem else None


def _find_similar(name: str, known_names: Sequence[str]) -> str | None:
    matches = get_close_matches(name.lower(), known_names, n=1, cutoff=_LEAST_SIMILARITY)
    return matches[0] if matches else None


def _exists(path: Path) -> bool:
    """Whether a folder exists, or a YAML file under either of its suffixes."""
    if not path.suffix:
        return path.exists()
    return files.find(path.parent, path.stem) is not None
