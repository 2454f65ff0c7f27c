"""The numbers and names that the rules compare each fact with."""

import ast
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from itertools import combinations
from typing import Any

from civilibot.engine.evaluate import (
    MissingFact,
    NoValue,
    OutOfWork,
    Scope,
    WorkMeter,
    compile_expression,
)
from civilibot.rules.book import Rulebook
from civilibot.rules.model import AnyNode, Call, Procedure, Table
from civilibot.rules.types import Facts
from civilibot.rules.walk import expressions_of, walk

Hints = Mapping[str, Sequence[int | str]]
"""By the last name of a fact: `size` for `town.size`."""

Meanings = Mapping[str, Sequence[ast.expr]]
"""What each named value, and each thing that a procedure takes, may stand for."""

_CONSTANTS_MIXED = 6


def find_hints(book: Rulebook, samples: Sequence[Facts]) -> Hints:
    """`samples` serve to work out a threshold that is a formula."""
    nodes = list(walk(*book.procedures.values(), *book.values.values()))
    meanings = _meanings(book, nodes)
    scopes = [Scope(book, facts, {}, WorkMeter()) for facts in samples]
    found: dict[str, set[int | str]] = defaultdict(set)
    for side, others in _compared(nodes, meanings, scopes):
        for part in _spelt_out(side, meanings):
            if name := getattr(part, "attr", None) or getattr(part, "id", None):
                found[name].update(_around(others))
    return {name: sorted(values, key=repr) for name, values in found.items()}


def _meanings(book: Rulebook, nodes: Sequence[AnyNode]) -> Meanings:
    found = {name: [value.expression.tree] for name, value in book.values.items()}
    for node in nodes:
        if isinstance(node, Call | Procedure):
            for name, held in (node.arguments if isinstance(node, Call) else node.takes).items():
                found.setdefault(name, []).append(held.tree)
    return found


def _compared(
    nodes: Sequence[AnyNode], meanings: Meanings, scopes: Sequence[Scope]
) -> Iterator[tuple[ast.expr, list[Any]]]:
    for node in nodes:
        if isinstance(node, Table) and node.subject:
            yield node.subject.tree, [value for row in node.rows for value in row.values]
        for part in (part for held in expressions_of(node) for part in ast.walk(held.tree)):
            if isinstance(part, ast.Compare):
                left, right, written = part.left, part.comparators[0], _constants(part, meanings)
                yield left, [*written, *_values(right, scopes)]
                yield right, [*written, *_values(left, scopes)]
            elif isinstance(part, ast.BinOp) and isinstance(part.op, ast.FloorDiv):
                yield part.right, [0, *_constants(part.right, meanings)]


def _constants(tree: ast.expr, meanings: Meanings) -> list[Any]:
    """With their sums, differences and quotients: `3 * gold > 50` turns near 50 // 3."""
    written = [part.value for part in _spelt_out(tree, meanings) if isinstance(part, ast.Constant)]
    numbers = sorted({value for value in written if type(value) is int and value > 0})
    pairs = combinations(numbers[-_CONSTANTS_MIXED:], 2)
    return [*written, *([b + a, b - a, b * a, b // a] for a, b in pairs)]


def _values(tree: ast.expr, scopes: Sequence[Scope]) -> Iterator[Any]:
    for scope in scopes:
        # A side that reads a candidate has no value outside its step.
        with suppress(MissingFact, NoValue, OutOfWork):
            yield compile_expression(tree)(scope)


def _spelt_out(tree: ast.expr, meanings: Meanings) -> Iterator[ast.AST]:
    seen, waiting = set(), [tree]
    while waiting:
        for part in ast.walk(waiting.pop()):
            yield part
            if isinstance(part, ast.Name) and part.id not in seen:
                seen.add(part.id)
                waiting += meanings.get(part.id, ())


def _around(value: Any) -> list[int | str]:
    if isinstance(value, list):
        return [near for item in value for near in _around(item)]
    if type(value) is int:
        return [value - 1, value, value + 1]
    return [value] if isinstance(value, str) else []
