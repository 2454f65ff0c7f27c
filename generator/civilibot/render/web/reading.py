"""What the page holds in one language."""

from dataclasses import dataclass, replace
from typing import Any

from civilibot.engine.fingerprint import fingerprint
from civilibot.render.aids.chapters import Chapter, make_chapters
from civilibot.render.aids.frame import Footer, make_footer
from civilibot.render.charts.chart import Part
from civilibot.render.edition import Edition
from civilibot.render.web.facts import export_facts
from civilibot.render.web.menu import MenuSection, make_menu
from civilibot.render.web.prose import WebProse
from civilibot.rules.book import Rulebook
from civilibot.wording.boxes import is_folded
from civilibot.wording.grid import Grid
from civilibot.wording.keys import VaryingNumber, first_varying_number
from civilibot.wording.lines import Wording
from civilibot.wording.memory import Memory
from civilibot.wording.overview import OverviewEntry, overview_row, word_overview
from civilibot.wording.tree import WordedProcedure

# In points. A chart that is as wide as a 360 px screen then has type of 14 px.
_LABEL_SIZE = 11


@dataclass(frozen=True)
class WebSide:
    """The page in one language."""

    prose: WebProse
    overview: Grid | None
    varying: VaryingNumber | None
    chapters: list[Chapter]
    menu: list[MenuSection]
    facts: dict[str, dict[str, Any]]
    """The remembered facts, as they are exported for the script."""
    overview_by_case: list[list[OverviewEntry]]
    footer: Footer

    @property
    def parts(self) -> list[Part]:
        return [part for chapter in self.chapters for part in chapter.parts]


def make_side(edition: Edition, lang: str) -> WebSide:
    wording = edition.wording(lang, every_ruling=True)
    phrases = wording.phrases
    book = phrases.book
    chapters = [_without_lone_boxes(chapter) for chapter in make_chapters(wording, _LABEL_SIZE)]
    overview = word_overview(wording)
    memory = Memory(book)
    prose = WebProse(phrases)
    digest = fingerprint(
        overview.serialised() if overview else "",
        *(chapter.title.serialised() for chapter in chapters),
        *(entry.block.serialised() for chapter in chapters for entry in chapter.entries),
        *(part.digest for chapter in chapters for part in chapter.parts),
        *_list_front_matter(book, lang),
        *(f"{ruling}={option}" for ruling, option in book.options.items()),
        *_rulings_text(book, lang),
    )
    return WebSide(
        prose=prose,
        overview=overview,
        varying=first_varying_number(phrases),
        chapters=chapters,
        menu=make_menu(book, chapters),
        facts=export_facts(memory, prose),
        overview_by_case=_overview_by_case(wording, memory),
        footer=make_footer(phrases, stamp=f"#{digest}"),
    )


def _without_lone_boxes(chapter: Chapter) -> Chapter:
    """A chart that is one box would only repeat the text above it."""
    entries = []
    for entry in chapter.entries:
        body = entry.block.procedure.body
        is_one_box = len(body) == 1 and is_folded(body[0])
        entries.append(entry._replace(parts=[]) if is_one_box else entry)
    return replace(chapter, entries=entries)


def is_band_note(book: Rulebook, procedure: WordedProcedure) -> bool:
    """Whether it is a plain note that the card prints in a band, where it needs no heading."""
    is_in_band = book.section_of(procedure.id).band == procedure.id
    return is_in_band and not procedure.is_run and not procedure.mark and not procedure.aside


def _list_front_matter(book: Rulebook, lang: str) -> list[str]:
    """The texts around the rules, and the tool's own words."""
    settings = book.settings
    texts = (settings.title, settings.subtitle, settings.about, settings.credit)
    return [*(text.get(lang, "") for text in texts), *book.words[lang].values()]


def _rulings_text(book: Rulebook, lang: str) -> list[str]:
    texts = []
    for _, ruling in sorted(book.rulings.items()):
        texts += [ruling.title, ruling.question, ruling.answer, ruling.reason]
        texts += ruling.options.values()
    return [text.get(lang, "") for text in texts]


def _overview_by_case(wording: Wording, memory: Memory) -> list[list[OverviewEntry]]:
    """For each case, what its row of the overview gives in words or numbers."""
    if not memory.split_by:
        return []
    rows = []
    for case in memory.facts[memory.split_by].values:
        row = overview_row(wording, memory.split_by, case)
        rows.append([entry for entry in row if str(entry.cell.text)])
    return rows
