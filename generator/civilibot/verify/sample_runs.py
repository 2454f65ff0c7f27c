"""Running the rules in made-up situations. Each run is kept, for every search to use."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property
from itertools import islice
from typing import NamedTuple

from civilibot.engine.decide import list_ways
from civilibot.engine.switch import apply_rulings
from civilibot.rules import limits
from civilibot.rules.book import Rulebook
from civilibot.rules.errors import Problem, RulesError
from civilibot.rules.model import AnyNode
from civilibot.rules.read.scenarios import Events, Scenario
from civilibot.rules.types import Facts
from civilibot.rules.walk import child_nodes, reachable_procedures, walk
from civilibot.verify.coverage import Key, key_of
from civilibot.verify.situations import situations

SITUATIONS = 300
_QUICK_STEPS = 400
_QUICK_WORK = 3_000
_OPTION_SETS = 16

Options = Mapping[str, str]


class Ran(NamedTuple):
    """`failure` stopped the listing short. `met` and `taken` are the nodes and the rows used.

    `twice` are the procedures that one run entered more than once.
    """

    odds: dict[Events, Fraction]
    failure: Problem | None
    met: frozenset[Key]
    taken: frozenset[Key]
    twice: frozenset[Key]

    @property
    def cut_short(self) -> bool:
        """Whether a limit stopped it, which may be no fault of the rules."""
        codes = ("too-many-outcomes", "limit", "endless-loop")
        return self.failure is not None and self.failure.code in codes


def try_run(book: Rulebook, procedure: str, facts: Facts, quick: bool = True) -> Ran:
    """Every way that a run can go. A quick attempt gives up far sooner than `decide` does."""
    odds: dict[Events, Fraction] = {}
    met: set[AnyNode] = set()
    taken: set[AnyNode] = set()
    twice: set[AnyNode] = set()
    failure = None
    steps, work = (_QUICK_STEPS, _QUICK_WORK) if quick else (None, limits.WORK_IN_A_DECISION)
    try:
        for way in list_ways(book, procedure, facts, steps=steps, work=work):
            known = odds.get(way.events)
            odds[way.events] = way.probability if known is None else known + way.probability
            met.update([entry.node for entry in way.trace])
            taken.update([e.value for e in way.trace if e.kind == "took" and e.value])
            entered = [entry.node for entry in way.trace if entry.kind == "entered"]
            twice.update([node for node in entered if entered.count(node) > 1])
    except RulesError as error:
        failure = error.problems[0]
        met.update(entry.node for entry in getattr(error, "trace", ()))
    return Ran(odds, failure, *(frozenset(map(key_of, nodes)) for nodes in (met, taken, twice)))


@dataclass(eq=False)
class Trial:
    """One procedure in one situation. `book` has `options` in force."""

    book: Rulebook
    options: Options
    procedure: str
    facts: Facts
    quick: bool = True

    @cached_property
    def ran(self) -> Ran:
        return try_run(self.book, self.procedure, self.facts, self.quick)

    @classmethod
    def of(cls, book: Rulebook, scenario: Scenario) -> "Trial":
        switched = apply_rulings(book, scenario.rulings)
        return cls(switched, switched.switched, scenario.procedure, scenario.facts, quick=False)


def make_trials(book: Rulebook, count: int = SITUATIONS) -> list[Trial]:
    """`count` for each procedure under each option that bears on it, the smallest first."""
    pool = list(islice(situations(book), count * 4))
    runnable = [name for name, procedure in book.procedures.items() if not procedure.printed_only]
    trials = []
    for name in sorted(runnable, key=lambda name: len(reachable_procedures(book, name))):
        for index, options in enumerate(option_sets(book, name)):
            switched, start = apply_rulings(book, options), index % 4 * count
            trials += [Trial(switched, options, name, one) for one in pool[start : start + count]]
    return trials


def option_sets(book: Rulebook, procedure: str) -> list[Options]:
    """The defaults, each other option alone, and the mixes that a step needs in order to exist."""
    found: list[Options] = [{}]
    starts = reachable_procedures(book, procedure)
    for ruling in dict.fromkeys(ruling for node in walk(*starts) for ruling in node.only):
        found += [{ruling: option} for option in list(book.rulings[ruling].options)[1:]]
    mixes = (apply_rulings(book, mix).switched for start in starts for mix in _needed(start, {}))
    for mix in mixes:
        if mix not in found and sum(len(one) > 1 for one in found) < _OPTION_SETS:
            found.append(mix)
    return found


def _needed(node: AnyNode, outer: Options) -> Iterator[Options]:
    inner = {**outer, **node.only}
    if node.only:
        yield inner
    for child in child_nodes(node):
        yield from _needed(child, inner)
