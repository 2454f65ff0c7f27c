"""The numbers and names that the rules compare each fact with."""

import ast
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from itertools import combinations
from typing import Any, TypeAlias

from civilibot.engine.evaluate import (
    MissingFact,
    NoValue,
    OutOfWork,
    Scope,
    WorkMeter,
    compile_expression,
)
from civilibot.rules.book import Rulebook
from civilibot.rules.model import Table
from civilibot.rules.types import Facts
from civilibot.rules.walk import expressions_of, walk
from civilibot.verify.meanings import Meanings, find_meanings, walk_through_names

Hints: TypeAlias = Mapping[str, Sequence[int | str]]
"""Values worth trying, by the last name of a fact: `size` for `town.size`."""

_CONSTANTS_MIXED = 6


def find_hints(book: Rulebook, samples: Sequence[Facts]) -> Hints:
    """The thresholds of each fact. `samples` serve to work out one that is a formula."""
    meanings = find_meanings(book)
    scopes = [Scope(book, facts, {}, WorkMeter()) for facts in samples]
    hints: dict[str, set[int | str]] = defaultdict(set)
    for side, compared_with in _list_comparisons(book, meanings, scopes):
        nearby = _list_nearby_values(compared_with)
        for part in walk_through_names(side, meanings):
            if isinstance(part, ast.Attribute):
                hints[part.attr].update(nearby)
            elif isinstance(part, ast.Name):
                hints[part.id].update(nearby)
    return {name: sorted(values, key=repr) for name, values in hints.items()}


def _list_comparisons(
    book: Rulebook, meanings: Meanings, scopes: Sequence[Scope]
) -> Iterator[tuple[ast.expr, list[Any]]]:
    """Each expression that the rules compare with something, and what they compare it with."""
    for node in walk(*book.procedures.values(), *book.values.values()):
        if isinstance(node, Table) and node.subject:
            for row in node.rows:
                yield node.subject.tree, list(row.values)
        for expression in expressions_of(node):
            for part in ast.walk(expression.tree):
                if isinstance(part, ast.Compare):
                    constants = _list_constants(part, meanings)
                    right = part.comparators[0]
                    yield part.left, constants + _evaluate_in_each(right, scopes)
                    yield right, constants + _evaluate_in_each(part.left, scopes)
                elif isinstance(part, ast.BinOp) and isinstance(part.op, ast.FloorDiv):
                    yield part.right, [0, *_list_constants(part.right, meanings)]


def _list_constants(tree: ast.expr, meanings: Meanings) -> list[Any]:
    """The constants of an expression, with their sums, differences, products and quotients.

    `3 * gold > 50` turns near 50 // 3.
    """
    parts = walk_through_names(tree, meanings)
    constants: list[Any] = [part.value for part in parts if isinstance(part, ast.Constant)]
    positive = sorted({value for value in constants if type(value) is int and value > 0})
    for small, large in combinations(positive[-_CONSTANTS_MIXED:], 2):
        constants += [large + small, large - small, large * small, large // small]
    return constants


def _evaluate_in_each(tree: ast.expr, scopes: Sequence[Scope]) -> list[Any]:
    values = []
    for scope in scopes:
        # An expression that reads a candidate has no value outside its step.
        with suppress(MissingFact, NoValue, OutOfWork):
            values.append(compile_expression(tree)(scope))
    return values


def _list_nearby_values(values: Sequence[Any]) -> list[int | str]:
    """The names among these values, and each number with its two neighbours."""
    nearby: list[int | str] = []
    for value in values:
        if isinstance(value, list):
            nearby += _list_nearby_values(value)
        elif type(value) is int:  # Not a boolean, which is an int too.
            nearby += [value - 1, value, value + 1]
        elif isinstance(value, str):
            nearby.append(value)
    return nearby
