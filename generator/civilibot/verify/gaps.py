"""Situations in which the rules give no answer, and rows that an earlier one hides."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial

from civilibot.rules.book import Rulebook
from civilibot.rules.errors import Place, Problem
from civilibot.rules.model import AnyNode, Procedure, Row, Table
from civilibot.rules.types import Facts
from civilibot.rules.walk import rewrite_nodes, walk
from civilibot.verify.coverage import key_of
from civilibot.verify.logic import describe_logic
from civilibot.verify.sample_runs import Trial, try_run
from civilibot.verify.situations import as_scenario, dangling, shrink

_SLOW_RUNS = 8
"""How many runs of a procedure are done again in full, once they are past the quick limits."""


def failing_runs(book: Rulebook, trials: Sequence[Trial]) -> list[Problem]:
    """One finding for each step that can fail, from the first trial that shows it."""
    found: dict[tuple[str, Place | None], Problem] = {}
    slow: Counter[str] = Counter()
    for trial in trials:
        failure = trial.ran.failure
        if not failure or failure.code == "too-many-outcomes" or _spot(failure) in found:
            continue
        if trial.ran.cut_short:
            slow[trial.procedure] += 1
            failure = _in_full(trial, trial.facts) if slow[trial.procedure] <= _SLOW_RUNS else None
        elif failure.code == "run-failed" and _leans_on_absent_item(book, trial, failure):
            continue
        if failure and _spot(failure) not in found:
            found[_spot(failure)] = _report(book, trial, failure)
    return list(found.values())


def _spot(failure: Problem) -> tuple[str, Place | None]:
    return failure.code, failure.place


def _in_full(trial: Trial, facts: Facts) -> Problem | None:
    failure = try_run(trial.book, trial.procedure, facts, quick=False).failure
    return None if failure and failure.code == "too-many-outcomes" else failure


def _leans_on_absent_item(book: Rulebook, trial: Trial, failure: Problem) -> bool:
    """An `id of` an empty list names nothing, and the rules are not to blame for looking it up."""
    return bool(dangling(book, trial.facts)) and "has the id" in failure.message


def _report(book: Rulebook, trial: Trial, failure: Problem) -> Problem:
    def fails(facts: Facts, quick: bool) -> bool:
        again = try_run(trial.book, trial.procedure, facts, quick).failure
        return again is not None and _spot(again) == _spot(failure)

    # Under the quick limits, a loop that is only long passes for one that does not end.
    facts = shrink(book, trial.facts, partial(fails, quick=True))
    if facts == trial.facts or not fails(facts, quick=False):
        facts = shrink(book, trial.facts, partial(fails, quick=False))
    message = (_in_full(trial, facts) or failure).message
    pasted = as_scenario("A gap in the rules", trial.procedure, trial.options, facts)
    return replace(failure, message=message, details=("it happens in this situation:", *pasted))


def shadowed_rows(book: Rulebook, trials: Sequence[Trial]) -> Iterator[Problem]:
    """Rows that no trial takes, although they would be taken if they came first."""
    taken = frozenset().union(*(trial.ran.taken for trial in trials))
    for procedure in book.procedures.values():
        for table in walk(procedure):
            if isinstance(table, Table) and not table.every:
                for row in table.rows[1:]:
                    if key_of(row) not in taken:
                        yield from _shadowed(book, trials, procedure, table, row)


def _shadowed(
    book: Rulebook, trials: Sequence[Trial], procedure: Procedure, table: Table, row: Row
) -> Iterator[Problem]:
    moved = {one: _put_first(one, procedure.id, row) for one in {t.book for t in trials}}

    def fits(trial: Trial, facts: Facts) -> bool:
        return key_of(row) in try_run(moved[trial.book], trial.procedure, facts).taken

    meeting = (trial for trial in trials if key_of(table) in trial.ran.met)
    trial = next((trial for trial in meeting if fits(trial, trial.facts)), None)
    if trial is None:
        return

    def takers(facts: Facts) -> list[Row]:
        taken = try_run(trial.book, trial.procedure, facts).taken
        return [one for one in table.rows[: table.rows.index(row)] if key_of(one) in taken]

    if takers(trial.facts):
        facts = shrink(book, trial.facts, lambda less: fits(trial, less) and bool(takers(less)))
        first = takers(facts)[0]
        message = (
            f"in {procedure.id}, the row `{describe_logic(row)}` never applies: "
            "an earlier one takes all its situations, "
            f"as `{describe_logic(first)}` (line {first.place.line}) does here"
        )
        pasted = as_scenario("A hidden row", trial.procedure, trial.options, facts)
        yield Problem(message, row.place, "shadowed-case", tuple(pasted))


def _put_first(book: Rulebook, procedure: str, row: Row) -> Rulebook:
    def change(node: AnyNode) -> list[AnyNode]:
        if not isinstance(node, Table):
            return [node]
        rows = sorted(node.rows, key=lambda one: key_of(one) != key_of(row))
        return [replace(node, rows=tuple(rows))]

    changed = rewrite_nodes(book.procedures[procedure], change)
    return replace(book, procedures={**book.procedures, procedure: changed})
