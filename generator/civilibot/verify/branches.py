"""The branches of a step, each with the condition under which it is taken, as an expression."""

import ast
from collections.abc import Iterator, Sequence
from typing import NamedTuple, assert_never

from civilibot.rules.model import (
    Action,
    Call,
    Choice,
    Clause,
    Condition,
    Loop,
    Note,
    Question,
    Row,
    Step,
    Steps,
    Table,
    Update,
)

_TRUE = ast.Constant(True)


class NamedItem(NamedTuple):
    """A name that stands for one item of the list `source`."""

    name: str
    source: ast.expr


class StepBranch(NamedTuple):
    """Steps that are run when `condition` holds. It may read the `item` that the step names."""

    steps: Steps
    condition: ast.expr
    refused: tuple[ast.expr, ...] = ()
    """For a row or an `else`, what says that each earlier row did not apply."""
    item: NamedItem | None = None


def list_branches(step: Step) -> list[StepBranch]:
    """The branches of a step whose options are settled. A table has one for each row, in order."""
    match step:
        case Question():
            condition = to_expression(step.condition)
            return [StepBranch(step.then, condition), StepBranch(step.otherwise, negate(condition))]
        case Table():
            return list(_list_table_branches(step))
        case Choice():
            requirements = all_of([clause.expression.tree for clause in step.must])
            item = NamedItem(step.name, step.source.tree)
            return [
                StepBranch(step.then, requirements, item=item),
                StepBranch(step.otherwise, _TRUE),
            ]
        case Loop():
            return [_make_loop_branch(step)]
        case Action() | Call() | Update() | Note():
            return []
        case _:
            assert_never(step)


def _list_table_branches(table: Table) -> Iterator[StepBranch]:
    refused: tuple[ast.expr, ...] = ()
    for row in table.rows:
        condition = _make_row_condition(table, row)
        yield StepBranch(row.then, condition, refused)
        if not table.every:
            refused += (negate(condition),)
    if not table.every:
        yield StepBranch(table.otherwise or (), _TRUE, refused)


def _make_row_condition(table: Table, row: Row) -> ast.expr:
    if row.condition:
        return to_expression(row.condition)
    if not row.values:
        return _TRUE
    # A die stands as a name that no fact has, so its value is never known.
    subject = table.subject.tree if table.subject else ast.Name(f"die at {table.place[:3]}")
    values = [ast.Constant(value) for value in row.values]
    return compare(subject, ast.In(), ast.List(list(values)))


def _make_loop_branch(loop: Loop) -> StepBranch:
    tree = loop.expression.tree
    match loop.kind:
        case "for_each":
            return StepBranch(loop.steps, _TRUE, item=NamedItem(loop.name or "", tree))
        case "repeat":
            return StepBranch(loop.steps, compare(tree, ast.Gt(), ast.Constant(0)))
        case "while":
            return StepBranch(loop.steps, tree)
        case _:
            assert_never(loop.kind)


def to_expression(condition: Condition) -> ast.expr:
    if isinstance(condition, Clause):
        return condition.expression.tree
    parts = [to_expression(part) for part in condition.parts]
    return ast.BoolOp(ast.And() if condition.kind == "all" else ast.Or(), parts)


def all_of(conditions: Sequence[ast.expr]) -> ast.expr:
    return ast.BoolOp(ast.And(), list(conditions)) if conditions else _TRUE


def negate(condition: ast.expr) -> ast.expr:
    return ast.UnaryOp(ast.Not(), condition)


def compare(left: ast.expr, operator: ast.cmpop, right: ast.expr) -> ast.expr:
    return ast.Compare(left, [operator], [right])
