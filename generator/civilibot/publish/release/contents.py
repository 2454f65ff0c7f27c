"""The files that make up a rule set. Whatever else lies in its folder stays out of a release."""

import os
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any
from urllib.parse import unquote, urlsplit

import tinycss2  # type: ignore[import-untyped]

from civilibot.publish.archive import limits
from civilibot.rules import files
from civilibot.rules.book import Rulebook
from civilibot.rules.errors import Place, mistake

_NOTICES = ("readme", "license", "licence")


def rule_set_files(book: Rulebook) -> dict[str, bytes]:
    """By their path in the folder."""
    folder = Path(os.path.abspath(book.folder))  # noqa: PTH100 (a link must keep its own name)
    paths = [found for stem in files.STEMS if (found := files.find(folder, stem))]
    paths += [found for name in files.FOLDERS for found in files.find_all(folder, name)]
    extras = [*folder.glob("schemas/*.json"), *filter(_is_notice, folder.iterdir())]
    paths += [path for path in extras if not files.is_litter(path.relative_to(folder))]
    if book.settings.stylesheet:
        paths += _with_assets(folder, book.settings.stylesheet)
    return {path.relative_to(folder).as_posix(): _read(folder, path) for path in sorted(paths)}


def _is_notice(path: Path) -> bool:
    return path.stem.lower() in _NOTICES and path.is_file()


def _read(folder: Path, path: Path) -> bytes:
    if files.inside(folder, path).stat().st_size > limits.UNPACKED_BYTES:
        message = f"this file is over a release's limit of {limits.UNPACKED_BYTES:,} bytes"
        raise mistake(message, Place(str(path)), "limit")
    return path.read_bytes()


def _with_assets(folder: Path, stylesheet: str) -> list[Path]:
    """A stylesheet, and the files of the rule set that it names, however indirectly."""
    found = [Path(os.path.normpath(folder / stylesheet))]
    for path in found:
        if path is found[0] or path.suffix.lower() == ".css":
            tokens = tinycss2.parse_component_value_list(files.read_text(path))
            named = (urlsplit(url) for url in _urls(tokens) if ":" not in url and "//" not in url)
            for url in named:
                asset = Path(os.path.normpath(path.parent / unquote(url.path)))
                # Unlike Path.is_file, this takes any string, however long.
                is_file = asset.is_relative_to(folder) and os.path.isfile(asset)  # noqa: PTH113
                if is_file and asset not in found:
                    found.append(files.inside(folder, asset))
    return found


def _urls(tokens: Iterable[Any]) -> Iterator[str]:
    """Any string may be one, as after `@import`; it counts only if a file has that name."""
    for token in tokens:
        if token.type in ("url", "string"):
            yield token.value
        yield from _urls(getattr(token, "arguments", None) or getattr(token, "content", ()))
