"""Finding text that is printed on top of other text."""

from collections.abc import Iterator
from itertools import product
from typing import NamedTuple

from civilibot.render.pdf.glyphs import Glyph

# How much of their ink boxes two letters must share, in ems. Less is seen in sound type: an "f"
# leans over its neighbour, and a descender reaches an accent on the next line.
_LEAST_WIDTH = 0.12
_LEAST_HEIGHT = 0.2


class _InkedStretch(NamedTuple):
    """Text that was drawn in one go, with the box around its ink. `order` is its place in turn."""

    order: int
    glyphs: list[Glyph]
    left: float
    right: float
    bottom: float
    top: float


def find_overlap(glyphs: list[Glyph]) -> tuple[Glyph, Glyph] | None:
    """Two glyphs of one page that are printed on each other, in the order of the text."""
    for earlier, later in _pair_touching_stretches(_split_into_stretches(glyphs)):
        for first, second in product(earlier.glyphs, later.glyphs):
            # Where only the style changes, a slanted letter may lean well over the next.
            are_neighbours = (
                later.order == earlier.order + 1
                and first is earlier.glyphs[-1]
                and second is later.glyphs[0]
                and first.left < second.left
            )
            if not are_neighbours and _share_ink(first, second, min(first.size, second.size)):
                return first, second
    return None


def _split_into_stretches(glyphs: list[Glyph]) -> list[_InkedStretch]:
    runs: list[list[Glyph]] = []
    for glyph in glyphs:
        if glyph.starts_stretch or not runs:
            runs.append([])
        runs[-1].append(glyph)
    return [
        _InkedStretch(
            order,
            run,
            left=min(glyph.left for glyph in run),
            right=max(glyph.right for glyph in run),
            bottom=min(glyph.bottom for glyph in run),
            top=max(glyph.top for glyph in run),
        )
        for order, run in enumerate(runs)
    ]


def _pair_touching_stretches(
    stretches: list[_InkedStretch],
) -> Iterator[tuple[_InkedStretch, _InkedStretch]]:
    """Going down the page, each stretch is compared only with those at its own height."""
    beside: list[_InkedStretch] = []
    for stretch in sorted(stretches, key=lambda stretch: -stretch.top):
        beside = [other for other in beside if other.bottom < stretch.top]
        for other in beside:
            size = min(other.glyphs[0].size, stretch.glyphs[0].size)
            if _share_ink(other, stretch, size):
                yield (other, stretch) if other.order < stretch.order else (stretch, other)
        beside.append(stretch)


def _share_ink(first: Glyph | _InkedStretch, second: Glyph | _InkedStretch, size: float) -> bool:
    width = min(first.right, second.right) - max(first.left, second.left)
    height = min(first.top, second.top) - max(first.bottom, second.bottom)
    return width > _LEAST_WIDTH * size and height > _LEAST_HEIGHT * size
