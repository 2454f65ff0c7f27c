"""Finding a rule set's files, and reading text as people save it."""

import codecs
import os
import re
import unicodedata
from pathlib import Path

from civilibot.rules import limits
from civilibot.rules.errors import Place, mistake

SUFFIXES = (".yaml", ".yml")
STEMS = ("settings", "facts", "values", "glossary", "rulings", "waivers", "accepted", "source")
FOLDERS = ("procedures", "scenarios", "words")
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_UTF8_ACCENT = re.compile(rb"\xc3[\x80-\xbf]|\xe2\x80[\x80-\xbf]")
_GARBLED = re.compile("Ã[\xa0-\xbf‰€]|â€[™œ“”¦\xa0]|\ufffd")


def read_text(path: Path) -> str:
    """A file's text, with composed accents and plain line ends, whatever its encoding."""
    text = _decode(read_bytes(path), path).lstrip("\ufeff")
    text = unicodedata.normalize("NFC", text.replace("\r\n", "\n").replace("\r", "\n"))
    if garbled := _GARBLED.search(text):
        raise mistake(
            "an accent was garbled when this file was saved in the wrong encoding; "
            "type it again and save as UTF-8",
            place_at(path, text, garbled.start()),
        )
    return text


def read_bytes(path: Path) -> bytes:
    try:
        with path.open("rb") as file:
            data = file.read(limits.FILE_BYTES + 1)
    except OSError as error:
        raise mistake(f"cannot read this file: {error.strerror}", Place(str(path))) from None
    if len(data) > limits.FILE_BYTES:
        message = f"this file is over the limit of {limits.FILE_BYTES:,} bytes"
        raise mistake(message, Place(str(path)), "limit")
    return data


def place_at(path: Path, text: str, offset: int) -> Place:
    start = text.rfind("\n", 0, offset) + 1
    line = text[start:].partition("\n")[0]
    return Place(str(path), text.count("\n", 0, offset) + 1, offset - start + 1, 1, line)


def first_legacy_letter(path: Path) -> Place | None:
    """Where a file that is read as Windows-1252 first shows it."""
    data = read_bytes(path)
    try:
        data.decode(_encoding(data))
    except UnicodeDecodeError as error:
        return place_at(path, data.decode("cp1252", "replace"), error.start)
    return None


def _encoding(data: bytes) -> str:
    encoding = next((name for mark, name in _MARKS if data.startswith(mark)), "utf-8")
    if encoding == "utf-8" and b"\0" in data[:2]:
        return "utf-16-be" if data[0] == 0 else "utf-16-le"
    return encoding


def _decode(data: bytes, path: Path) -> str:
    encoding = _encoding(data)
    try:
        return data.decode(encoding)
    except UnicodeDecodeError as error:
        place = Place(str(path), data.count(b"\n", 0, error.start) + 1)
    if encoding == "utf-8" and _UTF8_ACCENT.search(data):
        raise mistake("this file mixes UTF-8 with another encoding; save it as UTF-8", place)
    try:
        return data.decode("cp1252" if encoding == "utf-8" else encoding)
    except UnicodeDecodeError:
        raise mistake("this is not text in a known encoding; save it as UTF-8", place) from None


def find(folder: Path, stem: str) -> Path | None:
    """The file `stem.yaml` or `stem.yml`, if there is one."""
    within = folder / Path(stem).parent
    found = [
        path
        for path in (sorted(within.iterdir()) if within.is_dir() else [])
        if path.stem.lower() == Path(stem).name.lower() and path.suffix.lower() in SUFFIXES
    ]
    if len(found) > 1:
        raise mistake(f"{found[1].name} is there too; keep one of the two", Place(str(found[0])))
    return _regular(inside(folder, found[0])) if found else None


def find_all(folder: Path, subfolder: str) -> list[Path]:
    """The YAML files under a subfolder, less what editors leave lying around."""
    found = []
    for path in sorted(inside(folder, folder / subfolder).rglob("*")):
        if is_litter(path.relative_to(folder)):
            continue
        if path.is_symlink() and inside(folder, path).is_dir():
            raise mistake("a link to a folder is not followed; move the files", Place(str(path)))
        if path.suffix.lower() in SUFFIXES and not path.is_dir():
            found.append(_regular(path))
    return found


def check_is_rule_set(folder: Path) -> None:
    if not folder.is_dir() or not find(folder, "settings"):
        cause = "it has no settings.yaml" if folder.is_dir() else "there is no such folder"
        cause = "name the folder, not a file" if folder.is_file() else cause
        raise mistake(f"this is not a rule set: {cause}", Place(str(folder)))


def _regular(path: Path) -> Path:
    """Reading a pipe would never end."""
    if not path.is_file():
        raise mistake("this is not an ordinary file", Place(str(path)))
    return path


def is_litter(relative: Path) -> bool:
    """Whether this is a hidden file, a lock or a backup."""
    hidden = any(part.startswith((".", "~", "#", "__")) for part in relative.parts)
    return hidden or relative.name.endswith(("~", ".bak", ".orig", ".swp", ".tmp"))


def inside(folder: Path, path: Path, place: Place | None = None) -> Path:
    """The path, once it is known not to lead out of the rule set."""
    # Path.resolve raises on a link that leads to itself.
    if not Path(os.path.realpath(path)).is_relative_to(os.path.realpath(folder)):
        raise mistake(f"{path.name} lies outside the rule set's folder", place or Place(str(path)))
    return path
