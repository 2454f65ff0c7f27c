"""Turning an expression, once, into nested functions. None of its text is executed."""

import ast
import operator
from collections.abc import Callable, Iterator, Mapping
from functools import lru_cache
from typing import Any

from civilibot.engine.scope import MissingFact, NoValue, Scope, field_of
from civilibot.rules import limits
from civilibot.rules.expressions import TRUTHS, dotted_name
from civilibot.rules.model import Call, Steps, Table
from civilibot.rules.walk import listed_procedure

Worker = Callable[[Scope], Any]


def _bounded(number: int) -> int:
    if abs(number) > limits.NUMBER:
        raise NoValue(f"it is over the limit of {limits.NUMBER:,}")
    return number


def calls_made(steps: Steps, scope: Scope) -> Iterator[Call]:
    """The calls that steps made of calls and tables would make."""
    scope.meter.spend(1 + len(steps) // 4)
    for step in steps:
        if isinstance(step, Call):
            yield step
        elif isinstance(step, Table) and step.subject:
            scope.meter.spend(len(step.rows) // 4)
            value = compile_expression(step.subject.tree)(scope)
            row = next((row for row in step.rows if value in row.values), None)
            yield from calls_made(row.then if row else step.otherwise or (), scope)


@lru_cache(maxsize=20_000)
def compile_expression(tree: ast.expr) -> Worker:
    worker: Worker = _Compiler().visit(tree)
    work = _work(tree)

    def metered(scope: Scope) -> Any:
        scope.meter.spend(work)
        return worker(scope)

    return metered if work else worker


def _work(*trees: ast.expr) -> int:
    """What long expressions cost, over the one operation that any of them counts for."""
    return sum(isinstance(part, ast.expr) for tree in trees for part in ast.walk(tree)) // 8


def _divide(number: int, by: int) -> int:
    if by == 0:
        raise NoValue("it divides by zero")
    return number // by


def _of_some(pick: Callable[[list[Any]], Any]) -> Callable[[Any], Any]:
    def checked(items: Any) -> Any:
        if not (listed := list(items)):
            raise NoValue("the list is empty")
        return pick(listed)

    return checked


_SIGNS: dict[type, Callable[[Any, Any], Any]] = {
    ast.Add: operator.add,
    ast.Sub: operator.sub,
    ast.Mult: lambda a, b: _bounded(a * b),
    ast.FloorDiv: _divide,
    ast.Eq: operator.eq,
    ast.NotEq: operator.ne,
    ast.Lt: operator.lt,
    ast.LtE: operator.le,
    ast.Gt: operator.gt,
    ast.GtE: operator.ge,
}
_FUNCTIONS: dict[str, Callable[[Any], Any]] = {
    "all": all,
    "any": any,
    "count": lambda items: sum(1 for _ in items),
    "first": _of_some(operator.itemgetter(0)),
    "last": _of_some(operator.itemgetter(-1)),
    "max": _of_some(max),
    "min": _of_some(min),
    "sum": sum,
}


class _Compiler(ast.NodeVisitor):
    """Takes only trees that the loader has checked."""

    def visit_Constant(self, node: ast.Constant) -> Worker:
        return lambda scope: node.value

    def visit_Name(self, node: ast.Name) -> Worker:
        name = node.id
        if name in TRUTHS:
            return lambda scope: TRUTHS[name]

        def read(scope: Scope) -> Any:
            if name in scope.names:
                return field_of(scope.names, name)
            if value := scope.book.values.get(name):
                scope.meter.spend()
                plain = Scope(scope.book, scope.facts, {}, scope.meter)
                return compile_expression(value.expression.tree)(plain)
            return field_of(scope.facts, name)

        return read

    def visit_Attribute(self, node: ast.Attribute) -> Worker:
        base, base_name, name = self.visit(node.value), dotted_name(node.value), node.attr

        def read(scope: Scope) -> Any:
            try:
                record = base(scope)
            except MissingFact as missing:
                whole = missing.name == base_name
                raise MissingFact(f"{base_name}.{name}" if whole else missing.name) from None
            return field_of(record, name)

        return read

    def visit_Subscript(self, node: ast.Subscript) -> Worker:
        base, key = self.visit(node.value), self.visit(node.slice)

        def look_up(scope: Scope) -> Any:
            held, wanted = base(scope), key(scope)
            if isinstance(held, Mapping):
                return field_of(held, wanted)
            scope.meter.spend(len(held) // 4)
            for item in held:
                if field_of(item, "id") == wanted:
                    return item
            raise NoValue(f'no item of {ast.unparse(node.value)} has the id "{wanted}"')

        return look_up

    def visit_BoolOp(self, node: ast.BoolOp) -> Worker:
        parts = [self.visit(part) for part in node.values]
        join = all if isinstance(node.op, ast.And) else any
        return lambda scope: join(part(scope) for part in parts)

    def visit_UnaryOp(self, node: ast.UnaryOp) -> Worker:
        inner = self.visit(node.operand)
        if isinstance(node.op, ast.Not):
            return lambda scope: not inner(scope)
        return lambda scope: -inner(scope)

    def visit_BinOp(self, node: ast.BinOp) -> Worker:
        sign, left, right = _SIGNS[type(node.op)], self.visit(node.left), self.visit(node.right)
        return lambda scope: sign(left(scope), right(scope))

    def visit_Compare(self, node: ast.Compare) -> Worker:
        left, right = self.visit(node.left), self.visit(node.comparators[0])
        if sign := _SIGNS.get(type(node.ops[0])):
            return lambda scope: sign(left(scope), right(scope))
        wanted = isinstance(node.ops[0], ast.In)

        def contains(scope: Scope) -> bool:
            item, items = left(scope), right(scope)
            scope.meter.spend(len(items) // 16)
            return (item in items) == wanted

        return contains

    def visit_IfExp(self, node: ast.IfExp) -> Worker:
        test, yes, no = self.visit(node.test), self.visit(node.body), self.visit(node.orelse)
        return lambda scope: yes(scope) if test(scope) else no(scope)

    def visit_List(self, node: ast.List | ast.Tuple) -> Worker:
        items = [self.visit(item) for item in node.elts]
        return lambda scope: [item(scope) for item in items]

    def visit_Tuple(self, node: ast.Tuple) -> Worker:
        return self.visit_List(node)

    def visit_ListComp(self, node: ast.ListComp | ast.GeneratorExp) -> Worker:
        lazy = self._lazily(node)
        return lambda scope: list(lazy(scope))

    def visit_GeneratorExp(self, node: ast.GeneratorExp) -> Worker:
        return self.visit_ListComp(node)

    def _lazily(self, node: ast.ListComp | ast.GeneratorExp) -> Worker:
        loop = node.generators[0]
        name, source, result = ast.unparse(loop.target), self.visit(loop.iter), self.visit(node.elt)
        tests = [self.visit(test) for test in loop.ifs]
        work = 1 + _work(node.elt, *loop.ifs)

        def items(scope: Scope) -> Iterator[Any]:
            for item in source(scope):
                scope.meter.spend(work)
                inner = scope.naming(name, item)
                if not tests or all(test(inner) for test in tests):
                    yield result(inner)

        return items

    def visit_Call(self, node: ast.Call) -> Worker:
        if listed := listed_procedure(node):
            return lambda scope: [
                call.procedure for call in calls_made(scope.book.procedures[listed].steps, scope)
            ]
        function = _FUNCTIONS[ast.unparse(node.func)]
        source = node.args[0] if len(node.args) == 1 else ast.List(node.args)
        # `any` and `all` stop early, so they read no more facts than they need.
        if isinstance(source, ast.ListComp | ast.GeneratorExp):
            lazy = self._lazily(source)
            return lambda scope: function(lazy(scope))
        listing = self.visit(source)

        def apply(scope: Scope) -> Any:
            items = listing(scope)
            scope.meter.spend(len(items) // 16)
            return function(items)

        return apply
