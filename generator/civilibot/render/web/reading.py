"""What the page holds in one language."""

from dataclasses import dataclass

from civilibot.engine.fingerprint import fingerprint
from civilibot.render.aids.chapters import Chapter, make_chapters
from civilibot.render.aids.frame import Footer, make_footer
from civilibot.render.charts.chart import Part
from civilibot.render.edition import Edition
from civilibot.render.web.prose import WebProse
from civilibot.rules.book import Rulebook
from civilibot.rules.types import possible_values
from civilibot.wording.grid import Grid
from civilibot.wording.keys import VaryingNumber, first_varying_number
from civilibot.wording.lines import Wording
from civilibot.wording.overview import overview_row, word_overview
from civilibot.wording.spans import RichText, capital
from civilibot.wording.values import declared_fact


@dataclass(frozen=True)
class PlayCase:
    """One value of the fact that Play starts by asking for, with its row of the overview."""

    label: RichText
    title: str
    facts: list[tuple[RichText, RichText]]


@dataclass(frozen=True)
class WebSide:
    """The page in one language."""

    prose: WebProse
    overview: Grid | None
    varying: VaryingNumber | None
    chapters: list[Chapter]
    fact: str
    cases: list[PlayCase]
    footer: Footer

    @property
    def parts(self) -> list[Part]:
        return [part for chapter in self.chapters for part in chapter.parts]


def make_side(edition: Edition, lang: str) -> WebSide:
    wording = edition.wording(lang, every_ruling=True)
    phrases = wording.phrases
    book = phrases.book
    chapters = make_chapters(wording, edition.print_settings("flowcharts").size["a4"])
    overview = word_overview(wording)
    split = book.settings.split
    digest = fingerprint(
        overview.serialised() if overview else "",
        *(chapter.title.serialised() for chapter in chapters),
        *(entry.block.serialised() for chapter in chapters for entry in chapter.entries),
        *(f"{ruling}={option}" for ruling, option in book.options.items()),
        *_rulings_text(book, lang),
    )
    return WebSide(
        prose=WebProse(phrases),
        overview=overview,
        varying=first_varying_number(phrases),
        chapters=chapters,
        fact=capital(phrases.text(declared_fact(book, split.by).text)) if split else "",
        cases=_play_cases(wording),
        footer=make_footer(phrases, stamp=f"#{digest}"),
    )


def _rulings_text(book: Rulebook, lang: str) -> list[str]:
    return [
        text.get(lang, "")
        for _, one in sorted(book.rulings.items())
        for text in (one.title, one.question, one.answer, one.reason, *one.options.values())
    ]


def _play_cases(wording: Wording) -> list[PlayCase]:
    phrases = wording.phrases
    split = phrases.book.settings.split
    if not split:
        return []
    fact = declared_fact(phrases.book, split.by)
    cases = []
    for case in possible_values(fact.type):
        row = overview_row(wording, split.by, case)
        facts = [(entry.title, entry.cell.text) for entry in row if str(entry.cell.text)]
        label = phrases.rich_label(case, fact.type).capitalised()
        cases.append(PlayCase(label, phrases.case_title(fact, case), facts))
    return cases
