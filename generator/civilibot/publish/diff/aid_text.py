"""The lines that each aid prints, read from its HTML. This knows no key of the rule format."""

import json
import re
from collections.abc import Iterable, Iterator, Mapping
from html.parser import HTMLParser
from typing import Any

from civilibot.publish.diff.plain_text import to_plain_line
from civilibot.publish.kit import documents_of
from civilibot.render.charts.draw import Drawings
from civilibot.render.edition import Edition
from civilibot.render.web.export import export_play
from civilibot.rules.errors import RulesError

PLAY = "web"
"""Play is read for the web edition, whose other half has the booklet's text."""

_PAPER = "a4"
_INLINE_TAGS = ("a", "b", "i", "em", "span", "strong", "sup", "sub")
_UNREAD_TAGS = ("head", "style", "script")
_FINGERPRINT = re.compile(r"#\d{6}\b")
_ID = re.compile(r"[a-z0-9_][A-Za-z0-9_.-]*")


def read_aid(edition: Edition, aid: str) -> list[str] | None:
    """The lines in reading order, or None if the aid cannot be made."""
    try:
        if aid == PLAY:
            return sorted(set(_read_play_data(export_play(edition))))
        documents = list(documents_of(edition, [aid], [_PAPER], _BlankDrawings()))
    except RulesError:
        return None
    return [line for document in documents for line in _read_html(document.html)]


class _BlankDrawings(Drawings):
    """Spares Graphviz. The words of a chart are also in the page, for the read-back."""

    def svgs(self, sources: Iterable[str]) -> Mapping[str, str]:
        return dict.fromkeys(sources, "<svg/>")


def _read_play_data(data: Any) -> Iterator[str]:
    """Every text, at any depth. Ids are left out, as no player sees them."""
    if isinstance(data, Mapping):
        data = list(data.values())
    if isinstance(data, list | tuple):
        for inner in data:
            yield from _read_play_data(inner)
    elif isinstance(data, str) and not _ID.fullmatch(data):
        yield from _read_html(data)


def _read_html(html: str) -> list[str]:
    reader = _LineReader()
    reader.feed(html)
    reader.close()
    reader.end_line()
    return reader.lines


class _LineReader(HTMLParser):
    """Gives a line for each block of text, and for each box of a chart."""

    def __init__(self) -> None:
        super().__init__()
        self.lines: list[str] = []
        self._text = ""
        self._unread_depth = 0

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        if tag in _UNREAD_TAGS:
            self._unread_depth += 1
        attributes = dict(attrs)
        if tag == "img" and attributes.get("class") == "icon":
            self._text += f"[{attributes['alt']}]"
        elif tag not in _INLINE_TAGS:
            self.end_line()
        chart_lines = attributes.get("data-lines")
        if chart_lines:
            self.lines += map(to_plain_line, json.loads(chart_lines))

    def handle_endtag(self, tag: str) -> None:
        if tag in _UNREAD_TAGS:
            self._unread_depth -= 1
        if tag not in _INLINE_TAGS:
            self.end_line()

    def handle_data(self, data: str) -> None:
        if not self._unread_depth:
            self._text += data

    def end_line(self) -> None:
        # A fingerprint also follows the names of facts, which no player sees.
        line = to_plain_line(_FINGERPRINT.sub("", self._text))
        if line.strip():
            self.lines.append(line)
        self._text = ""
