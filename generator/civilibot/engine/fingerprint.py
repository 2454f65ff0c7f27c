"""Short digests of wording and logic, which ignore comments, formatting and position."""

import ast
import hashlib
import json
from collections.abc import Iterable, Mapping
from typing import Any, TypeAlias, assert_never

from civilibot.engine.evaluate import MissingFact, Scope, WorkMeter, value_or_missing
from civilibot.rules.book import Rulebook
from civilibot.rules.expressions import Expression
from civilibot.rules.model import (
    Action,
    AnyNode,
    Call,
    Choice,
    Clause,
    Column,
    Group,
    InOrder,
    Loop,
    Naming,
    Note,
    Priority,
    Procedure,
    Question,
    Roll,
    Row,
    Stop,
    Table,
    Tie,
    Update,
    Value,
)
from civilibot.rules.walk import child_lists

DIGITS = 6

_Json: TypeAlias = Any
_BoundNames: TypeAlias = tuple[str, ...]
"""The names given by the steps around a node, outermost first."""


def fingerprint(*parts: str) -> str:
    """A digest in digits alone: they are easy to compare aloud, and all have the same width."""
    digest = hashlib.sha256("\0".join(parts).encode()).digest()
    return f"{int.from_bytes(digest) % 10**DIGITS:0{DIGITS}}"


def logic_digest(book: Rulebook, *nodes: AnyNode) -> str:
    """A digest that changes with the logic of these nodes, or of the values that they read."""
    serialiser = _LogicSerialiser(book)
    return _digest_json([serialiser.serialise_node(node, ()) for node in nodes])


def _digest_json(data: _Json) -> str:
    text = json.dumps(data, sort_keys=True, separators=(",", ":"))
    return hashlib.sha256(text.encode()).hexdigest()[:16]


