"""Situations in which the rules give no answer."""

import ast
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from civilibot.rules.book import Rulebook
from civilibot.rules.errors import Place, Problem
from civilibot.rules.types import Facts
from civilibot.rules.walk import expressions_of, walk
from civilibot.verify.meanings import find_meanings, walk_through_names
from civilibot.verify.objections import Objections
from civilibot.verify.sample_runs import SampleRun, try_run
from civilibot.verify.situations import find_dangling_lists, shrink, to_scenario_lines

_SLOW_RUNS = 8
"""How many runs of a procedure are done again in full, once they are past the quick limits."""


def find_gaps(book: Rulebook, runs: Sequence[SampleRun]) -> Objections:
    """One objection for each step that can fail, from the first run that shows it."""
    objections = Objections()
    reported: set[tuple[str, Place | None]] = set()
    slow_runs: Counter[tuple[str, bool]] = Counter()
    for run in runs:
        failure = run.summary.failure
        if not failure or failure.code == "too-many-outcomes" or _identify(failure) in reported:
            continue
        if run.summary.cut_short:
            slow_runs[run.procedure, run.advisory] += 1
            if slow_runs[run.procedure, run.advisory] > _SLOW_RUNS:
                continue
            failure = _run_in_full(run, run.facts)
        elif _looks_up_absent_item(book, run, failure):
            continue
        if failure and _identify(failure) not in reported:
            reported.add(_identify(failure))
            objections.add(_report_gap(book, run, failure), only_warn=run.advisory)
    return objections


def _identify(failure: Problem) -> tuple[str, Place | None]:
    """What two failures share if they are the same gap."""
    return failure.code, failure.place


def _run_in_full(run: SampleRun, facts: Facts) -> Problem | None:
    """How the run fails under the limits of `decide`. To have many outcomes is no fault."""
    failure = try_run(run.book, run.procedure, facts, quick=False).failure
    if failure and failure.code == "too-many-outcomes":
        return None
    return failure


def _looks_up_absent_item(book: Rulebook, run: SampleRun, failure: Problem) -> bool:
    """Whether the failing expression looks an item up, while an `id of` names none.

    An `id of` an empty list names nothing, and the rules are not to blame for that.
    """
    if failure.code != "run-failed" or not find_dangling_lists(book, run.facts):
        return False
    meanings = find_meanings(book)
    for node in walk(*book.procedures.values()):
        for expression in expressions_of(node):
            if expression.place == failure.place:
                parts = walk_through_names(expression.tree, meanings)
                if any(isinstance(part, ast.Subscript) for part in parts):
                    return True
    return False


def _report_gap(book: Rulebook, run: SampleRun, failure: Problem) -> Problem:
    """The failure, with the smallest situation found that leads to it."""

    def fails_alike(facts: Facts, quick: bool) -> bool:
        other = try_run(run.book, run.procedure, facts, quick).failure
        return other is not None and _identify(other) == _identify(failure)

    facts = shrink(book, run.facts, partial(fails_alike, quick=True))
    # Under the quick limits, a loop that is only long passes for one that does not end.
    if facts == run.facts or not fails_alike(facts, quick=False):
        facts = shrink(book, run.facts, partial(fails_alike, quick=False))
    small_failure = _run_in_full(run, facts) or failure
    scenario = to_scenario_lines("A gap in the rules", run.procedure, run.options, facts)
    details = ("it happens in this situation:", *scenario)
    return replace(failure, message=small_failure.message, details=details)
