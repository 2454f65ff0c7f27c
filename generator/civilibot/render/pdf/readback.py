"""Reading a finished PDF back: is all its text there, in our type, large enough, and in place?"""

import re
from collections import Counter
from collections.abc import Iterator, Sequence

from civilibot.render import fonts
from civilibot.render.document import MM, Document, LanguagePages
from civilibot.render.pdf.expected import expected_runs
from civilibot.render.pdf.glyphs import font_key, read_glyphs
from civilibot.render.pdf.reading import Reading
from civilibot.rules.errors import Problem, RulesError

_ROUNDING = 0.02
_OWN_FAMILY = re.compile(r"@font-face\s*\{[^}]*?font-family\s*:\s*([^;}]+)", re.IGNORECASE)

Fault = tuple[str, str]
"""A code, and what is wrong."""


def read_back(
    document: Document,
    pdf: bytes,
    owners: Sequence[int],
    stylesheets: Sequence[str],
    unprintable: set[str],
) -> tuple[float, float]:
    """The smallest body type, and the smallest of all.

    `owners` gives each page's side, and `unprintable` the characters that no font at all has.
    """
    pages, runs = read_glyphs(pdf), expected_runs(document.html)
    families = [fonts.FAMILY, *_OWN_FAMILY.findall("".join(stylesheets))]
    problems, body, smallest = [], [], []
    for index, side in enumerate(document.sides):
        own = [page for page, owner in zip(pages, owners, strict=True) if owner == index]
        glyphs = [glyph for _, held in own for glyph in held]
        reading = Reading([run for run in runs if run.side == side.id], glyphs, _floor(document))
        faults = [
            *_too_long(reading, side, owners.index(index), len(own)),
            *_missing_glyphs(reading, tuple(map(font_key, families)), unprintable),
            *_too_small(reading, document),
        ]
        # Text that runs over a page is cut in two there, and would be reported a second time.
        if not faults:
            faults = [*_lost(reading), *_out_of_bounds(reading, document, own[0][0])]
        where = f"{document.name}.pdf ({side.lang})"
        problems += [Problem(f"{where}: {what}", code=code) for code, what in dict.fromkeys(faults)]
        body += [glyph.size for glyph, _ in reading.body()]
        smallest += [glyph.size for glyph in glyphs]
    if problems:
        raise RulesError(*problems)
    return min(body, default=0), min(smallest, default=0)


def _floor(document: Document) -> float:
    return document.sheet.floor[document.paper] - _ROUNDING


def _named(part: str) -> str:
    return f'"{part}"' if part else "the page"


def _longest(reading: Reading) -> str:
    lengths = Counter[str]()
    for run in reading.runs:
        lengths[run.part] += len(run.shown.strip()) * any(run.body)
    listed = ", ".join(
        f'"{part}" ({count} characters)' for part, count in (+lengths).most_common(3)
    )
    return f"the longest parts are {listed}"


def _too_long(reading: Reading, side: LanguagePages, first: int, pages: int) -> Iterator[Fault]:
    if pages > side.pages:
        over = (p for glyph, p in reading.with_parts() if p and glyph.page >= first + side.pages)
        what = f"too long: it takes {pages} pages, and the limit is {side.pages}"
        yield "too-long", f"{what}. It overflows at {_named(next(over, ''))}; {_longest(reading)}"


def _missing_glyphs(
    reading: Reading, families: tuple[str, ...], unprintable: set[str]
) -> Iterator[Fault]:
    """A character set in a font that happens to be on this machine is missing from ours too."""
    missing = {g.char: part for g, part in reading.with_parts() if not g.font.startswith(families)}
    missing |= {char: run.part for run in reading.runs for char in unprintable if char in run.shown}
    if ours := sorted(char for char in missing if char in fonts.advances(fonts.REGULAR)):
        what = f"the stylesheet sets {_named(missing[ours[0]])} in a font of this machine"
        yield "missing-glyph", f"{what}; put the font in the rule set, and load it with @font-face"
        return
    for char, part in sorted(missing.items())[:5]:
        what = f'the typeface has no glyph for "{char}" (U+{ord(char):04X})'
        yield "missing-glyph", f"{what}, in {_named(part)}"


def _too_small(reading: Reading, document: Document) -> Iterator[Fault]:
    floor, least = _floor(document), document.sheet.smallest
    small = next(((g, part) for g, part in reading.body() if g.size < floor), None)
    if small:
        what = f"body text of {small[0].size:g} pt in {_named(small[1])}"
        yield "too-small", f"{what} is under the floor of {floor + _ROUNDING:g} pt"
    tiny = next(((g, part) for g, part in reading.with_parts() if g.size < least - _ROUNDING), None)
    if tiny:
        what = f"type of {tiny[0].size:g} pt in {_named(tiny[1])}"
        yield "too-small", f"{what} is under the floor of {least:g} pt"


def _lost(reading: Reading) -> Iterator[Fault]:
    for run in {run.part: run for run in reversed(reading.lost)}.values():
        words = " ".join(run.shown.split())[:80]
        yield "lost-text", f'text is lost from {_named(run.part)}, too long for its box: "{words}"'


def _out_of_bounds(
    reading: Reading, document: Document, size: tuple[float, float]
) -> Iterator[Fault]:
    (width, height), margin = size, document.sheet.margin * MM - _ROUNDING
    for glyph, part in reading.with_parts():
        clear = min(glyph.left, width - glyph.right, glyph.bottom, height - glyph.top)
        cuts = (max(glyph.bottom - (height - y), height - y - glyph.top) for y in document.cuts)
        if min([clear, *cuts]) < margin:
            near = f"{document.sheet.margin:g} mm of {'an edge' if clear < margin else 'a cut'}"
            what = f"too long: on page {glyph.page + 1}, {_named(part)} comes within {near}"
            yield "too-long", f"{what}; {_longest(reading)}"
            return
