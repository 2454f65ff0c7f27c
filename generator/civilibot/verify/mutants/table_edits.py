"""The small changes that are tried on a table and its rows."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from civilibot.rules.model import AnyNode, Note, Row, Steps, Table
from civilibot.rules.types import Number
from civilibot.rules.walk import walk
from civilibot.verify.logic import describe_logic
from civilibot.verify.mutants.formulas import mutate_expression
from civilibot.verify.mutants.node_edit import (
    NodeEdit,
    change_fields,
    list_neighbours,
    swap_lines,
    with_lines_swapped,
)
from civilibot.verify.node_keys import key_of
from civilibot.verify.situations.number_bounds import bounds_of


def list_table_edits(table: Table) -> Iterator[NodeEdit]:
    if table.dice:
        # To trade the steps of two rows of the same width would change nothing.
        yield from _widen_rows(table, table.dice.type)
        return
    if table.subject:
        for mutated in mutate_expression(table.subject, shift_whole=False):
            yield change_fields(table, mutated.place, subject=mutated)
    yield from _swap_rows(table)
    if table.subject and isinstance(table.subject.type, Number):
        yield from _widen_rows(table, table.subject.type)


def list_row_edits(row: Row) -> Iterator[NodeEdit]:
    """The row less one of its values."""
    if row.is_open:
        yield from _shorten_open_row(row)
        return
    if len(row.values) < 2:
        return
    for dropped in row.values:
        # A range is wrong at its ends, if at all.
        if not _is_inside_range(dropped, row):
            values = tuple(value for value in row.values if value != dropped)
            yield change_fields(row, row.place, values=values)._replace(rows_concerned=(row,))


def _shorten_open_row(row: Row) -> Iterator[NodeEdit]:
    """13+ becomes 14+."""
    for is_open, end, step in ((row.open_above, max, 1), (row.open_below, min, -1)):
        if is_open:
            bound = end(row.values)
            values = tuple(value + step if value == bound else value for value in row.values)
            yield change_fields(row, row.place, values=values)._replace(rows_concerned=(row,))


def _is_inside_range(value: Any, row: Row) -> bool:
    return type(value) is int and value - 1 in row.values and value + 1 in row.values


def _widen_rows(table: Table, subject: Number) -> Iterator[NodeEdit]:
    """Each row with one more number, taken from a later row or the `else` that does otherwise."""
    low, high = bounds_of(subject)
    has_only_plain_rows = not any(row.only or row.condition for row in table.rows)
    for count, row in enumerate(table.rows, 1):
        neighbours = {value - 1 for value in row.values} | {value + 1 for value in row.values}
        for number in sorted(neighbours):
            if any(earlier.lists(number) for earlier in table.rows[:count]):
                continue
            later_rows = tuple(other for other in table.rows if other.lists(number))
            steps = later_rows[0].then if later_rows else table.otherwise
            if not low <= number <= high or steps is None or _do_the_same(steps, row.then):
                continue
            edit = change_fields(row, row.place, values=tuple(sorted((*row.values, number))))
            # Where no option and no condition can come between, it is that row which loses it.
            if len(later_rows) == 1 and has_only_plain_rows:
                edit = edit._replace(rows_concerned=later_rows)
            yield edit


def _swap_rows(table: Table) -> Iterator[NodeEdit]:
    for first, second in list_neighbours(table.rows):
        if _do_the_same(first.then, second.then):
            continue
        # Rows for distinct values can stand in any order, so they trade their steps instead.
        if first.values and second.values and not table.every:
            yield _trade_steps(table, first, second)
        else:
            yield _trade_places(table, first, second)


def _do_the_same(first: Steps, second: Steps) -> bool:
    return _list_logic(first) == _list_logic(second)


def _list_logic(steps: Steps) -> list[str]:
    return [describe_logic(node) for node in walk(*steps) if not isinstance(node, Note)]


def _trade_places(table: Table, first: Row, second: Row) -> NodeEdit:
    def apply(current: Table) -> list[AnyNode]:
        return [replace(current, rows=with_lines_swapped(current.rows, first, second))]

    return swap_lines(table, first, second, apply)._replace(rows_concerned=(first, second))


def _trade_steps(table: Table, first: Row, second: Row) -> NodeEdit:
    def apply(current: Table) -> list[AnyNode]:
        steps = {key_of(row): row.then for row in current.rows}
        if key_of(first) not in steps or key_of(second) not in steps:
            return [current]
        traded = steps | {
            key_of(first): steps[key_of(second)],
            key_of(second): steps[key_of(first)],
        }
        rows = tuple(replace(row, then=traded[key_of(row)]) for row in current.rows)
        return [replace(current, rows=rows)]

    before = f"{describe_logic(first)}, then {describe_logic(second)}"
    after = "(their steps swapped)"
    return NodeEdit(table, first.place, before, after, apply, rows_concerned=(first, second))
