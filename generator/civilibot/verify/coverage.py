"""Which branches no scenario takes, and which requirements and priorities never decide."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from typing import Any

from civilibot.engine.decide import list_ways
from civilibot.engine.phrases import Phrases
from civilibot.engine.switch import apply_rulings
from civilibot.engine.trace import TraceEntry
from civilibot.rules.book import Rulebook
from civilibot.rules.errors import Place, Problem, RulesError
from civilibot.rules.markup import without_bold
from civilibot.rules.model import (
    Choice,
    Clause,
    Condition,
    Loop,
    Node,
    Procedure,
    Question,
    Table,
)
from civilibot.rules.read.scenarios import Scenario
from civilibot.rules.walk import rewrite_nodes, walk
from civilibot.verify.scenarios import passes

# Switching copies the nodes around a step that goes, so a node is known by its kind and place.
Key = tuple[type[Node], Place]
Branch = tuple[Key, Any]


def uncovered(book: Rulebook, scenarios: Sequence[Scenario]) -> list[Problem]:
    taken, narrowing = _observe(book, scenarios)
    phrases = Phrases(book, "en" if "en" in book.settings.languages else book.language(None))
    found = []
    for procedure in book.procedures.values():
        if procedure.printed_only:
            continue
        if (key_of(procedure), None) not in taken:
            message = f"no scenario runs {procedure.id}"
            found.append(Problem(message, procedure.place, "untaken-branch"))
            continue
        for node in walk(procedure):
            found += [
                Problem(
                    f"in {procedure.id}, no scenario {without_bold(what)}", place, "untaken-branch"
                )
                for branch, place, what in _branches(node, phrases)
                if branch not in taken
            ]
            found += _idle(book, procedure, node, narrowing, phrases)
    return found


def key_of(node: Node) -> Key:
    return type(node), node.place


def _observe(
    book: Rulebook, scenarios: Sequence[Scenario]
) -> tuple[set[Branch], dict[Key, dict[Scenario, None]]]:
    """The branches taken, and for each criterion the scenarios in which it removes a candidate."""
    taken: set[Branch] = set()
    narrowing: dict[Key, dict[Scenario, None]] = defaultdict(dict)
    for scenario in scenarios:
        # A scenario that cannot run is reported as a failure.
        with suppress(RulesError):
            for way in list_ways(
                apply_rulings(book, scenario.rulings), scenario.procedure, scenario.facts
            ):
                for entry in way.trace:
                    taken.add((key_of(entry.node), _side(entry)))
                    if entry.kind == "narrowed" and entry.removed:
                        narrowing[key_of(entry.node)][scenario] = None
    return taken, narrowing


def _side(entry: TraceEntry) -> Any:
    match entry.kind:
        case "asked" | "answered" | "looped":
            return entry.value
        case "took":
            return key_of(entry.value) if entry.value else "else"
        case "chose":
            return entry.value is not None
    return None


def _branches(node: Node, phrases: Phrases) -> Iterator[tuple[Branch, Place, str]]:
    key = key_of(node)
    match node:
        case Question():
            yield from _answers(node.condition, phrases)
            if not isinstance(node.condition, Clause):
                whole = phrases.condition(node.condition)
                yield (key, True), node.place, f'answers yes to "{whole}"'
                yield (key, False), node.place, f'answers no to "{whole}"'
        case Table():
            yield from _rows(node, phrases)
        case Choice():
            yield (key, True), node.place, f'finds "{phrases.say(node)}"'
            if node.otherwise:
                yield (key, False), node.place, f'fails to find "{phrases.say(node)}"'
        case Loop():
            yield (key, True), node.place, f'enters the loop "{phrases.say(node)}"'


def _rows(table: Table, phrases: Phrases) -> Iterator[tuple[Branch, Place, str]]:
    for row in table.rows:
        if row.condition:
            # Where the author holds that some row applies, the last one is never refused.
            last = row is table.rows[-1] and table.otherwise is None and not table.every
            yield from () if last else _answers(row.condition, phrases)
        if not isinstance(row.condition, Clause) or row is table.rows[-1]:
            what = f'takes the row "{phrases.row(table, row)}"'
            yield (key_of(table), key_of(row)), row.place, what
    if table.otherwise is not None:
        yield (key_of(table), "else"), table.place, "takes the `else` of this table"


def _answers(condition: Condition, phrases: Phrases) -> Iterator[tuple[Branch, Place, str]]:
    for clause in walk(condition):
        if isinstance(clause, Clause):
            for answer, word in ((True, "yes"), (False, "no")):
                what = f'answers {word} to "{phrases.say(clause)}"'
                yield (key_of(clause), answer), clause.place, what


def _idle(
    book: Rulebook,
    procedure: Procedure,
    node: Node,
    narrowing: dict[Key, dict[Scenario, None]],
    phrases: Phrases,
) -> Iterator[Problem]:
    """A criterion decides if some scenario would end otherwise without it."""
    for criterion in (*node.must, *node.prefer) if isinstance(node, Choice) else ():
        without = _without(book, procedure, criterion)
        if all(passes(without, scenario) for scenario in narrowing.get(key_of(criterion), ())):
            kind = "requirement" if isinstance(criterion, Clause) else "priority"
            what = f'the {kind} "{without_bold(phrases.say(criterion))}"'
            message = f"in {procedure.id}, {what} decides the outcome of no scenario"
            yield Problem(message, criterion.place, "never-decides")


def _without(book: Rulebook, procedure: Procedure, gone: Node) -> Rulebook:
    changed = rewrite_nodes(procedure, lambda node: [] if node is gone else [node])
    return replace(book, procedures={**book.procedures, procedure.id: changed})
