"""Giving each part of an expression its type."""

import ast

from civilibot.rules import limits
from civilibot.rules.errors import Place, RulesError, mistake, unknown_name
from civilibot.rules.expressions.names import PROCEDURES, TRUTHS, Names, check_new_name
from civilibot.rules.types import (
    Boolean,
    Broken,
    ListOf,
    Name,
    Number,
    OneOf,
    Record,
    Type,
    describe_type,
    types_match,
)

FUNCTIONS = ("all", "any", "calls", "count", "first", "last", "max", "min", "sum")


class Checker(ast.NodeVisitor):
    """Syntax that has no method here is refused."""

    def __init__(self, place: Place, names: Names) -> None:
        self.place, self.names = place, names

    def expect(self, tree: ast.expr, wanted: Type) -> Type:
        found: Type = self.visit(tree)
        self._match(tree, found, wanted)
        return found

    def generic_visit(self, node: ast.AST) -> Type:
        raise self._error(node, "is not something that a rule can work out")

    def visit_Constant(self, node: ast.Constant) -> Type:
        if isinstance(node.value, bool):
            return Boolean()
        if isinstance(node.value, str):
            if not node.value.replace("\xa0", " ").isprintable():
                raise self._error(node, "holds a character that cannot be printed")
            return OneOf({node.value: {}}, literal=True)
        if not isinstance(node.value, int) or node.value > limits.NUMBER:
            raise self._error(node, f"is not a whole number up to {limits.NUMBER:,}")
        return Number()

    def visit_Name(self, node: ast.Name) -> Type:
        if node.id in TRUTHS:
            return Boolean()
        if node.id in self.names:
            return self.names[node.id]
        place = self.place.narrowed_to(node.id)
        if any(isinstance(k, OneOf) and node.id in k.labels for k in self.names.values()):
            raise mistake(f'unknown name "{node.id}"; for the word itself, put it in quotes', place)
        raise unknown_name(
            "name", node.id, (name for name in self.names if name != PROCEDURES), place
        )

    def visit_Attribute(self, node: ast.Attribute) -> Type:
        base = self.visit(node.value)
        if isinstance(base, Broken):
            return base
        if not isinstance(base, Record):
            raise self._error(node.value, f"is {describe_type(base)}, which has no fields")
        if node.attr not in base.fields:
            raise unknown_name("field", node.attr, base.fields, self.place.narrowed_to(node.attr))
        return base.fields[node.attr].type

    def visit_Subscript(self, node: ast.Subscript) -> Type:
        match self.visit(node.value):
            case Record(fields=fields, keys=OneOf() as keys):
                self.expect(node.slice, keys)
                return next(iter(fields.values())).type
            case ListOf(item=Record(fields=fields) as item) if "id" in fields:
                self.expect(node.slice, fields["id"].type)
                return item
            case Broken() | ListOf(item=Broken()):
                return Broken()
        raise self._error(node.value, "has nothing to look up with [...]")

    def visit_BoolOp(self, node: ast.BoolOp) -> Type:
        for part in node.values:
            self.expect(part, Boolean())
        return Boolean()

    def visit_UnaryOp(self, node: ast.UnaryOp) -> Type:
        if not isinstance(node.op, ast.Not | ast.USub):
            return self.generic_visit(node)
        kind = Boolean() if isinstance(node.op, ast.Not) else Number()
        self.expect(node.operand, kind)
        return kind

    def visit_BinOp(self, node: ast.BinOp) -> Type:
        if not isinstance(node.op, ast.Add | ast.Sub | ast.Mult | ast.FloorDiv):
            raise self._error(node, "uses a sign other than +, -, * and //")
        self.expect(node.left, Number())
        self.expect(node.right, Number())
        return Number()

    def visit_Compare(self, node: ast.Compare) -> Type:
        if len(node.ops) > 1:
            raise self._error(node, "compares more than two things; join them with `and`")
        sign, left, right = node.ops[0], node.left, node.comparators[0]
        if isinstance(sign, ast.Is | ast.IsNot):
            raise self._error(node, "should compare with == or !=")
        if isinstance(sign, ast.Lt | ast.LtE | ast.Gt | ast.GtE):
            self.expect(left, Number())
            self.expect(right, Number())
            return Boolean()
        one = self.visit(left)
        other = self._item(right) if isinstance(sign, ast.In | ast.NotIn) else self.visit(right)
        if isinstance(one, OneOf) and one.literal:
            self._match(left, one, other)
        else:
            self._match(right, other, one)
        return Boolean()

    def visit_IfExp(self, node: ast.IfExp) -> Type:
        self.expect(node.test, Boolean())
        return self._common([node.body, node.orelse])

    def visit_List(self, node: ast.List | ast.Tuple) -> Type:
        if not node.elts:
            raise self._error(node, "is empty; to test for an empty list, type count(...) == 0")
        return ListOf(self._flat(node, self._common(node.elts)), len(node.elts), ordered=True)

    def visit_Tuple(self, node: ast.Tuple) -> Type:
        return self.visit_List(node)

    def visit_ListComp(self, node: ast.ListComp | ast.GeneratorExp) -> Type:
        loop = node.generators[0]
        if len(node.generators) > 1 or loop.is_async or not isinstance(loop.target, ast.Name):
            raise self._error(node, "must have one `for`, with one name")
        check_new_name(loop.target.id, self.place, self.names)
        inner = Checker(self.place, {**self.names, loop.target.id: self._item(loop.iter)})
        for test in loop.ifs:
            inner.expect(test, Boolean())
        return ListOf(self._flat(node, inner.visit(node.elt)))

    def visit_GeneratorExp(self, node: ast.GeneratorExp) -> Type:
        return self.visit_ListComp(node)

    def visit_Call(self, node: ast.Call) -> Type:
        name = _shown(node.func)
        if name not in FUNCTIONS:
            raise unknown_name("function", name, FUNCTIONS, self.place.narrowed_to(name))
        if name in ("min", "max") and len(node.args) > 1 and not node.keywords:
            for argument in node.args:
                self.expect(argument, Number())
            return Number()
        if len(node.args) != 1 or node.keywords:
            raise self._error(node, "must have one thing between its brackets")
        if name == "calls":
            return self._calls(_shown(node.args[0]))
        item = self._item(node.args[0])
        if name in ("first", "last"):
            return item
        result = Boolean() if name in ("any", "all") else Number()
        if name != "count" and not types_match(item, result):
            raise self._error(node, f"needs each item to be {describe_type(result)}")
        return result

    def _calls(self, procedure: str) -> Type:
        known = self.names.get(PROCEDURES, OneOf({}))
        assert isinstance(known, OneOf)
        if procedure not in known.labels:
            raise unknown_name(
                "procedure", procedure, known.labels, self.place.narrowed_to(procedure)
            )
        return ListOf(known, ordered=True)

    def _flat(self, node: ast.expr, item: Type) -> Type:
        if isinstance(item, ListOf):
            raise self._error(node, "is a list of lists, which a rule cannot work with")
        return item

    def _item(self, tree: ast.expr) -> Type:
        found = self.expect(tree, ListOf(Broken()))
        return found.item if isinstance(found, ListOf) else found

    def _common(self, trees: list[ast.expr]) -> Type:
        kinds: list[Type] = [self.visit(tree) for tree in trees]
        quoted = [kind for kind in kinds if isinstance(kind, OneOf) and kind.literal]
        if len(quoted) == len(kinds):
            return OneOf({name: {} for kind in quoted for name in kind.labels}, literal=True)
        common = next(kind for kind in kinds if kind not in quoted)
        for tree, kind in zip(trees, kinds, strict=True):
            self._match(tree, kind, common)
        return Name() if quoted and not isinstance(common, OneOf | Broken) else common

    def _match(self, tree: ast.expr, found: Type, wanted: Type) -> None:
        if isinstance(found, ListOf) and isinstance(wanted, ListOf):
            return self._match(tree, found.item, wanted.item)
        if isinstance(found, OneOf) and found.literal and isinstance(wanted, OneOf):
            for name in found.labels:
                if name not in wanted.labels and not wanted.literal:
                    raise unknown_name("value", name, wanted.labels, self.place.narrowed_to(name))
        if not types_match(found, wanted):
            raise self._error(
                tree, f"is {describe_type(found)}, where {describe_type(wanted)} is needed"
            )
        return None

    def _error(self, tree: ast.AST, cause: str) -> RulesError:
        shown = _shown(tree)
        return mistake(f"`{shown}` {cause}", self._spot(shown), "type")

    def _spot(self, shown: str) -> Place:
        found = self.place.narrowed_to(shown)
        return self.place.narrowed_to(shown.replace("'", '"')) if found == self.place else found


def _shown(tree: ast.AST) -> str:
    try:
        return ast.unparse(tree)
    except ValueError:  # some f-strings can be parsed but not written again
        return "this"
