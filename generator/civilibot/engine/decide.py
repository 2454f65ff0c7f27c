"""Every outcome of a procedure with its exact probability, or one drawn at random.

The book must have its options settled (`engine.switch`), and the facts must be checked
(`read_facts`).
"""

import random
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from fractions import Fraction
from functools import partial

from civilibot.engine.machine import Draw, Machine
from civilibot.engine.run import Run
from civilibot.engine.scope import OutOfWork, WorkMeter
from civilibot.engine.trace import Trace
from civilibot.rules import limits
from civilibot.rules.book import Rulebook
from civilibot.rules.errors import RulesError, mistake
from civilibot.rules.model import Procedure
from civilibot.rules.types import Facts


@dataclass(frozen=True)
class Way:
    """One sequence of draws, and what came of it."""

    events: tuple[str, ...]
    probability: Fraction
    draws: tuple[int, ...]
    trace: Trace


@dataclass(frozen=True)
class Result:
    """One outcome. `trace()` follows the first way that leads to it."""

    events: tuple[str, ...]
    probability: Fraction
    trace: Callable[[], Trace]


class RunError(RulesError):
    """A run that stopped short, with its trace so far."""

    trace: Trace = ()


def list_outcomes(book: Rulebook, procedure: str, facts: Facts) -> list[Result]:
    """Each distinct sequence of events, the likeliest first."""
    chances: dict[tuple[str, ...], Fraction] = {}
    draws: dict[tuple[str, ...], tuple[int, ...]] = {}
    for way in list_ways(book, procedure, facts):
        before = chances.get(way.events)
        chances[way.events] = before + way.probability if before else way.probability
        draws.setdefault(way.events, way.draws)
    # Traces are made again on demand: keeping thousands of them would take too much memory.
    again = partial(_trace_of, book, procedure, facts)
    results = [Result(key, chances[key], partial(again, draws[key])) for key in sorted(chances)]
    return sorted(results, key=lambda result: result.probability, reverse=True)


def list_ways(
    book: Rulebook,
    procedure: str,
    facts: Facts,
    *,
    steps: int | None = None,
    work: int = limits.WORK_IN_A_DECISION,
) -> Iterator[Way]:
    """Every way that a run can go. A search may lower the limits on `steps` and `work`."""
    start = book.procedure(procedure)
    run = Run(book, start, facts, lambda size: 0, WorkMeter(work), steps)
    for count in range(limits.WAYS_TO_RUN):
        try:
            way = _finish(run)
        except OutOfWork:
            if not count:
                raise _too_long(start, work) from None
            break
        yield way
        if not run.back_up():
            return
    message = (
        f"chance can take {procedure} too many ways to list (the limits are "
        f"{limits.WAYS_TO_RUN:,} ways and {work:,} operations); `decide --seed N` draws one"
    )
    raise mistake(message, start.place, "too-many-outcomes")


def draw_one(book: Rulebook, procedure: str, facts: Facts, seed: int) -> Way:
    """One way, drawn with its true chance. Its probability is that of those very draws."""
    return _one_way(book, procedure, facts, random.Random(seed).randrange)


def _trace_of(book: Rulebook, procedure: str, facts: Facts, draws: tuple[int, ...]) -> Trace:
    script = iter(draws)
    return _one_way(book, procedure, facts, lambda size: next(script)).trace


def _one_way(book: Rulebook, procedure: str, facts: Facts, draw: Draw) -> Way:
    start = book.procedure(procedure)
    try:
        return _finish(Run(book, start, facts, draw, WorkMeter()))
    except OutOfWork:
        raise _too_long(start, limits.WORK_IN_A_DECISION) from None


def _finish(run: Machine) -> Way:
    try:
        run.play()
    except RulesError as error:
        failure = RunError(*error.problems)
        failure.trace = tuple(run.trace)
        raise failure from None
    run.meter.spend(len(run.trace) // 16 + len(run.draws) // 8)
    return Way(tuple(run.events), Fraction(1, run.odds), tuple(run.draws), tuple(run.trace))


def _too_long(start: Procedure, work: int) -> RulesError:
    message = f"one run of {start.id} is past the limit of {work:,} operations"
    return mistake(message, start.place, "limit")
