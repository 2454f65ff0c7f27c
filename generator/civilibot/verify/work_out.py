"""Working out an expression where the facts that it reads may not all be known."""

import ast
import operator
from collections.abc import Callable, Mapping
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
from civilibot.rules.types import Facts

COMPARISONS: dict[type, Callable[[Any, Any], bool]] = {
    ast.Eq: operator.eq,
    ast.NotEq: operator.ne,
    ast.Lt: operator.lt,
    ast.LtE: operator.le,
    ast.Gt: operator.gt,
    ast.GtE: operator.ge,
    ast.In: lambda item, items: item in items,
    ast.NotIn: lambda item, items: item not in items,
}


def work_out(
    book: Rulebook, tree: ast.expr, facts: Facts, names: Mapping[str, Any] | None = None
) -> Any:
    """The value of an expression, or None if these facts and names do not give it one."""
    try:
        return compile_expression(tree)(Scope(book, facts, names or {}, WorkMeter()))
    except (MissingFact, NoValue, OutOfWork, RecursionError):
        return None
