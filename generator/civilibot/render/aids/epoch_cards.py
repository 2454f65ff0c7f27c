"""One card for each case of a fact, holding the bot's own turn as it is in that case."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Any

from civilibot.engine.narrow import narrow_to_fact
from civilibot.render.aids.blocks import Band, Block, write_bands
from civilibot.render.aids.frame import Footer, make_footer, measure_page, render_aid
from civilibot.render.document import Document, LanguagePages
from civilibot.render.edition import Edition
from civilibot.render.prose.paragraphs import Paragraph
from civilibot.rules.book import CardsByCase
from civilibot.rules.types import possible_values
from civilibot.wording import keys
from civilibot.wording.contents import procedures_of_the_turn, targets_beyond
from civilibot.wording.grid import GridCell
from civilibot.wording.lines import Wording
from civilibot.wording.overview import OverviewEntry, overview_row
from civilibot.wording.phrases import Phrases
from civilibot.wording.required import Requirement
from civilibot.wording.sections import required_on_card, word_card_sections
from civilibot.wording.values import declared_fact

_CARDS_ON_A_PAGE = 2


@dataclass(frozen=True)
class CaseCard:
    """`facts` are the cells of its overview row that its text does not already give.

    `chains` are the cells that list what a procedure calls, by that procedure.
    """

    title: str
    facts: list[OverviewEntry]
    chains: dict[str, GridCell]
    bands: list[Band]
    footer: Footer
    required: list[Requirement]


@dataclass(frozen=True)
class CardsPage:
    """The cards that share one side of a sheet."""

    id: str
    phrases: Phrases
    cards: list[CaseCard]


def make_epoch_cards(edition: Edition, paper: str) -> Document:
    book = edition.book
    settings = edition.print_settings("epoch-cards")
    by_case = book.settings.split
    assert by_case is not None
    sides = list(_make_pages(edition, by_case))
    page = measure_page(paper, settings, (card.footer for side in sides for card in side.cards))
    fact = declared_fact(book, by_case.by)
    required = [one for side in sides for card in side.cards for one in card.required]
    return Document(
        name=f"{book.settings.id}-epoch-cards-{'-'.join(edition.languages)}-{paper}",
        aid="epoch-cards",
        paper=paper,
        html=render_aid("epoch-cards", edition, paper, page, required, sides=sides, fact=fact),
        sheet=settings,
        sides=tuple(LanguagePages(side.id, side.phrases.lang, 1) for side in sides),
        folder=book.folder,
        cuts=(page.height / 2,),
    )


def _make_pages(edition: Edition, by_case: CardsByCase) -> Iterator[CardsPage]:
    """Languages go in pairs. Cards lie one above the other, so each backs onto its translation."""
    book = edition.book
    cases = possible_values(declared_fact(book, by_case.by).type)
    narrowed = {case: narrow_to_fact(book, by_case.by, case) for case in cases}
    for first_language in range(0, len(edition.languages), 2):
        for first_case in range(0, len(cases), _CARDS_ON_A_PAGE):
            for lang in edition.languages[first_language : first_language + 2]:
                cards = [
                    _make_card(Wording(Phrases(narrowed[case], lang)), by_case, case)
                    for case in cases[first_case : first_case + _CARDS_ON_A_PAGE]
                ]
                yield CardsPage(f"side-{lang}-{first_case}", Phrases(book, lang), cards)


def _make_card(wording: Wording, by_case: CardsByCase, case: Any) -> CaseCard:
    phrases = wording.phrases
    title = phrases.case_title(declared_fact(phrases.book, by_case.by), case)
    row = overview_row(wording, by_case.by, case)
    facts = [entry for entry in row if entry.typed_in]
    chains = {entry.calls: entry.cell for entry in row if entry.calls}
    names = procedures_of_the_turn(phrases.book, by_case)
    sections = word_card_sections(wording, names, beside_overview=bool(chains))
    bands = [_band_pointing_on(phrases, band, names) for band in write_bands(phrases, sections)]
    page_keys = [
        keys.dagger_key(phrases),
        keys.list_key(phrases, "list_key_short"),
        keys.numbers_key(phrases),
    ]
    return CaseCard(
        title=title,
        facts=facts,
        chains=chains,
        bands=bands,
        footer=make_footer(phrases, page_keys),
        required=required_on_card(wording, names),
    )


def _band_pointing_on(phrases: Phrases, band: Band, on_card: list[str]) -> Band:
    return replace(
        band,
        inside=_block_pointing_on(phrases, band.inside, on_card) if band.inside else None,
        blocks=[_block_pointing_on(phrases, block, on_card) for block in band.blocks],
    )


def _block_pointing_on(phrases: Phrases, block: Block, on_card: list[str]) -> Block:
    """The block, with a line that sends the player to the reference card for what is not here."""
    elsewhere = targets_beyond(phrases.book, block.procedure.id, on_card)
    if not elsewhere:
        return block
    line = phrases.rich_word("on_reference_card", titles=", ".join(map(phrases.title, elsewhere)))
    return replace(block, paragraphs=[*block.paragraphs, Paragraph(line)])
