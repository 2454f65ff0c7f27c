"""The procedures in their sections, in the order in which the aids print them."""

from collections.abc import Collection
from dataclasses import dataclass, replace

from civilibot.rules.book import Rulebook, Section
from civilibot.rules.model import Call
from civilibot.wording.lines import Wording
from civilibot.wording.overview import cases_that_call, is_listed
from civilibot.wording.spans import RichText, join_texts
from civilibot.wording.steps import word_procedure
from civilibot.wording.tree import WordedProcedure, is_note


@dataclass(frozen=True)
class WordedSection:
    """On a card, the procedure `in_band` is printed beside the title, and the others under it."""

    title: RichText
    colour: str
    in_band: WordedProcedure | None
    procedures: tuple[WordedProcedure, ...]

    @property
    def members(self) -> tuple[WordedProcedure, ...]:
        return (self.in_band, *self.procedures) if self.in_band else self.procedures


def word_sections(wording: Wording) -> list[WordedSection]:
    """Every procedure, in full."""
    book = wording.phrases.book
    sections = (_word_section(wording, one, book.procedures) for one in book.settings.sections)
    return [section for section in sections if section.members]


def word_card_sections(
    wording: Wording, names: Collection[str], beside_overview: bool
) -> list[WordedSection]:
    """These procedures, less what the sections' numbers and the overview already say."""
    book = wording.phrases.book
    if phase_numbers(book):
        names = [name for name in names if name != book.settings.turn]
    sections = []
    for section in book.settings.sections:
        worded = _word_section(wording, section, names)
        if worded.in_band and beside_overview and is_listed(book, worded.in_band.id):
            notes = tuple(filter(is_note, worded.in_band.body))
            worded = replace(worded, in_band=replace(worded.in_band, body=notes))
        if worded.members:
            sections.append(worded)
    return sections


def phase_numbers(book: Rulebook) -> dict[int, int]:
    """Each section's place in the turn, if the turn only calls the head of each, in order."""
    turn = book.procedures[book.settings.turn]
    called = [
        step.procedure
        for step in turn.steps
        if isinstance(step, Call) and not step.text and not step.rulings
    ]
    if len(called) < 2 or len(called) < len(turn.steps):
        return {}
    heads = [_head_of(book, section) for section in book.settings.sections]
    if called != [head for head in heads if head in called]:
        return {}
    return {heads.index(name): number for number, name in enumerate(called, 1)}


def _head_of(book: Rulebook, section: Section) -> str | None:
    return next((name for name in section.members if name != book.settings.turn), None)


def _word_section(wording: Wording, section: Section, names: Collection[str]) -> WordedSection:
    book = wording.phrases.book
    title = wording.phrases.rich_text(section.text)
    number = phase_numbers(book).get(book.settings.sections.index(section))
    members = {name: _word_member(wording, name) for name in section.members if name in names}
    return WordedSection(
        title=f"{number} · " + title if number else title,
        colour=section.colour,
        in_band=members.pop(section.band, None) if section.band else None,
        procedures=tuple(members.values()),
    )


def _word_member(wording: Wording, name: str) -> WordedProcedure:
    """A procedure whose aside also says in which cases it is called."""
    procedure = word_procedure(wording, name)
    asides = [RichText.of(cases_that_call(wording, name)), procedure.aside]
    return replace(procedure, aside=join_texts(" · ", filter(None, asides)))
