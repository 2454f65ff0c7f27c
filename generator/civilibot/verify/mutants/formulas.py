"""Small changes to one expression."""

import ast
from collections.abc import Iterator
from copy import copy
from dataclasses import replace
from typing import Any

from civilibot.rules.expressions import TRUTHS, Expression
from civilibot.rules.types import Boolean, Number

_OPPOSITES: dict[type, type] = {
    **{ast.Eq: ast.NotEq, ast.NotEq: ast.Eq, ast.In: ast.NotIn, ast.NotIn: ast.In},
    **{ast.And: ast.Or, ast.Or: ast.And, ast.Add: ast.Sub, ast.Sub: ast.Add},
    **{ast.Mult: ast.Add, ast.FloorDiv: ast.Mult},
}
# The sign that moves the boundary by one, and the shift that moves it the other way.
_BOUNDARIES: dict[type, tuple[type, int]] = {
    ast.Lt: (ast.LtE, -1),
    ast.LtE: (ast.Lt, 1),
    ast.Gt: (ast.GtE, 1),
    ast.GtE: (ast.Gt, -1),
}
_PAIRS = {"min": "max", "any": "all", "first": "last"}
_FUNCTIONS = {**_PAIRS, **{other: one for one, other in _PAIRS.items()}}


def changed(expression: Expression, shift: bool = True) -> Iterator[Expression]:
    """Without `shift`, the whole is not put off by one: a ranking would come out the same."""
    tree = expression.tree
    trees = list(_anywhere(tree))
    if isinstance(expression.type, Boolean):
        trees.append(_negated(tree))
    elif isinstance(expression.type, Number) and shift:
        trees += [_shifted(tree, 1), _shifted(tree, -1)]
    for new in {ast.unparse(new): new for new in trees}.values():
        yield replace(expression, tree=new)


def _anywhere(tree: Any) -> Iterator[Any]:
    yield from _here(tree)
    for name, held in ast.iter_fields(tree):
        for index, part in enumerate(held if isinstance(held, list) else [held]):
            if isinstance(part, ast.AST) and not _is_boundary(tree, part):
                for new in _anywhere(part):
                    yield _with(tree, **{name: _spliced(held, index, new)})


def _here(tree: ast.AST) -> Iterator[ast.AST]:
    match tree:
        case ast.Constant(value=bool()):
            yield _negated(tree)
        case ast.Name(id=name) if name in TRUTHS:
            yield _negated(tree)
        case ast.Constant(value=int()):
            yield from (_shifted(tree, 1), _shifted(tree, -1))
        case ast.Compare(ops=[sign], comparators=[right]) if type(sign) in _BOUNDARIES:
            other, shift = _BOUNDARIES[type(sign)]
            yield _with(tree, ops=[other()])
            yield _with(tree, comparators=[_shifted(right, shift)])
        case ast.Compare() | ast.UnaryOp(op=ast.Not()):
            yield _negated(tree)
        case ast.BinOp(op=sign):
            yield _with(tree, op=_OPPOSITES[type(sign)]())
        case ast.Call(func=ast.Name(id=name)) if name in _FUNCTIONS:
            yield _with(tree, func=ast.Name(_FUNCTIONS[name]))
        case ast.IfExp():
            yield _with(tree, test=_negated(tree.test))
        case _:
            yield from _shortened(tree)


def _shortened(tree: ast.AST) -> Iterator[ast.AST]:
    match tree:
        case ast.BoolOp():
            yield _with(tree, op=_OPPOSITES[type(tree.op)]())
            for left in _less_one(tree.values):
                yield _with(tree, values=left) if left[1:] else left[0]
        case ast.comprehension():
            yield from (_with(tree, ifs=left) for left in _less_one(tree.ifs))
        case ast.List() | ast.Tuple():
            yield from (_with(tree, elts=left) for left in _less_one(tree.elts) if left)


def _is_boundary(tree: ast.AST, part: ast.AST) -> bool:
    """Whether this is the 3 of `x > 3`, which the comparison's own changes already move."""
    ordering = isinstance(tree, ast.Compare) and type(tree.ops[0]) in _BOUNDARIES
    return ordering and isinstance(part, ast.Constant)


def _negated(tree: Any) -> Any:
    match tree:
        case ast.UnaryOp(op=ast.Not()):
            return tree.operand
        case ast.Compare(ops=[sign]) if type(sign) in _OPPOSITES:
            return _with(tree, ops=[_OPPOSITES[type(sign)]()])
    return ast.UnaryOp(ast.Not(), tree)


def _shifted(tree: ast.expr, by: int) -> ast.expr:
    match tree:
        case ast.Constant(value=int(number)):
            return ast.Constant(number + by)
        case ast.BinOp(op=ast.Add() | ast.Sub(), right=ast.Constant(value=int(number))):
            moved = number + by if isinstance(tree.op, ast.Add) else number - by
            return ast.BinOp(tree.left, tree.op, ast.Constant(moved))
    return ast.BinOp(tree, ast.Add() if by > 0 else ast.Sub(), ast.Constant(1))


def _less_one(items: list[ast.expr]) -> list[list[ast.expr]]:
    return [items[:index] + items[index + 1 :] for index in range(len(items))]


def _spliced(held: Any, index: int, new: ast.AST) -> Any:
    return [*held[:index], new, *held[index + 1 :]] if isinstance(held, list) else new


def _with(tree: Any, **fields: Any) -> Any:
    new = copy(tree)
    vars(new).update(fields)
    return new
