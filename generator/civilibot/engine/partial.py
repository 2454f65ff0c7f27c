"""Working out what can be, of an expression some of whose facts are not known."""

import ast
from typing import Any, NoReturn

from civilibot.engine.compiler import compile_expression
from civilibot.engine.scope import MissingFact, NoValue, OutOfWork, Scope


class _UnknownItem(dict[str, Any]):
    """An item that can be counted. Any other use of it meets a missing fact."""

    def _refuse(self, *_: object) -> NoReturn:
        raise MissingFact("an item")

    __eq__ = __ne__ = __lt__ = __le__ = __gt__ = __ge__ = __bool__ = __neg__ = _refuse
    __add__ = __radd__ = __sub__ = __rsub__ = __mul__ = __rmul__ = _refuse
    __floordiv__ = __rfloordiv__ = __hash__ = _refuse  # type: ignore[assignment]


def unknown_items(count: int) -> list[Any]:
    """A list of which only the length is known."""
    return [_UnknownItem() for _ in range(count)]


def known_value(tree: ast.expr, scope: Scope) -> Any:
    """The value, or None where the facts at hand do not give one."""
    try:
        value = compile_expression(tree)(scope)
    except (MissingFact, NoValue, OutOfWork):
        return None
    return None if isinstance(value, _UnknownItem) else value


def known_truth(tree: ast.expr, scope: Scope) -> bool | None:
    """True, False, or None where it depends on more than the facts at hand."""
    match tree:
        case ast.UnaryOp(op=ast.Not()):
            truth = known_truth(tree.operand, scope)
            return None if truth is None else not truth
        case ast.BoolOp():
            decisive = isinstance(tree.op, ast.Or)
            truths = [known_truth(part, scope) for part in tree.values]
            if decisive in truths:
                return decisive
            return None if None in truths else not decisive
        case ast.Compare(ops=[ast.In() | ast.NotIn() as operator], comparators=[items]):
            # Whatever is looked for, an empty list does not hold it.
            if known_value(items, scope) == []:
                return isinstance(operator, ast.NotIn)
    value = known_value(tree, scope)
    return None if value is None else bool(value)
