"""The text that a document's HTML holds, which its PDF must hold too."""

import json
from dataclasses import dataclass, field
from functools import cached_property
from html.parser import HTMLParser
from typing import NamedTuple

_INLINE = ("a", "b", "span", "sup")
_VOID = ("img", "link", "meta", "br")
_UNPRINTED = ("style", "title")


@dataclass
class Run:
    """A paragraph. `pieces` are its stretches in one style, and whether each is body text."""

    side: str
    part: str
    pieces: list[tuple[str, bool]] = field(default_factory=list)

    @property
    def shown(self) -> str:
        return "".join(piece for piece, _ in self.pieces)

    @cached_property
    def text(self) -> str:
        return comparable(self.shown)

    @cached_property
    def body(self) -> list[bool]:
        """For each character of `text`, whether it is body text."""
        return [is_body for piece, is_body in self.pieces for _ in comparable(piece)]

    def apart(self) -> list["Run"]:
        return [Run(self.side, self.part, [one]) for one in self.pieces if comparable(one[0])]


class _Open(NamedTuple):
    side: str = ""
    card: str = ""
    part: str = ""
    fine: bool = False
    hidden: bool = False


def comparable(text: str) -> str:
    """The text without what a layout may change: spaces, soft hyphens and letter case."""
    return "".join(
        char.lower()[0] for char in text if not char.isspace() and char not in "\xad\u200b"
    )


def expected_runs(html: str) -> list[Run]:
    reader = _Reader()
    reader.feed(html)
    return [run for run in reader.runs if run.text]


class _Reader(HTMLParser):
    def __init__(self) -> None:
        super().__init__()
        self.open = [_Open()]
        self.runs: list[Run] = []
        self.fresh = True

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        given, outer = {name: value or "" for name, value in attrs}, self.open[-1]
        classes = given.get("class", "").split()
        # A page number is put in by the layout, in the middle of the paragraph.
        self.fresh |= tag not in _INLINE or "page" in classes or "aside" in classes
        for line in json.loads(given.get("data-lines", "[]")):
            self.handle_data(line)
            self.fresh = True
        if tag not in _VOID:
            self.open.append(
                _Open(
                    side=given["id"] if "side" in classes else outer.side,
                    card=given.get("data-card", outer.card),
                    part=given.get("data-part", outer.part),
                    fine=outer.fine or "fine" in classes,
                    hidden=outer.hidden or tag in _UNPRINTED,
                )
            )

    def handle_endtag(self, tag: str) -> None:
        self.open.pop()
        self.fresh |= tag not in _INLINE

    def handle_data(self, data: str) -> None:
        inner = self.open[-1]
        if inner.hidden:
            return
        if self.fresh:
            self.runs.append(Run(inner.side, " · ".join(filter(None, (inner.card, inner.part)))))
            self.fresh = False
        self.runs[-1].pieces.append((data, not inner.fine))
