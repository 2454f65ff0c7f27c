"""The booklet's chapters: each rule said once, with its rulings, and a chart if it branches."""

from dataclasses import dataclass, replace

from civilibot.render.aids.blocks import Block, write_block
from civilibot.render.charts.chart import Part, build_chart
from civilibot.wording.branching import is_worth_a_chart
from civilibot.wording.lines import Wording
from civilibot.wording.overview import beyond_overview, is_listed
from civilibot.wording.rulings import RulingsOfRule, place_rulings
from civilibot.wording.sections import WordedSection, phase_numbers, word_sections
from civilibot.wording.spans import RichText, mentions
from civilibot.wording.steps import word_procedure
from civilibot.wording.tree import WordedProcedure


@dataclass(frozen=True)
class BookletRule:
    """One procedure. The first whose calls the overview lists shows that table."""

    block: Block
    has_heading: bool
    shows_overview: bool
    chart: list[Part]
    rulings: RulingsOfRule


@dataclass(frozen=True)
class BookletChapter:
    """One section of the rules."""

    title: RichText
    colour: str
    rules: list[BookletRule]


def list_booklet_procedures(wording: Wording) -> list[str]:
    """The procedures that get a heading, in order. Numbered chapters can stand for the turn."""
    book = wording.phrases.book
    names = [name for section in book.settings.sections for name in section.members]
    if phase_numbers(book):
        names.remove(book.settings.turn)
    return names


def make_booklet_chapters(
    wording: Wording, label_size: float, ink_saver: bool
) -> list[BookletChapter]:
    phrases = wording.phrases
    names = list_booklet_procedures(wording)
    rulings = place_rulings(phrases, names)
    listed = [name for name in names if is_listed(phrases.book, name)]

    def make_rule(section: WordedSection, procedure: WordedProcedure) -> BookletRule:
        has_heading = _needs_heading(section, procedure)
        shows_overview = procedure.id in listed[:1]
        if shows_overview:
            procedure = beyond_overview(wording, procedure)
        chart = []
        if is_worth_a_chart(procedure.body):
            # The text beside it has every dagger, so the chart keeps to those of the other aids.
            charted = word_procedure(replace(wording, every_ruling=False), procedure.id)
            chart = build_chart(charted, phrases, label_size, ink_saver).parts()
        block = write_block(phrases, procedure)
        if shows_overview and not procedure.body:
            block = replace(block, paragraphs=[])
        return BookletRule(block, has_heading, shows_overview, chart, rulings[procedure.id])

    chapters = []
    for section in word_sections(wording):
        rules = [make_rule(section, member) for member in section.members if member.id in names]
        if rules:
            title = section.heading or phrases.rich_word("procedures")
            chapters.append(BookletChapter(title, section.colour, rules))
    return chapters


def _needs_heading(section: WordedSection, procedure: WordedProcedure) -> bool:
    """The chapter's title serves for the procedure of its band, unless that has more to say."""
    if procedure is not section.in_band or not section.title or procedure.aside or procedure.mark:
        return True
    return procedure.is_run and not mentions(str(section.title), str(procedure.name))
