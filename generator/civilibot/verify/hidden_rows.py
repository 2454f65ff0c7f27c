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
from civilibot.verify.objections import Objections
from civilibot.verify.sample_runs import SampleRun
from civilibot.verify.situations import shrink, to_scenario_lines


def find_shadowed_rows(book: Rulebook, runs: Sequence[SampleRun]) -> Objections:
    """Rows that no run takes, although they would be taken if they came first."""
    taken: set[NodeKey] = set()
    for run in runs:
        taken |= run.summary.rows_taken
    advisory_last = sorted(runs, key=lambda run: run.advisory)
    objections = Objections()
    for procedure, table in _list_first_match_tables(book):
        for row in table.rows[1:]:
            if key_of(row) in taken:
                continue
            untaken = _UntakenRow(procedure, table, row)
            witness = untaken.find_run_where_it_applies(advisory_last)
            if witness and untaken.list_rows_taken_instead(witness):
                objections.add(untaken.report(book, witness), only_warn=witness.advisory)
    return objections


def _list_first_match_tables(book: Rulebook) -> Iterator[tuple[Procedure, Table]]:
    """The tables that stop at the first row that applies."""
    for procedure in book.procedures.values():
        for node in walk(procedure):
            if isinstance(node, Table) and not node.every:
                yield procedure, node


class _UntakenRow:
    """A row that no run takes. It is hidden if it would be taken at the head of its table."""

    def __init__(self, procedure: Procedure, table: Table, row: Row) -> None:
        self.procedure = procedure
        self.table = table
        self.row = row
        self._reordered_books: dict[Rulebook, Rulebook] = {}

    def find_run_where_it_applies(self, runs: Sequence[SampleRun]) -> SampleRun | None:
        for run in runs:
            if key_of(self.table) in run.summary.nodes_met and self._applies_in(run):
                return run
        return None

    def list_rows_taken_instead(self, run: SampleRun) -> list[Row]:
        earlier_rows = self.table.rows[: self.table.rows.index(self.row)]
        return [row for row in earlier_rows if key_of(row) in run.summary.rows_taken]

    def report(self, book: Rulebook, run: SampleRun) -> Problem:
        def is_still_hidden(facts: Facts) -> bool:
            smaller = replace(run, facts=facts)
            return self._applies_in(smaller) and bool(self.list_rows_taken_instead(smaller))

        smallest = replace(run, facts=shrink(book, run.facts, is_still_hidden))
        hiding_row = self.list_rows_taken_instead(smallest)[0]
        message = (
            f"in {self.procedure.id}, the row `{describe_logic(self.row)}` never applies: "
            "an earlier one takes all its situations, "
            f"as `{describe_logic(hiding_row)}` (line {hiding_row.place.line}) does here"
        )
        scenario = to_scenario_lines("A hidden row", run.procedure, run.options, smallest.facts)
        return Problem(message, self.row.place, "shadowed-case", tuple(scenario))

    def _applies_in(self, run: SampleRun) -> bool:
        if run.book not in self._reordered_books:
            self._reordered_books[run.book] = _put_first(run.book, self.procedure.id, self.row)
        return key_of(self.row) in run.rerun(self._reordered_books[run.book]).rows_taken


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
