"""What every printed aid has around its content: the page, the styles and the footer."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import partial
from math import ceil
from typing import Any

from civilibot.render import fonts
from civilibot.render.aids.columns import GAP, in_columns
from civilibot.render.charts.dot import tint
from civilibot.render.document import BLANK_FINGERPRINT, FINGERPRINTS_GO_HERE, MM
from civilibot.render.edition import Edition
from civilibot.render.html import fill
from civilibot.render.reach import ShownText
from civilibot.rules.book import PAPERS, PrintSettings
from civilibot.wording.keys import switched_key
from civilibot.wording.phrases import Phrases
from civilibot.wording.required import Requirement
from civilibot.wording.spans import capital

STAMP_WIDTH = 100
_LEADING, _LETTER_WIDTH = 1.2, 0.44
# Glyphs overhang their boxes by a little, and the margin is measured on the ink.
_SPARE = 1.5


@dataclass(frozen=True)
class Footer:
    """`keys` explain the page, beside the stamp; the credit runs under both."""

    keys: str
    credit: str
    stamp: str

    def height(self, width: float, size: float) -> float:
        """An estimate. Were it too low, the read-back would find text in the margin."""
        rooms = ((self.keys or " ", width - STAMP_WIDTH), (self.credit, width))
        lines = sum(ceil(len(text) * size * _LETTER_WIDTH / room) for text, room in rooms)
        return lines * size * _LEADING


def make_footer(
    phrases: Phrases, keys: Iterable[str] = (), stamp: str = BLANK_FINGERPRINT
) -> Footer:
    book = phrases.book
    version = capital(phrases.word("rules_version", version=book.settings.version))
    return Footer(
        keys=" ".join(filter(None, [*keys, switched_key(phrases)])),
        credit=phrases.text(book.settings.credit),
        stamp=f"{version} · {stamp}",
    )


@dataclass(frozen=True)
class PageMeasures:
    """The size of the paper and what is kept clear of it, in points."""

    width: float
    height: float
    margin: float
    footer: float
    gap: float

    @property
    def room(self) -> float:
        return self.height - 2 * self.margin - self.footer


def measure_page(
    paper: str, sheet: PrintSettings, footers: Iterable[Footer], least: float = 0, gap: float = 4
) -> PageMeasures:
    """`least` is a wider margin than the sheet asks for, and `gap` the space over the footer."""
    width, height = PAPERS[paper]
    margin = max(sheet.margin, least) * MM + _SPARE
    tallest = max(one.height(width - 2 * margin, fine_size(sheet)) for one in footers)
    return PageMeasures(width, height, margin, tallest + gap, gap)


def fine_size(sheet: PrintSettings) -> float:
    return max(sheet.smallest, 7)


def render_aid(
    aid: str,
    edition: Edition,
    paper: str,
    page: PageMeasures,
    required: Iterable[Requirement] = (),
    **context: Any,
) -> str:
    """The HTML of an aid, once it is known to hold all that is `required` of it."""
    book = edition.book
    own_styles = book.settings.stylesheet
    sheet = edition.print_settings(context.get("set_like", aid))
    shown = ShownText()
    html = fill(
        f"pages/{aid}.html",
        aid=aid,
        shown=shown,
        page=page,
        size=sheet.size[paper],
        fine=fine_size(sheet),
        stamp_width=STAMP_WIDTH,
        stamps_go_here=FINGERPRINTS_GO_HERE,
        faces=fonts.linked_faces(),
        ink_saver=edition.ink_saver,
        stylesheet=own_styles and (book.folder / own_styles).resolve().as_uri(),
        tint=tint,
        in_columns=partial(in_columns, width=page.width - 2 * page.margin, size=sheet.size[paper]),
        column_gap=GAP,
        **context,
    )
    shown.check(aid, required)
    return html
