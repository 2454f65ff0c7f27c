"""Rows of a table that an earlier row hides."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from civilibot.rules.book import Rulebook
from civilibot.rules.errors import Problem
from civilibot.rules.model import AnyNode, Procedure, Row, Table
from civilibot.rules.types import Facts
from civilibot.rules.walk import rewrite_nodes, walk
from civilibot.verify.logic import describe_logic
from civilibot.verify.node_keys import NodeKey, key_of
from civilibot.verify.sample_runs import SampleRun, try_run
from civilibot.verify.situations import shrink, to_scenario_lines


def find_shadowed_rows(book: Rulebook, runs: Sequence[SampleRun]) -> list[Problem]:
    """Rows that no run takes, although they would be taken if they came first."""
    taken: set[NodeKey] = set()
    for run in runs:
        taken |= run.summary.rows_taken
    findings = []
    for procedure, table in _list_first_match_tables(book):
        for row in table.rows[1:]:
            if key_of(row) in taken:
                continue
            finding = _check_untaken_row(book, runs, procedure, table, row)
            if finding:
                findings.append(finding)
    return findings


def _list_first_match_tables(book: Rulebook) -> Iterator[tuple[Procedure, Table]]:
    """The tables that stop at the first row that applies."""
    for procedure in book.procedures.values():
        for node in walk(procedure):
            if isinstance(node, Table) and not node.every:
                yield procedure, node


def _check_untaken_row(
    book: Rulebook, runs: Sequence[SampleRun], procedure: Procedure, table: Table, row: Row
) -> Problem | None:
    switched_books = {run.book for run in runs}
    reordered = {switched: _put_first(switched, procedure.id, row) for switched in switched_books}
    earlier_rows = table.rows[: table.rows.index(row)]

    def row_applies(run: SampleRun, facts: Facts) -> bool:
        return key_of(row) in try_run(reordered[run.book], run.procedure, facts).rows_taken

    def list_rows_taken_instead(run: SampleRun, facts: Facts) -> list[Row]:
        taken = try_run(run.book, run.procedure, facts).rows_taken
        return [earlier for earlier in earlier_rows if key_of(earlier) in taken]

    for run in runs:
        if key_of(table) in run.summary.nodes_met and row_applies(run, run.facts):
            break
    else:
        return None

    def is_hidden(facts: Facts) -> bool:
        return row_applies(run, facts) and bool(list_rows_taken_instead(run, facts))

    if not is_hidden(run.facts):
        return None
    facts = shrink(book, run.facts, is_hidden)
    hiding_row = list_rows_taken_instead(run, facts)[0]
    message = (
        f"in {procedure.id}, the row `{describe_logic(row)}` never applies: "
        "an earlier one takes all its situations, "
        f"as `{describe_logic(hiding_row)}` (line {hiding_row.place.line}) does here"
    )
    scenario = to_scenario_lines("A hidden row", run.procedure, run.options, facts)
    return Problem(message, row.place, "shadowed-case", tuple(scenario))


def _put_first(book: Rulebook, procedure: str, row: Row) -> Rulebook:
    """The rules with this row moved to the head of its table."""

    def reorder(node: AnyNode) -> list[AnyNode]:
        if not isinstance(node, Table):
            return [node]
        moved = [other for other in node.rows if key_of(other) == key_of(row)]
        rest = [other for other in node.rows if key_of(other) != key_of(row)]
        return [replace(node, rows=(*moved, *rest))]

    changed = rewrite_nodes(book.procedures[procedure], reorder)
    return replace(book, procedures={**book.procedures, procedure: changed})
