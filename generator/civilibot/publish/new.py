"""Starting a rule set, or a language in one. Nothing here overwrites a file."""

import json
from collections.abc import Mapping
from contextlib import ExitStack, suppress
from pathlib import Path

from civilibot.render.aids.table import PRINT_KEYS
from civilibot.rules import files
from civilibot.rules.errors import Place, mistake
from civilibot.rules.forms.schema import schemas
from civilibot.rules.loader import load_book
from civilibot.rules.read.reader import LANGUAGE
from civilibot.rules.read.words import FALLBACK, bundled_files

_SCHEMAS = "schemas"
_WORDS_HEAD = """\
# The words that civilibot prints itself. Translate what follows each colon, and keep every
# {placeholder}. A line that you delete falls back on the tool's own, or on English.
"""


def new_rule_set(folder: Path, model: Path) -> list[Path]:
    """Copy a rule set into a new or empty folder, with the schemas that editors read."""
    if folder.exists() and (not folder.is_dir() or _visible(folder, "*")):
        message = "this already exists, and `new` never overwrites; name a new or an empty folder"
        raise mistake(message, Place(str(folder)))
    by_kind = schemas(load_book(model).settings.languages, PRINT_KEYS)
    contents = {}
    for relative in _visible(model, "**/*"):
        if (model / relative).is_file():
            kind = Path(relative.parts[0]).stem
            head = _schema_line(kind, relative) if kind in by_kind else ""
            contents[relative] = head.encode() + (model / relative).read_bytes()
    for kind, schema in by_kind.items():
        contents[Path(_SCHEMAS, f"{kind}.json")] = f"{json.dumps(schema, indent=1)}\n".encode()
    return _write(folder, contents)


def new_words(folder: Path, lang: str) -> Path:
    """Write the tool's own words into a rule set, to translate or to reword."""
    files.check_is_rule_set(folder)
    if not LANGUAGE.fullmatch(lang):
        raise mistake(f'"{lang}" is not a language code; use one such as pl or pt-BR')
    if found := files.find(folder, f"words/{lang}"):
        raise mistake("this already exists, and `words` never overwrites", Place(str(found)))
    relative = Path("words", f"{lang}.yaml")
    files.inside(folder, folder / relative)
    head = _schema_line("words", relative) if (folder / _SCHEMAS / "words.json").is_file() else ""
    sources = bundled_files(lang) or bundled_files(FALLBACK)
    text = "\n".join([head + _WORDS_HEAD, *map(files.read_text, sources)])
    return _write(folder, {relative: text.encode()})[0]


def _visible(folder: Path, pattern: str) -> list[Path]:
    found = (path.relative_to(folder) for path in sorted(folder.glob(pattern)))
    return [path for path in found if not files.is_litter(path)]


def _schema_line(kind: str, relative: Path) -> str:
    up = "../" * (len(relative.parts) - 1) or "./"
    return f"# yaml-language-server: $schema={up}{_SCHEMAS}/{kind}.json\n"


def _write(folder: Path, contents: Mapping[Path, bytes]) -> list[Path]:
    """Write all the files or none, so that the command can be run again after a failure."""
    with ExitStack() as undo:
        for relative, data in contents.items():
            path = folder / relative
            for parent in reversed(path.parents):
                if not parent.is_dir():
                    parent.mkdir()
                    undo.callback(_remove_if_empty, parent)
            with path.open("xb") as file:
                undo.callback(path.unlink)
                file.write(data)
        undo.pop_all()
    return [folder / relative for relative in contents]


def _remove_if_empty(folder: Path) -> None:
    with suppress(OSError):
        folder.rmdir()
