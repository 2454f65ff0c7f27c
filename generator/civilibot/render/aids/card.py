"""The reference card: all the rules on one side, and a side for each language."""

from dataclasses import dataclass

from civilibot.render.aids.blocks import Band, write_bands
from civilibot.render.aids.frame import Footer, make_footer, measure_page, render_aid
from civilibot.render.document import Document, LanguagePages
from civilibot.render.edition import Edition
from civilibot.wording import keys
from civilibot.wording.contents import card_procedures
from civilibot.wording.grid import Grid
from civilibot.wording.lines import Wording
from civilibot.wording.overview import word_overview
from civilibot.wording.phrases import Phrases
from civilibot.wording.required import Requirement
from civilibot.wording.sections import required_on_card, word_card_sections


@dataclass(frozen=True)
class CardSide:
    """The card in one language."""

    id: str
    phrases: Phrases
    footer: Footer
    list_key: str
    overview: Grid | None
    bands: list[Band]
    required: list[Requirement]


def make_card(edition: Edition, paper: str) -> Document:
    settings = edition.print_settings("card")
    sides = [_make_side(edition.wording(lang)) for lang in edition.languages]
    page = measure_page(paper, settings, [side.footer for side in sides])
    required = [requirement for side in sides for requirement in side.required]
    return Document(
        name=f"{edition.book.settings.id}-card-{'-'.join(edition.languages)}-{paper}",
        aid="card",
        paper=paper,
        html=render_aid("card", edition, paper, page, required, sides=sides),
        sheet=settings,
        sides=tuple(LanguagePages(side.id, side.phrases.lang, settings.pages) for side in sides),
        folder=edition.book.folder,
    )


def _make_side(wording: Wording) -> CardSide:
    phrases = wording.phrases
    names = card_procedures(phrases.book)
    sections = word_card_sections(wording, names, beside_overview=True)
    return CardSide(
        id=f"side-{phrases.lang}",
        phrases=phrases,
        footer=make_footer(phrases, [keys.dagger_key(phrases), keys.numbers_key(phrases)]),
        list_key=keys.list_key(phrases),
        overview=word_overview(wording),
        bands=write_bands(phrases, sections),
        required=required_on_card(wording, names),
    )
