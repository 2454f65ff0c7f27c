"""Logic with the author's own names taken out, so that renaming one changes no key."""

import ast
import hashlib
from collections.abc import Collection, Mapping
from dataclasses import dataclass, field
from typing import Any

from civilibot.publish.diff.names import Names
from civilibot.rules.book import Rulebook
from civilibot.rules.expressions import Expression
from civilibot.rules.model import AnyNode, Call, Choice, Group, Loop, Note, Procedure, Update
from civilibot.rules.walk import child_lists, listed_procedure

Bound = tuple[str, ...]
"""The names given by the steps around, outermost first. Their rank stands for them."""

_OWN = ("kind", "die", "every", "values", "expression", "source", "subject", "event", "condition")


def inside(node: AnyNode, bound: Bound) -> Bound:
    """The names that the nodes inside this one may read."""
    if isinstance(node, Procedure):
        return tuple(node.takes)
    return (*bound, node.name) if isinstance(node, Choice | Loop) and node.name else bound


def held_in(node: AnyNode, slot: str) -> tuple[AnyNode, ...]:
    held = getattr(node, slot)
    return (held,) if isinstance(held, AnyNode) else held or ()


@dataclass(frozen=True)
class Keys:
    """A named value stays a name if it is `shared` by both versions; another is spelt out."""

    book: Rulebook
    shared: Collection[str]
    names: Names = field(default_factory=lambda: Names({}, {}, {}))
    fields: Mapping[str, str] = field(default_factory=dict)
    _values: dict[str, str] = field(default_factory=dict)

    def own(self, node: AnyNode, bound: Bound) -> str:
        """A node's logic with its condition, and without its steps."""
        parts: list[Any] = [type(node).__name__]
        match node:
            case Procedure():
                return digest([self._any(usual, ()) for usual in node.takes.values()])
            case Call():
                takes = self.book.procedures[node.procedure].takes
                given = [(n, node.arguments[t]) for n, t in enumerate(takes) if t in node.arguments]
                parts += [self.procedure(node.procedure), given]
            case Update():
                parts += [self.fields.get(name, name) for name in node.target.split(".")]
            case Group():
                parts += node.parts
        parts += [getattr(node, name, None) for name in _OWN]
        return digest(self._any(parts, bound))

    def whole(self, node: AnyNode, bound: Bound = ()) -> str:
        """All that is run of a node and of those inside it."""
        inner = {
            slot: [
                self.whole(child, bound if slot == "otherwise" else inside(node, bound))
                for child in held_in(node, slot)
                if not isinstance(child, Note)
            ]
            for slot in child_lists(node)
        }
        return digest([self.own(node, bound), self.options(node), inner])

    def value(self, name: str) -> str:
        if name not in self._values:
            self._values[name] = self._tree(self.book.values[name].expression.tree, ())
        return self._values[name]

    def procedure(self, name: str) -> str:
        return self.names.procedures.get(name, name)

    def options(self, node: AnyNode) -> list[tuple[str, str]]:
        return sorted(self.names.new_option(*pair) for pair in node.only.items())

    def _any(self, held: Any, bound: Bound) -> Any:
        match held:
            case _ if isinstance(held, AnyNode):
                return self.own(held, bound)
            case Expression():
                return self._tree(held.tree, bound)
            case ast.AST():
                return self._tree(held, bound)
            case list() | tuple():
                return [self._any(item, bound) for item in held]
        return repr(str(held) if isinstance(held, str) else held)

    def _tree(self, tree: ast.AST, bound: Bound) -> str:
        match tree:
            case ast.Name(id=name) if name in bound:
                return f"#{bound.index(name)}"
            case ast.Name(id=name) if name in self.book.values:
                return name if name in self.shared else self.value(name)
            case ast.Name(id=name):
                return self.fields.get(name, name)
            case ast.Attribute(attr=name):
                return f"{self._tree(tree.value, bound)}.{self.fields.get(name, name)}"
            case ast.List() | ast.Tuple():
                return digest(["list", self._any(tree.elts, bound)])
            case ast.ListComp() | ast.GeneratorExp():
                loop = tree.generators[0]
                each = self._any([tree.elt, loop.ifs], (*bound, ast.unparse(loop.target)))
                return digest(["each", self._tree(loop.iter, bound), each])
        if listed := listed_procedure(tree):
            return f"calls({self.procedure(listed)})"
        parts = [held for _, held in ast.iter_fields(tree)]
        return digest([type(tree).__name__, self._any(parts, bound)])


def digest(parts: object) -> str:
    return hashlib.sha256(repr(parts).encode()).hexdigest()[:20]
