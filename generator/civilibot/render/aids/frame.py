"""What every printed aid has around its content: the page, the styles and the footer."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import partial
from math import ceil
from typing import Any

from civilibot.engine.phrases import Phrases, capital
from civilibot.render import fonts, rich
from civilibot.render.aids.columns import GAP, in_columns
from civilibot.render.charts.dot import tint
from civilibot.render.document import MM, STAMPS_GO_HERE, UNSTAMPED
from civilibot.render.edition import Edition
from civilibot.render.html import fill
from civilibot.rules import markup
from civilibot.rules.book import PAPERS, PrintSettings
from civilibot.rules.model import Node
from civilibot.rules.walk import walk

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


def footer(phrases: Phrases, keys: Iterable[str] = (), stamp: str = UNSTAMPED) -> Footer:
    book = phrases.book
    version = capital(phrases.word("rules_version", version=book.settings.version))
    return Footer(
        keys=" ".join(filter(None, [*keys, switched(phrases, book.switched)])),
        credit=rich.plain(phrases.text(book.settings.credit)),
        stamp=f"{version} · {stamp}",
    )


def switched(phrases: Phrases, options: dict[str, str]) -> str:
    """Says which rulings a print was switched on, and to which option."""
    named = (
        f"{phrases.text(phrases.book.rulings[name].title)} ({option})"
        for name, option in options.items()
    )
    return rich.plain(phrases.word("switched", options=", ".join(named))) if options else ""


def dagger_key(phrases: Phrases) -> str:
    return phrases.word("dagger") if any(r.major for r in phrases.book.rulings.values()) else ""


def list_key(phrases: Phrases, word: str = "list_key") -> str:
    ranks = any(len(getattr(n, "prefer", ())) > 1 for n in walk(*phrases.book.procedures.values()))
    return phrases.word(word) if ranks else ""


def numbers_key(phrases: Phrases) -> str:
    varying = varying_number(phrases)
    return phrases.word("numbers_key", numbers=varying[0], key=varying[1]) if varying else ""


def varying_number(phrases: Phrases) -> tuple[str, str] | None:
    """A number that is printed for each case, "2/3/4/5", and the key to it."""
    for node in walk(*phrases.book.procedures.values()):
        for found in markup.find_placeholders(node.text.get(phrases.lang, "")):
            alone = Node(place=node.place, text={phrases.lang: f"{{{found.name}}}"})
            if fact := phrases.varies_with(alone):
                return phrases.say(alone), phrases.key_to(fact)
    return None


@dataclass(frozen=True)
class Page:
    """The size of the paper and what is kept clear of it, in points."""

    width: float
    height: float
    margin: float
    footer: float
    gap: float

    @property
    def room(self) -> float:
        return self.height - 2 * self.margin - self.footer


def page(
    paper: str, sheet: PrintSettings, footers: Iterable[Footer], least: float = 0, gap: float = 4
) -> Page:
    """`least` is a wider margin than the sheet asks for, and `gap` the space over the footer."""
    width, height = PAPERS[paper]
    margin = max(sheet.margin, least) * MM + _SPARE
    tallest = max(one.height(width - 2 * margin, fine_size(sheet)) for one in footers)
    return Page(width, height, margin, tallest + gap, gap)


def fine_size(sheet: PrintSettings) -> float:
    return max(sheet.smallest, 7)


def render(aid: str, edition: Edition, paper: str, page: Page, **context: Any) -> str:
    book = edition.book
    own_styles = book.settings.stylesheet
    sheet = edition.print_settings(context.get("set_like", aid))
    return fill(
        f"pages/{aid}.html",
        aid=aid,
        page=page,
        size=sheet.size[paper],
        fine=fine_size(sheet),
        stamp_width=STAMP_WIDTH,
        stamps_go_here=STAMPS_GO_HERE,
        faces=fonts.linked_faces(),
        ink_saver=edition.ink_saver,
        stylesheet=own_styles and (book.folder / own_styles).resolve().as_uri(),
        tint=tint,
        in_columns=partial(in_columns, width=page.width - 2 * page.margin, size=sheet.size[paper]),
        column_gap=GAP,
        **context,
    )
