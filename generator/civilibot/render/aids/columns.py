"""Sharing a band's blocks between columns. CSS columns would do it, ten times more slowly."""

from collections.abc import Sequence
from itertools import accumulate, combinations_with_replacement, pairwise

from civilibot.render import fonts
from civilibot.render.aids.blocks import Block
from civilibot.render.prose.paragraphs import Paragraph

COLUMNS = 3
GAP = 9
_HEADING = 1.5


def in_columns(blocks: Sequence[Block], width: float, size: float) -> list[Sequence[Block]]:
    """The blocks in order, cut so that the tallest column is as short as it can be."""
    count = min(COLUMNS, len(blocks))
    ems = (width - GAP * (count - 1)) / count / size
    heights = (_HEADING + sum(_lines(line, ems) for line in block.paragraphs) for block in blocks)
    ends = [0, *accumulate(heights)]
    latest_first = combinations_with_replacement(range(len(blocks), 0, -1), count - 1)
    splits = (list(pairwise((0, *reversed(cuts), len(blocks)))) for cuts in latest_first)
    best = min(splits, key=lambda cut: sorted((ends[b] - ends[a] for a, b in cut), reverse=True))
    return [blocks[start:end] for start, end in best]


def _lines(line: Paragraph, ems: float) -> int:
    """How many lines a paragraph takes, near enough."""
    room = ems - 0.8 * line.depth - (line.kind in ("numbered", "bullet"))
    advances, count, used = fonts.advances(fonts.REGULAR), 1, 0.0
    for word in str(line.text).split(" "):
        width = sum(advances.get(char, 0.5) for char in word)
        if used and used + width > room:
            count, used = count + 1, 0
        used += width + advances[" "]
    return count
