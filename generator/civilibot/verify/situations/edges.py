"""The edges of an expression: the places where one more or one less changes what it gives."""

import ast
from collections.abc import Iterator
from itertools import combinations
from typing import TypeAlias

from civilibot.rules.book import Rulebook
from civilibot.verify.branches import NamedItem, compare, negate

Aim: TypeAlias = tuple[ast.expr | NamedItem, ...]
"""Items to name and conditions to meet, in order. The last condition is to be only just met."""

_VALUES_FOLLOWED = 8


def list_edges(book: Rulebook, tree: ast.AST, depth: int = 0) -> Iterator[Aim]:
    """An aim for each side of each comparison, cap, floor and division in an expression."""
    for condition in _list_own_edges(tree):
        yield (condition,)
    if isinstance(tree, ast.Name) and tree.id in book.values and depth < _VALUES_FOLLOWED:
        yield from list_edges(book, book.values[tree.id].expression.tree, depth + 1)
    for part, needed in _list_parts(tree):
        for edge in list_edges(book, part, depth):
            yield (*needed, *edge)


def _list_own_edges(tree: ast.AST) -> Iterator[ast.expr]:
    match tree:
        case ast.Compare():
            yield tree
            yield negate(tree)
        case ast.Call(func=ast.Name(id="min" | "max")):
            for first, second in combinations(list_plain_arguments(tree), 2):
                for operator in (ast.Lt(), ast.Eq(), ast.Gt()):
                    yield compare(first, operator, second)
        case ast.BinOp(op=ast.FloorDiv()):
            if not isinstance(tree.right, ast.Constant):
                yield compare(tree.right, ast.Eq(), ast.Constant(0))
            yield compare(tree.left, ast.Lt(), tree.right)
            yield compare(tree.left, ast.Eq(), tree.right)


def list_plain_arguments(call: ast.Call) -> list[ast.expr]:
    """The arguments of a function, whether it is written `min(a, b)` or `min([a, b])`."""
    match call.args:
        case [ast.List(elts=items) | ast.Tuple(elts=items)]:
            return items
        case _:
            return call.args


def _list_parts(tree: ast.AST) -> Iterator[tuple[ast.AST, Aim]]:
    """Each part of an expression, with what it takes for that part to decide the whole."""
    match tree:
        case ast.BoolOp():
            for part in tree.values:
                others = [other for other in tree.values if other is not part]
                if isinstance(tree.op, ast.Or):
                    others = [negate(other) for other in others]
                yield part, tuple(others)
        case ast.IfExp():
            yield tree.test, ()
            yield tree.body, (tree.test,)
            yield tree.orelse, (negate(tree.test),)
        case ast.ListComp(generators=[loop]) | ast.GeneratorExp(generators=[loop]):
            item = NamedItem(ast.unparse(loop.target), loop.iter)
            yield loop.iter, ()
            for test in loop.ifs:
                yield test, (item,)
            yield tree.elt, (item, *loop.ifs)
        case _:
            for child in ast.iter_child_nodes(tree):
                yield child, ()
