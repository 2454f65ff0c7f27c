"""One card for each case of a fact, holding the bot's own turn as it is in that case."""

from dataclasses import dataclass, replace
from typing import Any

from civilibot.engine.fingerprint import fingerprint
from civilibot.engine.narrow import narrow_to_fact
from civilibot.engine.phrases import Phrases
from civilibot.render.aids import blocks, frame
from civilibot.render.document import Document, LanguagePages, PageFingerprint
from civilibot.render.edition import Edition
from civilibot.render.outline import Line
from civilibot.render.voice import Voice, leads_to
from civilibot.rules.book import CardsByCase, Rulebook
from civilibot.rules.model import Call
from civilibot.rules.types import possible_values
from civilibot.rules.walk import walk

_TO_A_SHEET = 2


@dataclass(frozen=True)
class Card:
    """`facts` are the cells of its overview row that its text does not already give."""

    title: str
    facts: list[tuple[str, blocks.Cell]]
    chains: dict[str, blocks.Cell]
    bands: list[blocks.Band]
    footer: frame.Footer
    fingerprint: str


def epoch_cards(edition: Edition, paper: str) -> Document:
    book, languages = edition.book, edition.languages
    split, sheet = book.settings.split, edition.print_settings("epoch-cards")
    assert split is not None
    listed = possible_values(blocks.declared(book, split.by).type)
    narrowed = {case: narrow_to_fact(book, split.by, case) for case in listed}
    # Cards lie one above the other, so a flip on the long edge keeps each behind its own.
    pages: list[dict[str, Any]] = [
        {
            "id": f"side-{lang}-{start}",
            "phrases": Phrases(book, lang),
            "cards": [
                _card(Voice(Phrases(narrowed[case], lang)), split, case)
                for case in listed[start : start + _TO_A_SHEET]
            ],
        }
        for pair in range(0, len(languages), 2)
        for start in range(0, len(listed), _TO_A_SHEET)
        for lang in languages[pair : pair + 2]
    ]
    page = frame.page(paper, sheet, (card.footer for one in pages for card in one["cards"]))
    fact = blocks.declared(book, split.by)
    return Document(
        name=f"{book.settings.id}-epoch-cards-{'-'.join(languages)}-{paper}",
        aid="epoch-cards",
        paper=paper,
        html=frame.render("epoch-cards", edition, paper, page, sides=pages, fact=fact),
        sheet=sheet,
        sides=tuple(LanguagePages(one["id"], one["phrases"].lang, 1) for one in pages),
        folder=book.folder,
        stamps=tuple(
            PageFingerprint(number, one["phrases"].lang, card.fingerprint, card.title)
            for number, one in enumerate(pages, 1)
            for card in one["cards"]
        ),
        cuts=(page.height / 2,),
    )


def own_turn(book: Rulebook, split: CardsByCase) -> list[str]:
    """The procedures that the turn calls or points to, up to those it stops at."""
    names = [book.settings.turn]
    for name in names:
        for node in () if name in split.stop_at else walk(book.procedures[name]):
            if (target := leads_to(node)) and target not in names:
                names.append(target)
    return names


def _card(voice: Voice, split: CardsByCase, case: Any) -> Card:
    phrases, book = voice.phrases, voice.phrases.book
    fact, held = blocks.declared(book, split.by), own_turn(book, split)
    title = blocks.case_title(phrases, fact, case)
    facts, chains = _overview_row(voice, split, case)
    bands = [
        replace(
            band,
            inside=band.inside and _pointing_on(band.inside, phrases, held),
            blocks=[_pointing_on(block, phrases, held) for block in band.blocks],
        )
        for band in blocks.bands(voice, only=held, beside_table=bool(chains))
    ]
    keys = [
        frame.dagger_key(phrases),
        frame.list_key(phrases, "list_key_short"),
        frame.numbers_key(phrases),
    ]
    unstamped = frame.footer(phrases, keys)
    digest = fingerprint(title, repr((facts, chains, bands)), unstamped.keys, unstamped.credit)
    return Card(title, facts, chains, bands, frame.footer(phrases, keys, f"#{digest}"), digest)


def _overview_row(
    voice: Voice, split: CardsByCase, case: Any
) -> tuple[list[tuple[str, blocks.Cell]], dict[str, blocks.Cell]]:
    overview = voice.phrases.book.settings.overview
    if not overview or overview.by != split.by:
        return [], {}
    row = list(zip(overview.columns, blocks.cells(voice, case), strict=True))
    facts = [(voice.phrases.text(c.title), cell) for c, cell in row if case in c.cells]
    return facts, {column.calls: cell for column, cell in row if column.calls}


def _pointing_on(block: blocks.Block, phrases: Phrases, held: list[str]) -> blocks.Block:
    """The block, with a line for what it calls that is not on this card."""
    targets = (n.procedure for n in walk(phrases.book.procedures[block.id]) if isinstance(n, Call))
    titles = [phrases.title(name) for name in dict.fromkeys(targets) if name not in held]
    if not titles:
        return block
    line = Line(phrases.word("on_reference_card", titles=", ".join(titles)))
    return replace(block, lines=[*block.lines, line])
