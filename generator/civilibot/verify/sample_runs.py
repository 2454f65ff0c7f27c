"""Running the rules in made-up situations. Each run is kept, for every search to use."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property
from itertools import islice, product
from math import prod
from typing import NamedTuple

from civilibot.engine.decide import RunError, list_ways
from civilibot.engine.switch import apply_rulings
from civilibot.rules import limits
from civilibot.rules.book import Rulebook
from civilibot.rules.errors import Problem, RulesError
from civilibot.rules.model import AnyNode, Node
from civilibot.rules.read.scenarios import Events, Scenario
from civilibot.rules.types import Facts
from civilibot.rules.walk import child_nodes, reachable_procedures, walk
from civilibot.verify.node_keys import NodeKey, key_of
from civilibot.verify.situations import situations

SITUATIONS = 300
_BATCHES = 4
"""The option sets of a procedure take turns with this many batches of situations."""

_QUICK_STEPS = 400
_QUICK_WORK = 3_000
_MIXES_OF_OPTIONS = 16
_LIMIT_CODES = ("too-many-outcomes", "limit", "endless-loop")

Options = Mapping[str, str]
"""The option in force, for each ruling that is not at its default."""


class RunSummary(NamedTuple):
    """What came of a situation, over every way that chance can take it."""

    odds: dict[Events, Fraction]
    failure: Problem | None
    """What stopped the listing short, if anything did."""
    nodes_met: frozenset[NodeKey]
    rows_taken: frozenset[NodeKey]
    entered_twice: frozenset[NodeKey]
    """The procedures that one way entered more than once."""

    @property
    def cut_short(self) -> bool:
        """Whether a limit stopped it, which may be no fault of the rules."""
        return self.failure is not None and self.failure.code in _LIMIT_CODES


def try_run(book: Rulebook, procedure: str, facts: Facts, quick: bool = True) -> RunSummary:
    """Follow every way that a run can go. A quick attempt gives up far sooner than `decide`."""
    steps = _QUICK_STEPS if quick else limits.STEPS_IN_A_RUN
    work = _QUICK_WORK if quick else limits.WORK_IN_A_DECISION
    odds: dict[Events, Fraction] = {}
    nodes_met: set[Node] = set()
    rows_taken: set[Node] = set()
    entered_twice: set[Node] = set()
    failure = None
    try:
        for way in list_ways(book, procedure, facts, steps=steps, work=work):
            if way.events in odds:
                odds[way.events] += way.probability
            else:
                odds[way.events] = way.probability
            entered = set()
            for entry in way.trace:
                nodes_met.add(entry.node)
                if entry.kind == "took" and entry.value:
                    rows_taken.add(entry.value)
                elif entry.kind == "entered":
                    if entry.node in entered:
                        entered_twice.add(entry.node)
                    entered.add(entry.node)
    except RulesError as error:
        failure = error.problems[0]
        if isinstance(error, RunError):
            nodes_met.update(entry.node for entry in error.trace)
    return RunSummary(
        odds, failure, _keys_of(nodes_met), _keys_of(rows_taken), _keys_of(entered_twice)
    )


def _keys_of(nodes: set[Node]) -> frozenset[NodeKey]:
    return frozenset(map(key_of, nodes))


@dataclass(eq=False)
class SampleRun:
    """One procedure in one situation. `book` has `options` in force."""

    book: Rulebook
    options: Options
    procedure: str
    facts: Facts
    quick: bool = True

    @cached_property
    def summary(self) -> RunSummary:
        return try_run(self.book, self.procedure, self.facts, self.quick)

    @classmethod
    def from_scenario(cls, book: Rulebook, scenario: Scenario) -> "SampleRun":
        switched = apply_rulings(book, scenario.rulings)
        return cls(switched, switched.switched, scenario.procedure, scenario.facts, quick=False)

    def with_facts(self, facts: Facts) -> "SampleRun":
        """A quick run of the same rules in another situation."""
        return SampleRun(self.book, self.options, self.procedure, facts)


def make_sample_runs(book: Rulebook, count: int = SITUATIONS) -> list[SampleRun]:
    """`count` runs of each procedure, under each set of options that bears on it."""
    pool = list(islice(situations(book), count * _BATCHES))
    runs = []
    for procedure in list_runnable_procedures(book):
        for index, options in enumerate(option_sets(book, procedure)):
            switched = apply_rulings(book, options)
            start = index % _BATCHES * count
            for facts in pool[start : start + count]:
                runs.append(SampleRun(switched, options, procedure, facts))
    return runs


def list_runnable_procedures(book: Rulebook) -> list[str]:
    """The procedures that do something. One comes before its callers, to show its own faults."""
    names = [name for name, procedure in book.procedures.items() if not procedure.printed_only]
    return sorted(names, key=lambda name: len(reachable_procedures(book, name)))


def option_sets(book: Rulebook, procedure: str) -> list[Options]:
    """The defaults, each other option alone, and the mixes that a step needs in order to exist."""
    sets: list[Options] = [{}]
    for ruling in _list_switches(book, procedure):
        _default, *others = book.rulings[ruling].options
        sets += [{ruling: option} for option in others]
    mixes = 0
    for reached in reachable_procedures(book, procedure):
        for needed in _list_needed_options(reached, {}):
            mix = apply_rulings(book, needed).switched
            if mix not in sets and mixes < _MIXES_OF_OPTIONS:
                sets.append(mix)
                mixes += 1
    return sets


def all_option_sets(book: Rulebook, procedure: str) -> list[Options] | None:
    """Every mix of the options that bear on a procedure, or None if there are too many."""
    switches = _list_switches(book, procedure)
    choices = [list(book.rulings[ruling].options) for ruling in switches]
    if prod(len(options) for options in choices) > _MIXES_OF_OPTIONS:
        return None
    mixes = [dict(zip(switches, mix, strict=True)) for mix in product(*choices)]
    return [apply_rulings(book, mix).switched for mix in mixes]


def _list_switches(book: Rulebook, procedure: str) -> list[str]:
    """The rulings that switch a step of this procedure, or of one that it calls."""
    switches: list[str] = []
    for node in walk(*reachable_procedures(book, procedure)):
        switches += node.only
    return list(dict.fromkeys(switches))


def _list_needed_options(node: AnyNode, outer: Options) -> Iterator[Options]:
    """For each node with an `only`, the options that it and the steps around it need."""
    needed = {**outer, **node.only}
    if node.only:
        yield needed
    for child in child_nodes(node):
        yield from _list_needed_options(child, needed)
