"""Files that are meant to be part of a rule set, and that a slip in the name would leave unread."""

from collections.abc import Iterator
from difflib import get_close_matches
from pathlib import Path

from civilibot.rules import files
from civilibot.rules.errors import Place, RulesError, mistake

_NEAR = 0.85


def misnamed_files(folder: Path) -> Iterator[RulesError]:
    """A file beside the one that it resembles is a backup, and is left alone."""
    inner = (path for name in files.FOLDERS for path in (folder / name).rglob("*.txt"))
    for path in sorted([*folder.iterdir(), *inner]):
        meant = None if files.is_litter(path.relative_to(folder)) else _meant(path, folder)
        if meant and not _exists(path.with_name(meant)):
            message = f'this would not be read; rename it "{meant}", or move it away'
            yield mistake(message, Place(str(path)), "misnamed")


def _meant(path: Path, folder: Path) -> str | None:
    if path.is_dir():
        return next(iter(get_close_matches(path.name.lower(), files.FOLDERS, 1, _NEAR)), None)
    # Notepad adds ".txt", and Windows hides it.
    name = Path(path.name.removesuffix(".txt"))
    if name.suffix.lower() not in files.SUFFIXES:
        return None
    if path.parent != folder:
        return name.name
    near = get_close_matches(name.stem.lower(), files.STEMS, 1, _NEAR)
    return f"{near[0]}.yaml" if near else None


def _exists(path: Path) -> bool:
    return bool(files.find(path.parent, path.stem)) if path.suffix else path.exists()
