"""Reading a finished PDF back: is all its text there, in our type, large enough, and in place?"""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from civilibot.render.document import MM, Document, LanguagePages
from civilibot.render.pdf.expected import find_expected_texts
from civilibot.render.pdf.glyphs import Glyph, GlyphPage, read_glyphs
from civilibot.render.pdf.matching import TextMatch
from civilibot.render.pdf.problems import make_pdf_problem
from civilibot.rules.errors import RulesError

_ROUNDING = 0.02
"""By how many points a measure may miss its limit."""
_MISSING_GLYPHS_SHOWN = 5


class PrintFault(NamedTuple):
    """Something wrong with the pages of one side."""

    code: str
    message: str


class SmallestSizes(NamedTuple):
    """The smallest body type of a PDF, and its smallest type of all, in points."""

    body: float
    overall: float


def read_back(
    document: Document,
    pdf: bytes,
    side_of_page: Sequence[LanguagePages],
    unprintable: set[str],
) -> SmallestSizes:
    """Raise every fault of the PDF. `unprintable` are the characters that none of its fonts has."""
    all_pages = read_glyphs(pdf)
    all_texts = find_expected_texts(document.html)
    problems = []
    body_sizes = []
    all_sizes = []
    for side in document.sides:
        pages = [page for page, owner in zip(all_pages, side_of_page, strict=True) if owner == side]
        glyphs = [glyph for page in pages for glyph in page.glyphs]
        texts = [text for text in all_texts if text.side == side.id]
        match = TextMatch(texts, glyphs, document.sheet.floor[document.paper] - _ROUNDING)
        page_count = sum(1 for page in pages if page.glyphs)  # A blank back is not counted.
        faults = [
            *_check_page_count(match, side, side_of_page.index(side), page_count),
            *_check_glyphs(match, unprintable),
            *_check_type_sizes(match, document),
        ]
        # Text that runs over a page is cut in two there, and would be reported a second time.
        if not faults:
            faults = [*_check_lost_text(match), *_check_margins(match, document, pages[0])]
        for fault in dict.fromkeys(faults):
            where = f"{document.name}.pdf ({side.lang})"
            problems.append(make_pdf_problem(where, fault.message, fault.code))
        body_sizes += [glyph.size for glyph, _ in match.body_glyphs_with_parts()]
        all_sizes += [glyph.size for glyph in glyphs]
    if problems:
        raise RulesError(*problems)
    return SmallestSizes(body=min(body_sizes, default=0), overall=min(all_sizes, default=0))


def _check_page_count(
    match: TextMatch, side: LanguagePages, first_page: int, page_count: int
) -> Iterator[PrintFault]:
    if page_count <= side.pages:
        return
    overflowing_part = ""
    for glyph, part in match.glyphs_with_parts():
        if part and glyph.page >= first_page + side.pages:
            overflowing_part = part
            break
    yield PrintFault(
        "too-long",
        f"too long: it takes {page_count} pages, and the limit is {side.pages}. "
        f"It overflows at {quote_part(overflowing_part)}; {_describe_longest_parts(match)}",
    )


def _check_glyphs(match: TextMatch, unprintable: set[str]) -> Iterator[PrintFault]:
    part_by_char = {}
    for text in match.texts:
        for char in unprintable:
            if char in text.as_written:
                part_by_char[char] = text.part
    for char, part in sorted(part_by_char.items())[:_MISSING_GLYPHS_SHOWN]:
        yield PrintFault(
            "missing-glyph",
            f'the typeface has no glyph for "{char}" (U+{ord(char):04X}), in {quote_part(part)}',
        )


def _check_type_sizes(match: TextMatch, document: Document) -> Iterator[PrintFault]:
    """The first glyph under each of the two floors."""
    checks = (
        ("body text", match.body_glyphs_with_parts(), document.sheet.floor[document.paper]),
        ("type", match.glyphs_with_parts(), document.sheet.smallest),
    )
    for kind_of_text, glyphs_with_parts, floor in checks:
        for glyph, part in glyphs_with_parts:
            if glyph.size < floor - _ROUNDING:
                yield PrintFault(
                    "too-small",
                    f"{kind_of_text} of {glyph.size:g} pt in {quote_part(part)} "
                    f"is under the floor of {floor:g} pt",
                )
                break


def _check_lost_text(match: TextMatch) -> Iterator[PrintFault]:
    first_lost_by_part = {text.part: text for text in reversed(match.lost)}
    for part, text in first_lost_by_part.items():
        words = " ".join(text.as_written.split())[:80]
        message = f'text is lost from {quote_part(part)}, too long for its box: "{words}"'
        yield PrintFault("lost-text", message)


def _check_margins(match: TextMatch, document: Document, page: GlyphPage) -> Iterator[PrintFault]:
    """The first glyph that is too near an edge or a cut."""
    margin = document.sheet.margin * MM - _ROUNDING
    cut_heights = [page.height - cut for cut in document.cuts]
    for glyph, part in match.glyphs_with_parts():
        if _distance_to_edge(glyph, page) < margin:
            obstacle = "an edge"
        elif any(_distance_to_cut(glyph, height) < margin for height in cut_heights):
            obstacle = "a cut"
        else:
            continue
        yield PrintFault(
            "too-long",
            f"too long: on page {glyph.page + 1}, {quote_part(part)} comes within "
            f"{document.sheet.margin:g} mm of {obstacle}; {_describe_longest_parts(match)}",
        )
        return


def _distance_to_edge(glyph: Glyph, page: GlyphPage) -> float:
    return min(glyph.left, page.width - glyph.right, glyph.bottom, page.height - glyph.top)


def _distance_to_cut(glyph: Glyph, cut_height: float) -> float:
    return max(glyph.bottom - cut_height, cut_height - glyph.top)


def quote_part(part: str) -> str:
    return f'"{part}"' if part else "the page"


def _describe_longest_parts(match: TextMatch) -> str:
    lengths = Counter[str]()
    for text in match.texts:
        if any(text.body_flags):
            lengths[text.part] += len(text.as_written.strip())
    parts = [f'"{part}" ({length} characters)' for part, length in lengths.most_common(3)]
    return f"the longest parts are {', '.join(parts)}"
