"""Whether length is the cause of a fault, and what to say of it."""

from collections import Counter

from civilibot.render.pdf.expected import ExpectedText
from civilibot.render.pdf.matching import TextMatch
from civilibot.render.pdf.problems import Overflow, count_lines, quote_part

_UNMEASURED_LINES = 3
"""Padding at the foot of a page is not measured, nor are lines that must stay together."""
_LONGEST_PARTS_SHOWN = 3


def find_overflows(measures: list[Overflow], has_run_over: bool = False) -> list[Overflow]:
    """The measures that are too long. `has_run_over` says that there is a page too many."""
    overflows = [measure for measure in measures if measure.excess > 0]
    if overflows or not has_run_over:
        return overflows
    fullest = max(measures, key=lambda measure: measure.excess)
    is_nearly_full = -fullest.excess < _UNMEASURED_LINES * fullest.line_height
    return [fullest] if is_nearly_full else []


def describe_overflow(
    overflow: Overflow, size: float, pages: str, texts: list[ExpectedText]
) -> str:
    """By how much it is too long, and where to cut. `pages` tells the page count, if it matters."""
    message = f"too long by {count_lines(overflow.lines)} at {size:g} pt"
    if overflow.card:
        message = f'"{overflow.card}" is {message}'
    if pages:
        message += f": {pages}"
    return f"{message}; the longest parts are {_list_longest_parts(texts, overflow.card)}"


def describe_page_breaks(match: TextMatch, limit: int) -> str:
    """What to say of text that has too many pages, although it is short enough."""
    glyphs_with_parts = list(match.glyphs_with_parts())
    first_page = min((glyph.page for glyph, _ in glyphs_with_parts), default=0)
    pushed_part = ""
    for glyph, part in glyphs_with_parts:
        if part and glyph.page >= first_page + limit:
            pushed_part = part
            break
    return (
        f"there is room for its text, but a page break comes before {quote_part(pushed_part)}; "
        "look for a break or a height in the stylesheet"
    )


def _list_longest_parts(texts: list[ExpectedText], card: str) -> str:
    lengths = Counter[str]()
    for text in texts:
        # What belongs to the card as a whole, such as its title, is no part to shorten.
        is_on_card = not card or (text.card == card and text.part != card)
        if is_on_card and any(text.body_flags):
            lengths[text.part] += len(text.as_written.strip())
    longest = lengths.most_common(_LONGEST_PARTS_SHOWN)
    return ", ".join(f"{quote_part(part)} ({length} characters)" for part, length in longest)
