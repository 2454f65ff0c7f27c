"""Worked examples: scenarios marked for print, run again to get their path."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import pairwise
from typing import Any

from civilibot.engine.decide import list_outcomes
from civilibot.engine.narrate import Told, narrate
from civilibot.engine.phrases import Phrases, capital
from civilibot.engine.switch import apply_rulings
from civilibot.engine.trace import Trace, TraceEntry
from civilibot.render.aids.blocks import Cell, Grid
from civilibot.render.charts.chart import Part, chart
from civilibot.render.edition import Edition
from civilibot.render.voice import Voice, is_simple
from civilibot.rules.fact_values import flattened_facts
from civilibot.rules.model import Action, Procedure
from civilibot.rules.read.scenarios import Scenario
from civilibot.rules.types import Field, ListOf, Record
from civilibot.rules.walk import reachable_procedures, walk

_SHORT_NAME = 14


@dataclass(frozen=True)
class Stage:
    """One procedure as the example went through it."""

    id: str
    colour: str
    title: str
    parts: list[Part]
    told: list[Told]


@dataclass(frozen=True)
class Worked:
    """`options` are the answers that it takes, where the booklet prints others."""

    title: str
    description: str
    options: list[str]
    facts: list[tuple[str, str]]
    lists: list[Grid]
    stages: list[Stage]
    result: list[str]
    chance: str


def worked(edition: Edition, scenario: Scenario, lang: str, size: float) -> Worked:
    """It runs under the options that it was checked with."""
    example, book = scenario.example, apply_rulings(edition.loaded, scenario.rulings)
    assert example is not None
    names = {key: {lang: _unbroken(text[lang])} for key, text in example.names.items()}
    phrases = Phrases(book, lang, scenario.facts, names)
    outcome = list_outcomes(book, scenario.procedure, scenario.facts)[0]
    trace = outcome.trace()
    told = narrate(trace, phrases)
    given = [(fact, value) for _, fact, value in flattened_facts(scenario.facts, book.facts)]
    return Worked(
        title=phrases.text(example.title),
        description=phrases.text(example.description),
        options=_other_options(edition, scenario, phrases),
        facts=[_fact(phrases, fact, value) for fact, value in given if not _tabled(fact, value)],
        lists=[_grid(phrases, fact, value) for fact, value in given if _tabled(fact, value)],
        stages=list(
            _stages(trace, told, Voice(phrases, every_ruling=True), size, edition.ink_saver)
        ),
        result=list(_acted(told, phrases)) or [capital(phrases.word("does_nothing"))],
        chance=phrases.word("probability", chance=outcome.probability) * (outcome.probability < 1),
    )


def _unbroken(name: str) -> str:
    return name.replace(" ", "\xa0") if len(name) <= _SHORT_NAME else name


def _acted(told: list[Told], phrases: Phrases) -> Iterator[str]:
    """What it did. The action of a row for a name may make sense only after that name."""
    for before, line in pairwise(told):
        if isinstance(line.entry.node, Action):
            text = (
                phrases.word("brackets", first=line.text, second=line.result)
                if line.result
                else line.text
            )
            if before.entry.kind == "read" and isinstance(before.entry.value, str):
                text = phrases.word(
                    "colon", first=capital(before.result), second=text[:1].lower() + text[1:]
                )
            yield text


def _other_options(edition: Edition, scenario: Scenario, phrases: Phrases) -> list[str]:
    book = phrases.book
    cited = {
        n
        for node in walk(*reachable_procedures(edition.loaded, scenario.procedure))
        for n in node.only
    }
    return [
        phrases.text(book.rulings[name].options[option])
        for name, option in book.options.items()
        if name in cited and option != edition.book.options[name]
    ]


def _tabled(fact: Field, value: Any) -> bool:
    kind = fact.type.item if isinstance(fact.type, ListOf) else fact.type
    return isinstance(kind, Record) and not kind.keys and bool(value)


def _fact(phrases: Phrases, fact: Field, value: Any) -> tuple[str, str]:
    return capital(phrases.text(fact.text)), _shown(phrases, fact, value)


def _shown(phrases: Phrases, fact: Field, value: Any) -> str:
    if isinstance(kind := fact.type, Record) and "id" not in kind.fields:
        pairs = ((kind.fields[name], inner) for name, inner in value.items())
        return ", ".join(
            f"{phrases.text(f.text)} {_shown(phrases, f, inner)}" for f, inner in pairs
        )
    return phrases.label(value, kind) or phrases.word("none")


def _grid(phrases: Phrases, fact: Field, value: Any) -> Grid:
    kind, items = (fact.type.item, value) if isinstance(fact.type, ListOf) else (fact.type, [value])
    assert isinstance(kind, Record)
    shown = {n: f for n, f in kind.fields.items() if n != "id" and any(n in i for i in items)}
    rows = [
        [
            Cell(capital(phrases.label(item, kind))),
            *(Cell(_shown(phrases, f, item[n]) if n in item else "") for n, f in shown.items()),
        ]
        for item in items
    ]
    return Grid([capital(phrases.text(f.text)) for f in (fact, *shown.values())], rows)


def _stages(
    trace: Trace, told: list[Told], voice: Voice, size: float, ink_saver: bool
) -> Iterator[Stage]:
    """A stage for each procedure entered. One with nothing to decide needs no chart."""
    phrases = voice.phrases
    for start, entry in enumerate(trace):
        if not isinstance(procedure := entry.node, Procedure):
            continue
        own = _own_entries(trace, start)
        held = {id(one) for one in own}
        lines = [replace(t, depth=t.depth - entry.depth - 1) for t in told if id(t.entry) in held]
        drawn = start == 0 or not is_simple(*procedure.steps)
        yield Stage(
            id=procedure.id,
            colour=phrases.book.section_of(procedure.id).colour,
            title=phrases.title(procedure.id),
            parts=chart(procedure, voice, size, ink_saver, path=own).parts() if drawn else [],
            told=[line for line in lines if line.kind != "note" or not drawn],
        )


def _own_entries(trace: Trace, start: int) -> Trace:
    """What one procedure did itself, with the start of each that it called."""
    own: list[TraceEntry] = []
    for entry in trace[start + 1 :]:
        if entry.depth <= trace[start].depth:
            break
        own += [entry] * (entry.depth == trace[start].depth + 1)
    return tuple(own)