class _LogicSerialiser:
    """Writes logic as JSON data, without the names of values and candidates.

    Fingerprints are compared between releases: a change here tells players to print every page.
    """

    def __init__(self, book: Rulebook) -> None:
        self._book = book
        self._value_digests: dict[str, str] = {}

    def serialise_node(self, node: AnyNode, bound: _BoundNames) -> _Json:
        """A node's own logic, and that of the nodes inside it."""
        if isinstance(node, Procedure):
            bound = (*bound, *node.takes)
        elif isinstance(node, Naming) and node.name:
            bound = (*bound, node.name)

        children = {}
        for field, nodes in child_lists(node).items():
            if nodes:
                children[field] = [self.serialise_node(child, bound) for child in nodes]
        return [self._serialise_own_logic(node, bound), children]

    def _serialise_own_logic(self, node: AnyNode, bound: _BoundNames) -> _Json:  # noqa: C901
        match node:
            case Clause():
                return ["clause", self._serialise(node.expression, bound)]
            case Group():
                return ["group", node.kind]
            case Question():
                return ["question"]
            case Row():
                ends = [node.open_below, node.open_above] if node.is_open else []
                return ["row", node.values, *ends]
            case Table():
                subject = self._serialise(node.subject, bound) if node.subject else None
                dice = node.dice.logic if node.dice else None
                return ["table", subject, dice, node.every, node.otherwise is not None]
            case Roll():
                return ["roll", node.dice.logic]
            case InOrder():
                return ["in order"]
            case Stop():
                return ["stop"]
            case Priority():
                return ["priority", node.kind, self._serialise(node.expression, bound)]
            case Tie():
                return ["tie", node.kind]
            case Choice():
                return ["choice", self._serialise(node.source, bound)]
            case Loop():
                return ["loop", node.kind, self._serialise(node.expression, bound)]
            case Action():
                return ["action", [self._serialise_event_part(part, bound) for part in node.event]]
            case Call():
                # The procedure called counts by its title, which is printed.
                return ["call", self._serialise_by_name(node.arguments, bound)]
            case Update():
                target = self._serialise(node.slot, bound) if node.slot else node.target
                return ["update", node.kind, target, self._serialise(node.expression, bound)]
            case Note():
                return ["note"]
            case Procedure():
                return ["procedure", self._serialise_by_name(node.takes, bound)]
            case Value():
                return ["value", self._serialise(node.expression, bound)]
            case Column():
                return ["column", node.calls, list(node.cells)]
            case _:
                assert_never(node)

    def _serialise_event_part(self, part: str | Expression, bound: _BoundNames) -> _Json:
        return part if isinstance(part, str) else self._serialise(part, bound)

    def _serialise_by_name(self, named: Mapping[str, Expression], bound: _BoundNames) -> _Json:
        return {name: self._serialise(expression, bound) for name, expression in named.items()}

    def _serialise(self, expression: Expression, bound: _BoundNames) -> _Json:
        return self._serialise_syntax(expression.tree, bound)

    def _serialise_syntax(self, tree: ast.expr, bound: _BoundNames) -> _Json:  # noqa: C901
        """Has a case for each kind of syntax that the type checker lets through."""
        match tree:
            case ast.Constant():
                return ["constant", tree.value]
            case ast.Name():
                return self._serialise_name(tree.id, bound)
            case ast.Attribute():
                return ["field", self._serialise_syntax(tree.value, bound), tree.attr]
            case ast.Subscript():
                return self._serialise_operation("look up", [tree.value, tree.slice], bound)
            case ast.BoolOp():
                return self._serialise_operation(_SIGNS[type(tree.op)], tree.values, bound)
            case ast.UnaryOp():
                return self._serialise_operation(_SIGNS[type(tree.op)], [tree.operand], bound)
            case ast.BinOp():
                operands = [tree.left, tree.right]
                return self._serialise_operation(_SIGNS[type(tree.op)], operands, bound)
            case ast.Compare():
                operands = [tree.left, *tree.comparators]
                return self._serialise_operation(_SIGNS[type(tree.ops[0])], operands, bound)
            case ast.IfExp():
                return self._serialise_operation("if", [tree.test, tree.body, tree.orelse], bound)
            case ast.List() | ast.Tuple():
                return self._serialise_operation("list", tree.elts, bound)
            case ast.ListComp() | ast.GeneratorExp():
                loop = tree.generators[0]
                bound = (*bound, ast.unparse(loop.target))
                return self._serialise_operation("for", [loop.iter, tree.elt, *loop.ifs], bound)
            case ast.Call():
                return self._serialise_operation(ast.unparse(tree.func), tree.args, bound)
            case _:
                raise AssertionError(f"no serialisation for `{ast.unparse(tree)}`")

    def _serialise_operation(
        self, operator: str, operands: Iterable[ast.expr], bound: _BoundNames
    ) -> _Json:
        return [operator, *(self._serialise_syntax(operand, bound) for operand in operands)]

    def _serialise_name(self, name: str, bound: _BoundNames) -> _Json:
        if name in bound:
            return ["bound", bound.index(name)]
        if name not in self._book.values:
            return ["name", name]
        if name not in self._value_digests:
            self._value_digests[name] = self._digest_value(self._book.values[name])
        return ["value", self._value_digests[name]]

    def _digest_value(self, value: Value) -> str:
        scope = Scope(self._book, self._book.known, {}, WorkMeter())
        result = value_or_missing(value.expression, scope)
        if isinstance(result, MissingFact):
            return _digest_json(["formula", self._serialise(value.expression, ())])
        # A settled value counts by its result, so the card of one case ignores the other cases.
        return _digest_json(["result", result])


_SIGNS: dict[type[ast.AST], str] = {
    ast.And: "and",
    ast.Or: "or",
    ast.Not: "not",
    ast.USub: "negative",
    ast.Add: "+",
    ast.Sub: "-",
    ast.Mult: "*",
    ast.FloorDiv: "//",
    ast.Eq: "==",
    ast.NotEq: "!=",
    ast.Lt: "<",
    ast.LtE: "<=",
    ast.Gt: ">",
    ast.GtE: ">=",
    ast.In: "in",
    ast.NotIn: "not in",
}
