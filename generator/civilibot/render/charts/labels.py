"""Breaking a box's words into lines, measured in the real typeface."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache
from itertools import zip_longest
from math import ceil
from typing import Literal, NamedTuple

from civilibot.render import fonts, rich
from civilibot.render.charts.flow import Box
from civilibot.rules.errors import mistake
from civilibot.rules.markup import without_bold

PADDING_X, PADDING_Y, RULE = 7, 3, 4
# Graphviz measures in whole pixels, and on some systems with another font.
_SLACK = 1.04
_PIXEL, _ASCENT, _DESCENT = 0.75, 0.984, 0.273
_MARKS = re.compile("(\x01[^\x03]*\x03)(?:\x01[^\x03]*\x03)*")


class Cell(NamedTuple):
    """One line of one column. `text` still holds its marks and pointers."""

    text: str
    width: int
    align: Literal["center", "left"] = "center"
    style: Literal["plain", "bold", "faint"] = "plain"


class Strip(NamedTuple):
    """A line of cells across a box; with no cell, a thin rule."""

    cells: tuple[Cell, ...]
    height: int
    lit: bool = False


@dataclass(frozen=True)
class Label:
    strips: tuple[Strip, ...]
    size: float

    @property
    def height(self) -> int:
        return sum(strip.height for strip in self.strips) + 2 * PADDING_Y


def width_of(text: str, size: float, bold: bool = False) -> float:
    advances = fonts.advances(fonts.BOLD if bold else fonts.REGULAR)
    try:
        return sum(advances[char] for char in rich.plain(text)) * size
    except KeyError as error:
        char = error.args[0]
        message = (
            f'the typeface has no glyph for "{char}" (U+{ord(char):04X}), in "{rich.plain(text)}"'
        )
        raise mistake(message, code="missing-glyph") from None


@lru_cache(maxsize=4096)
def label(box: Box, width: int, size: float) -> Label:
    room, line = width - 2 * PADDING_X, _line_height(size)
    align: Literal["center", "left"] = "left" if box.rows or box.kind == "remark" else "center"
    heavy = bool(box.rows) or box.kind == "loop"
    strips = [
        Strip((Cell(text, room, align, style),), line)
        for words, style in _paragraphs(box, heavy)
        for text in _balanced(words, room, size, style == "bold", align == "center")
    ]
    first = _first_column(box, room, size)
    for left, right, lit in box.rows:
        strips += [Strip((), RULE)] * (box.kind == "table")
        lefts = _wrapped(left, first - 4, size, True) if first else []
        for one, other in zip_longest(
            lefts, _wrapped(right, room - first, size, False), fillvalue=""
        ):
            cells = Cell(one, first, "left", "bold"), Cell(other, room - first, "left")
            strips.append(Strip(cells if first else cells[1:], line, lit))
    return Label(tuple(strips), size)


def _line_height(size: float) -> int:
    """Graphviz rounds the ascent and the descent up to whole pixels, and never sets less."""
    return ceil(_PIXEL * (ceil(_ASCENT * size / _PIXEL) + ceil(_DESCENT * size / _PIXEL)))


def _paragraphs(box: Box, heavy: bool) -> Iterator[tuple[str, Literal["plain", "bold", "faint"]]]:
    yield box.text, "bold" if heavy else "plain"
    yield box.caption, "faint"
    yield box.leads, "bold"


def _first_column(box: Box, room: int, size: float) -> int:
    widest = max((width_of(_daggered(left), size, True) for left, _, _ in box.rows), default=0)
    return min(ceil(widest * _SLACK) + 6, int(room * 0.42)) if widest else 0


def _daggered(text: str) -> str:
    """Each run of marks as one dagger, followed by the first of them for a link."""
    return _MARKS.sub(rf"{rich.DAGGER}\1", without_bold(text))


def _balanced(text: str, room: float, size: float, bold: bool, even: bool) -> list[str]:
    """As few lines as there is room for; with `even`, of about the same length."""
    lines = _wrapped(text, room, size, bold)
    longest = max((width_of(word, size, bold) for word in text.split(" ")), default=0) * _SLACK
    while even and len(lines) > 1 and (room := room - 6) > longest + size:
        if len(narrower := _wrapped(text, room, size, bold)) > len(lines):
            break
        lines = narrower
    return lines


def _wrapped(text: str, room: float, size: float, bold: bool) -> list[str]:
    lines: list[str] = []
    used, space = 0.0, width_of(" ", size, bold)
    for word in _words(_daggered(text), room / _SLACK, size, bold):
        width = width_of(word, size, bold)
        if lines and (used + space + width) * _SLACK <= room:
            lines[-1] += f" {word}"
            used += space + width
        else:
            lines.append(word)
            used = width
    return lines


def _words(text: str, room: float, size: float, bold: bool) -> Iterator[str]:
    """The words; one wider than the box is cut, at a no-break space if it has one."""
    for word in filter(None, text.split(" ")):
        if width_of(word, size, bold) <= room:
            yield word
        elif "\xa0" in word:
            yield from _words(word.replace("\xa0", " ", 1), room, size, bold)
        else:
            piece = ""
            for char in re.findall(f"(?:{rich.TAG.pattern.replace('(', '(?:')})|.", word):
                if piece and width_of(piece + char, size, bold) > room:
                    yield piece
                    piece = ""
                piece += char
            yield piece
