"""What the page holds in one language."""

from dataclasses import dataclass

from civilibot.engine.fingerprint import fingerprint
from civilibot.engine.phrases import capital
from civilibot.render.aids import blocks, frame
from civilibot.render.aids.chapters import Chapter, chapters_of
from civilibot.render.charts.chart import Part
from civilibot.render.edition import Edition
from civilibot.render.voice import Voice
from civilibot.render.web.prose import Prose
from civilibot.rules.book import Rulebook
from civilibot.rules.types import possible_values


@dataclass(frozen=True)
class Case:
    """One value of the fact that Play starts by asking for, with its row of the overview."""

    label: str
    title: str
    facts: list[tuple[str, str]]


@dataclass(frozen=True)
class Side:
    prose: Prose
    overview: blocks.Grid | None
    varying: tuple[str, str] | None
    chapters: list[Chapter]
    fact: str
    cases: list[Case]
    footer: frame.Footer

    @property
    def parts(self) -> list[Part]:
        return [part for chapter in self.chapters for part in chapter.parts]


def side(edition: Edition, lang: str) -> Side:
    voice = edition.voice(lang, every_ruling=True)
    phrases, book = voice.phrases, voice.phrases.book
    chapters = chapters_of(voice, edition.print_settings("flowcharts").size["a4"])
    overview, split = blocks.overview(voice), book.settings.split
    texts = [(chapter.title, [block for block, _ in chapter.entries]) for chapter in chapters]
    digest = fingerprint(repr((overview, texts, book.options)), *_rulings_text(book, lang))
    return Side(
        prose=Prose(phrases),
        overview=overview,
        varying=frame.varying_number(phrases),
        chapters=chapters,
        fact=capital(phrases.text(blocks.declared(book, split.by).text)) if split else "",
        cases=_cases(voice),
        footer=frame.footer(phrases, stamp=f"#{digest}"),
    )


def _rulings_text(book: Rulebook, lang: str) -> list[str]:
    return [
        text.get(lang, "")
        for _, one in sorted(book.rulings.items())
        for text in (one.title, one.question, one.answer, one.reason, *one.options.values())
    ]


def _cases(voice: Voice) -> list[Case]:
    phrases, settings = voice.phrases, voice.phrases.book.settings
    if not settings.split:
        return []
    fact, overview, found = blocks.declared(phrases.book, settings.split.by), settings.overview, []
    for case in possible_values(fact.type):
        label, facts = phrases.label(case, fact.type), []
        if overview and overview.by == settings.split.by:
            row = zip(overview.columns, blocks.cells(voice, case), strict=True)
            facts = [(phrases.text(column.title), cell.text) for column, cell in row if cell.text]
        found.append(Case(capital(label), blocks.case_title(phrases, fact, case), facts))
    return found
