"""Breaking a box's words into lines, measured in the real typeface."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache
from itertools import zip_longest
from math import ceil
from typing import Literal, NamedTuple, assert_never

from civilibot.render import fonts
from civilibot.render.charts.flow import Box
from civilibot.rules.errors import mistake
from civilibot.wording.spans import DAGGER, Icon, Pointer, RichText, RulingMark, Words, join_texts

PADDING_X, PADDING_Y, RULE = 7, 3, 4
# Graphviz measures in whole pixels, and on some systems with another font.
_SLACK = 1.04
_PIXEL, _ASCENT, _DESCENT = 0.75, 0.984, 0.273


class Cell(NamedTuple):
    """One line of one column."""

    text: RichText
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
        return sum(advances[char] for char in text) * size
    except KeyError as error:
        char = error.args[0]
        message = f'the typeface has no glyph for "{char}" (U+{ord(char):04X}), in "{text}"'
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
            lefts, _wrapped(right, room - first, size, False), fillvalue=RichText()
        ):
            cells = Cell(one, first, "left", "bold"), Cell(other, room - first, "left")
            strips.append(Strip(cells if first else cells[1:], line, lit))
    return Label(tuple(strips), size)


def _line_height(size: float) -> int:
    """Graphviz rounds the ascent and the descent up to whole pixels, and never sets less."""
    return ceil(_PIXEL * (ceil(_ASCENT * size / _PIXEL) + ceil(_DESCENT * size / _PIXEL)))


def _paragraphs(
    box: Box, heavy: bool
) -> Iterator[tuple[RichText, Literal["plain", "bold", "faint"]]]:
    yield box.text, "bold" if heavy else "plain"
    yield box.caption, "faint"
    yield box.leads, "bold"


def _first_column(box: Box, room: int, size: float) -> int:
    widest = max((width_of(as_drawn(left), size, True) for left, _, _ in box.rows), default=0)
    return min(ceil(widest * _SLACK) + 6, int(room * 0.42)) if widest else 0


def as_drawn(text: RichText) -> str:
    """The characters of a label, with a dagger for each mark."""
    drawn = ""
    for span in text.merged():
        match span:
            case Words() | Icon():
                drawn += span.text
            case RulingMark():
                drawn += DAGGER
            case Pointer():
                pass
            case _:
                assert_never(span)
    return drawn


def _balanced(text: RichText, room: float, size: float, bold: bool, even: bool) -> list[RichText]:
    """As few lines as there is room for; with `even`, of about the same length."""
    lines = _wrapped(text, room, size, bold)
    longest = max(width_of(word, size, bold) for word in str(text).split(" ")) * _SLACK
    while even and len(lines) > 1 and (room := room - 6) > longest + size:
        if len(narrower := _wrapped(text, room, size, bold)) > len(lines):
            break
        lines = narrower
    return lines


def _wrapped(text: RichText, room: float, size: float, bold: bool) -> list[RichText]:
    lines: list[list[RichText]] = []
    used, space = 0.0, width_of(" ", size, bold)
    for word, width in _measured_words(text, size, bold):
        pieces = [(word, width)]
        if width > room / _SLACK:
            pieces = list(_cut_word(word, room / _SLACK, size, bold))
        for piece, piece_width in pieces:
            if lines and (used + space + piece_width) * _SLACK <= room:
                lines[-1].append(piece)
                used += space + piece_width
            else:
                lines.append([piece])
                used = piece_width
    return [join_texts(" ", line) for line in lines]


@lru_cache(maxsize=4096)
def _measured_words(text: RichText, size: float, bold: bool) -> list[tuple[RichText, float]]:
    words = ((word, as_drawn(word)) for word in text.split(" "))
    return [(word, width_of(drawn, size, bold)) for word, drawn in words if drawn]


def _cut_word(
    word: RichText, room: float, size: float, bold: bool
) -> Iterator[tuple[RichText, float]]:
    """A word wider than the box, cut at a no-break space if it has one."""
    width = width_of(as_drawn(word), size, bold)
    first, *others = word.split("\xa0")
    if width <= room or len(str(word)) < 2:
        yield word, width
    elif others:
        yield from _cut_word(first, room, size, bold)
        yield from _cut_word(join_texts("\xa0", others), room, size, bold)
    else:
        letters = str(word)
        count = len(letters) - 1
        while count > 1 and width_of(letters[:count], size, bold) > room:
            count -= 1
        yield RichText.of(letters[:count]), width_of(letters[:count], size, bold)
        yield from _cut_word(word.with_start(count, ""), room, size, bold)
