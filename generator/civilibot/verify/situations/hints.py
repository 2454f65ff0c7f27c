"""The numbers and names that the rules compare each fact with."""

import ast
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from typing import Any

from civilibot.engine.evaluate import Meter, MissingFact, OutOfWork, Scope, Stuck, compiled
from civilibot.rules.book import Rulebook
from civilibot.rules.expressions import FUNCTIONS
from civilibot.rules.model import Table
from civilibot.rules.types import Facts
from civilibot.rules.walk import expressions, walk

Hints = Mapping[str, Sequence[int | str]]
"""By the last name of a fact: `size` for `town.size`."""


def find_hints(book: Rulebook, samples: Sequence[Facts]) -> Hints:
    """`samples` serve to work out a threshold that is a formula."""
    found: dict[str, set[int | str]] = defaultdict(set)
    for side, others in _compared(book, samples):
        for name in _names(book, side):
            found[name].update(near for other in others for near in _around(other))
    return {name: sorted(values, key=repr) for name, values in found.items()}


def _compared(book: Rulebook, samples: Sequence[Facts]) -> Iterator[tuple[ast.expr, list[Any]]]:
    for node in walk(*book.procedures.values(), *book.values.values()):
        if isinstance(node, Table) and node.subject:
            yield node.subject.tree, [value for row in node.rows for value in row.values]
        for part in (part for held in expressions(node) for part in ast.walk(held.tree)):
            if isinstance(part, ast.Compare):
                left, right = part.left, part.comparators[0]
                written = [one.value for one in ast.walk(part) if isinstance(one, ast.Constant)]
                yield left, [*written, *_values(book, right, samples)]
                yield right, [*written, *_values(book, left, samples)]


def _values(book: Rulebook, tree: ast.expr, samples: Sequence[Facts]) -> Iterator[Any]:
    for facts in samples:
        # A side that reads a candidate has no value outside its step.
        with suppress(MissingFact, Stuck, OutOfWork):
            yield compiled(tree)(Scope(book, facts, {}, Meter()))


def _names(book: Rulebook, tree: ast.expr) -> set[str]:
    found: set[str] = set()
    waiting = [tree]
    while waiting:
        for part in ast.walk(waiting.pop()):
            name = getattr(part, "attr", None) or getattr(part, "id", None)
            if name and name not in found and name not in FUNCTIONS:
                found.add(name)
                waiting += [book.values[name].expression.tree] if name in book.values else []
    return found


def _around(value: Any) -> list[int | str]:
    if isinstance(value, list):
        return [near for item in value for near in _around(item)]
    if type(value) is int:
        return [value - 1, value, value + 1]
    return [value] if isinstance(value, str) else []
