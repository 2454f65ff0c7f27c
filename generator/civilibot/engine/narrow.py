"""Narrowing the rules to a known fact: settled questions and dead branches go."""

import ast
from collections.abc import Iterable
from dataclasses import replace
from typing import Any

from civilibot.engine.evaluate import (
    MissingFact,
    NoValue,
    OutOfWork,
    Scope,
    WorkMeter,
    compile_expression,
)
from civilibot.engine.update import with_fact
from civilibot.rules.book import Rulebook
from civilibot.rules.model import (
    AnyNode,
    Choice,
    Clause,
    Condition,
    Loop,
    Question,
    Row,
    Table,
)
from civilibot.rules.walk import rewrite_nodes


def narrow_to_fact(book: Rulebook, fact: str, value: Any) -> Rulebook:
    """Rules that decide as `book` does whenever the fact has this value and no step changes it."""
    known = with_fact(book.known, fact, value)
    narrower = _Narrower(Scope(book, known, {}, WorkMeter()))
    procedures = {
        name: rewrite_nodes(held, narrower.step) for name, held in book.procedures.items()
    }
    return replace(book, procedures=procedures, known=known)


class _Narrower:
    def __init__(self, scope: Scope) -> None:
        self.scope = scope

    def step(self, node: AnyNode) -> Iterable[AnyNode]:
        match node:
            case Question():
                left = self._condition(node.condition)
                if isinstance(left, bool):
                    return node.then if left else node.otherwise
                return [replace(node, condition=left)] if node.then or node.otherwise else []
            case Table():
                return self._table(node)
            case Choice():
                return self._choice(node)
            case Loop() if self._known(node.expression.tree) in (0, []):
                return []
        return [node]

    def _table(self, table: Table) -> Iterable[AnyNode]:
        value = self._known(table.subject.tree) if table.subject else None
        rows, otherwise = [], table.otherwise
        for row in table.rows:
            left = self._row(row, value)
            if left is True and not table.every:
                otherwise = row.then
                break
            if left:
                rows.append(replace(row, condition=None, text={}) if left is True else left)
        if not rows and (table.every or otherwise is not None):
            return otherwise or ()
        subject = table.subject if value is None else None
        return [replace(table, subject=subject, rows=tuple(rows), otherwise=otherwise)]

    def _row(self, row: Row, value: Any) -> Row | bool:
        if row.condition:
            left = self._condition(row.condition)
            return left if isinstance(left, bool) else replace(row, condition=left)
        return row if value is None else value in row.values

    def _choice(self, choice: Choice) -> Iterable[AnyNode]:
        answers = {clause: self._truth(clause.expression.tree) for clause in choice.must}
        if False in answers.values():
            return choice.otherwise
        must = tuple(clause for clause in choice.must if answers[clause] is None)
        # A priority that is the same for every candidate tells none apart.
        prefer = tuple(p for p in choice.prefer if self._truth(p.expression.tree) is None)
        return [replace(choice, must=must, prefer=prefer)]

    def _condition(self, condition: Condition) -> Condition | bool:
        if isinstance(condition, Clause):
            truth = self._truth(condition.expression.tree)
            return condition if truth is None else truth
        decisive = condition.kind == "any"
        parts = [self._condition(part) for part in condition.parts]
        if decisive in parts:
            return decisive
        left = tuple(part for part in parts if not isinstance(part, bool))
        if len(left) == 1:
            return replace(left[0], rulings=(*left[0].rulings, *condition.rulings))
        return replace(condition, parts=left) if left else not decisive

    def _truth(self, tree: ast.expr) -> bool | None:
        """True, False, or None where it depends on more than the known facts."""
        match tree:
            case ast.UnaryOp(op=ast.Not()):
                inner = self._truth(tree.operand)
                return None if inner is None else not inner
            case ast.BoolOp():
                decisive = isinstance(tree.op, ast.Or)
                parts = [self._truth(part) for part in tree.values]
                return decisive if decisive in parts else None if None in parts else not decisive
        value = self._known(tree)
        return None if value is None else bool(value)

    def _known(self, tree: ast.expr) -> Any:
        try:
            return compile_expression(tree)(self.scope)
        except (MissingFact, NoValue, OutOfWork):
            return None
