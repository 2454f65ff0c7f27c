"""The rules as bands and blocks of text, and the table that heads them."""

from collections.abc import Collection
from dataclasses import dataclass, replace
from typing import Any

from civilibot.engine.evaluate import Scope, WorkMeter, calls_made
from civilibot.engine.fingerprint import logic_digest
from civilibot.engine.phrases import Phrases, capital
from civilibot.engine.update import with_fact
from civilibot.render import rich
from civilibot.render.outline import Line, outline
from civilibot.render.voice import Voice
from civilibot.rules.book import Overview, Rulebook, Section
from civilibot.rules.model import Call, Column, Note, Procedure
from civilibot.rules.types import Field, Number, field_at, possible_values
from civilibot.rules.walk import walk


@dataclass(frozen=True)
class Block:
    id: str
    title: str
    aside: str
    lines: list[Line]
    logic: str


@dataclass(frozen=True)
class Band:
    """A section. `inside` is printed in the band itself."""

    title: str
    colour: str
    inside: Block | None
    blocks: list[Block]


@dataclass(frozen=True)
class Cell:
    """A text, or a chain of procedures with their colours, or a blank to write in."""

    text: str = ""
    chain: tuple[tuple[str, str], ...] = ()
    blank: bool = False


@dataclass(frozen=True)
class Grid:
    headings: list[str]
    rows: list[list[Cell]]


def block(procedure: Procedure, voice: Voice, beside_table: bool = False) -> Block:
    """`beside_table`: what the overview table shows is not said again."""
    phrases, steps = voice.phrases, procedure.steps
    overview = phrases.book.settings.overview
    if beside_table and overview and any(c.calls == procedure.id for c in overview.columns):
        steps = tuple(step for step in steps if isinstance(step, Note))
    asides = _when_called(procedure, phrases), phrases.text(procedure.aside)
    return Block(
        id=procedure.id,
        title=phrases.title(procedure.id) + voice.mark(procedure),
        aside=" · ".join(filter(None, asides)),
        lines=outline(steps, voice) if steps else [],
        logic=logic_digest(phrases.book, procedure),
    )


def bands(
    voice: Voice, only: Collection[str] | None = None, beside_table: bool = True
) -> list[Band]:
    """The sections as a card prints them. Their numbers stand for the turn, where they can."""
    book, numbers = voice.phrases.book, phase_numbers(voice.phrases.book)
    left_out = {book.settings.turn} if numbers else set()
    found = []
    for section in book.settings.sections:
        blocks = {
            name: block(book.procedures[name], voice, beside_table and name == section.band)
            for name in section.members
            if name not in left_out and (only is None or name in only)
        }
        if blocks:
            title, inside = (
                section_title(section, voice.phrases),
                blocks.pop(section.band or "", None),
            )
            found.append(Band(title, section.colour, inside, list(blocks.values())))
    return found


def section_title(section: Section, phrases: Phrases) -> str:
    number = phase_numbers(phrases.book).get(phrases.book.settings.sections.index(section))
    return (f"{number} · " if number else "") + phrases.text(section.text)


def phase_numbers(book: Rulebook) -> dict[int, int]:
    """Each section's place in the turn, if the turn only calls the head of each, in order."""
    turn, sections = book.procedures[book.settings.turn], book.settings.sections
    heads = [next((n for n in s.members if n != turn.id), None) for s in sections]
    plain = [
        s.procedure for s in turn.steps if isinstance(s, Call) and not s.text and not s.rulings
    ]
    if len(plain) < max(2, len(turn.steps)) or plain != [head for head in heads if head in plain]:
        return {}
    return {heads.index(name): number for number, name in enumerate(plain, 1)}


def overview(voice: Voice) -> Grid | None:
    """A row for each case of the fact, each worked out from the rules."""
    phrases, settings = voice.phrases, voice.phrases.book.settings.overview
    if not settings:
        return None
    fact = declared(phrases.book, settings.by)
    rows = [
        [Cell(rich.bold(capital(phrases.label(case, fact.type)))), *cells(voice, case)]
        for case in possible_values(fact.type)
    ]
    titles = [phrases.text(column.title) + voice.mark(column) for column in settings.columns]
    return Grid([capital(phrases.text(fact.text)), *titles], rows)


def cells(voice: Voice, case: Any) -> list[Cell]:
    settings = voice.phrases.book.settings.overview
    assert settings is not None
    phrases = replace(voice.phrases, facts=with_fact({}, settings.by, case))
    return [_cell(column, phrases, case) for column in settings.columns]


def case_title(phrases: Phrases, fact: Field, case: Any) -> str:
    """A case by name: "Epoch II", or "Level: hard"."""
    name, label = capital(phrases.text(fact.text)), phrases.label(case, fact.type)
    if isinstance(fact.type, Number):
        return f"{name} {label}"
    return phrases.word("colon", first=name, second=label)


def declared(book: Rulebook, fact: str) -> Field:
    found = field_at(book.facts, fact)
    assert found is not None
    return found


def _cell(column: Column, phrases: Phrases, case: Any) -> Cell:
    if column.calls:
        calls = _calls(phrases.book, column.calls, case)
        colours = (phrases.book.section_of(call.procedure).colour for call in calls)
        return Cell(chain=tuple(zip(map(phrases.say, calls), colours, strict=True)))
    if case not in column.cells:
        return Cell(phrases.say(column))
    text = column.cells[case]
    return Cell(blank=True) if text is None else Cell(phrases.text(text))


def _calls(book: Rulebook, procedure: str, case: Any) -> list[Call]:
    assert book.settings.overview is not None
    scope = Scope(book, with_fact({}, book.settings.overview.by, case), {}, WorkMeter())
    return list(calls_made(book.procedures[procedure].steps, scope))


def _only_when_listed(procedure: Procedure, book: Rulebook, overview: Overview) -> bool:
    """Whether nothing else calls it, but for the rare calls that the epoch cards leave out too."""
    rare = book.settings.split.stop_at if book.settings.split else ()
    excused = {*rare, *(column.calls for column in overview.columns)}
    others = walk(*(caller for name, caller in book.procedures.items() if name not in excused))
    return not any(isinstance(n, Call) and n.procedure == procedure.id for n in others)


def _when_called(procedure: Procedure, phrases: Phrases) -> str:
    """The rows of the overview that list a procedure, unless all do: "II–IV"."""
    book, settings = phrases.book, phrases.book.settings.overview
    if not settings or book.known or not _only_when_listed(procedure, book, settings):
        return ""
    kind = declared(book, settings.by).type
    listed = [
        case
        for case in possible_values(kind)
        if any(
            call.procedure == procedure.id
            for column in settings.columns
            if column.calls
            for call in _calls(book, column.calls, case)
        )
    ]
    return phrases.labels(listed, kind) if len(listed) < len(possible_values(kind)) else ""
