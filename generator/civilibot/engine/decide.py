"""Every outcome of a procedure with its exact probability, or one drawn at random.

Chance is enumerated by running again and again, like an odometer over the draws. The book must
have its options settled (`engine.switch`), and the facts must be checked (`read_facts`).
"""

import random
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from fractions import Fraction
from functools import partial
from math import prod

from civilibot.engine.choose import Draw
from civilibot.engine.evaluate import Meter, OutOfWork
from civilibot.engine.run import Run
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


def outcomes(book: Rulebook, procedure: str, facts: Facts) -> list[Result]:
    """Each distinct sequence of events, the likeliest first."""
    chances: dict[tuple[str, ...], Fraction] = {}
    draws: dict[tuple[str, ...], tuple[int, ...]] = {}
    for way in ways(book, procedure, facts):
        chances[way.events] = chances.get(way.events, 0) + way.probability
        draws.setdefault(way.events, way.draws)
    # Traces are made again on demand: keeping thousands of them would take too much memory.
    again = partial(_trace_of, book, procedure, facts)
    results = [Result(key, chances[key], partial(again, draws[key])) for key in chances]
    return sorted(results, key=lambda result: (-result.probability, result.events))


def ways(
    book: Rulebook,
    procedure: str,
    facts: Facts,
    *,
    steps: int | None = None,
    work: int = limits.WORK_IN_A_DECISION,
) -> Iterator[Way]:
    """Every way that a run can go. A search may lower the limits on `steps` and `work`."""
    start, meter = book.procedure(procedure), Meter(work)
    script: list[int] = []
    for count in range(limits.WAYS_TO_RUN):
        sizes: list[int] = []
        try:
            run = _play(book, start, facts, partial(_follow, script, sizes), meter, steps)
        except OutOfWork:
            if not count:
                raise _too_long(start) from None
            break
        yield Way(tuple(run.events), Fraction(1, prod(sizes)), tuple(script), tuple(run.trace))
        while script and script[-1] + 1 == sizes[len(script) - 1]:
            script.pop()
        if not script:
            return
        script[-1] += 1
    message = (
        f"chance can take {procedure} too many ways to list (the limits are "
        f"{limits.WAYS_TO_RUN:,} ways and {work:,} operations); `decide --seed N` draws one"
    )
    raise mistake(message, start.place, "too-many-outcomes")


def draw_one(book: Rulebook, procedure: str, facts: Facts, seed: int) -> Way:
    """One way, drawn with its true chance. Its probability is that of those very draws."""
    start, dice = book.procedure(procedure), random.Random(seed)
    sizes: list[int] = []
    script: list[int] = []

    def draw(size: int) -> int:
        script.append(dice.randrange(size))
        return _follow(script, sizes, size)

    try:
        run = _play(book, start, facts, draw, Meter())
    except OutOfWork:
        raise _too_long(start) from None
    return Way(tuple(run.events), Fraction(1, prod(sizes)), tuple(script), tuple(run.trace))


def _follow(script: list[int], sizes: list[int], size: int) -> int:
    """The next draw of the script, which grows by a first choice when it runs out."""
    if len(sizes) == len(script):
        script.append(0)
    sizes.append(size)
    return script[len(sizes) - 1]


def _trace_of(book: Rulebook, procedure: str, facts: Facts, draws: tuple[int, ...]) -> Trace:
    draw = partial(_follow, list(draws), [])
    return tuple(_play(book, book.procedures[procedure], facts, draw, Meter()).trace)


def _play(
    book: Rulebook,
    start: Procedure,
    facts: Facts,
    draw: Draw,
    meter: Meter,
    steps: int | None = None,
) -> Run:
    run = Run(book, facts, draw, meter, steps)
    try:
        run.play(start)
    except RulesError as error:
        failure = RunError(*error.problems)
        failure.trace = tuple(run.trace)
        raise failure from None
    return run


def _too_long(start: Procedure) -> RulesError:
    message = f"one run of {start.id} is past the limit of {limits.WORK_IN_A_DECISION:,} operations"
    return mistake(message, start.place, "limit")
