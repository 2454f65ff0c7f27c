"""Going through the tree of steps, and making changed copies of it."""

import ast
from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from typing import Any, TypeVar

from civilibot.rules.book import Rulebook
from civilibot.rules.expressions import Expression, dotted_name
from civilibot.rules.model import Call, Node, Procedure, Table

N = TypeVar("N", bound=Node)

_CHILDREN = ("condition", "parts", "must", "prefer", "tie", "rows", "steps", "then", "otherwise")


def child_fields(node: Node) -> list[str]:
    """The fields of a node that hold other nodes, in reading order."""
    return [name for name in _CHILDREN if name in node.__dict__]


def child_nodes(node: Node) -> Iterator[Node]:
    for name in child_fields(node):
        held = getattr(node, name)
        yield from (held,) if isinstance(held, Node) else held or ()


def walk(*nodes: Node) -> Iterator[Node]:
    """These nodes and all those inside them, in reading order."""
    for node in nodes:
        yield node
        yield from walk(*child_nodes(node))


def rewrite_nodes(node: N, change: Callable[[Node], Iterable[Node]]) -> N:
    """A copy in which each inner node, innermost first, gives way to what `change` returns.

    Nodes with no change inside them are kept, not copied.
    """
    changed: dict[str, Any] = {}
    for name in child_fields(node):
        held = getattr(node, name)
        old = (held,) if isinstance(held, Node) else held or ()
        new = tuple(result for child in old for result in change(rewrite_nodes(child, change)))
        if new != old:
            changed[name] = new[0] if isinstance(held, Node) else new
    return replace(node, **changed) if changed else node


def expressions_of(node: Node) -> Iterator[Expression]:
    """The expressions of one node, without those of the nodes inside it."""
    for name in ("expression", "source", "subject"):
        if isinstance(held := getattr(node, name, None), Expression):
            yield held
    yield from (part for part in getattr(node, "event", ()) if isinstance(part, Expression))
    yield from getattr(node, "arguments", {}).values()
    yield from getattr(node, "takes", {}).values()


def names_read(book: Rulebook, *nodes: Node) -> set[str]:
    """The named values and dotted facts that these nodes read themselves, or through values."""
    found: set[str] = set()
    waiting: list[ast.AST] = [held.tree for node in nodes for held in expressions_of(node)]
    while waiting:
        tree = waiting.pop()
        if listed := listed_procedure(tree):
            if listed in book.procedures and f"calls({listed})" not in found:
                found.add(f"calls({listed})")
                tables = (n for n in walk(book.procedures[listed]) if isinstance(n, Table))
                waiting += [table.subject.tree for table in tables if table.subject]
        elif (name := dotted_name(tree)) is None:
            waiting += tree.args if isinstance(tree, ast.Call) else ast.iter_child_nodes(tree)
        elif (root := name.partition(".")[0]) in book.facts:
            found.add(name)
        elif root in book.values and root not in found:
            found.add(root)
            waiting.append(book.values[root].expression.tree)
    return found


def facts_read(book: Rulebook, *nodes: Node) -> set[str]:
    return {name for name in names_read(book, *nodes) if name.partition(".")[0] in book.facts}


def listed_procedure(tree: ast.AST) -> str | None:
    """The procedure that a `calls(...)` names."""
    match tree:
        case ast.Call(func=ast.Name(id="calls"), args=[ast.Name(id=procedure)]):
            return procedure
    return None


def reachable_procedures(book: Rulebook, start: str) -> list[Procedure]:
    """A procedure and all those that it may call, however indirectly."""
    names = [start]
    for name in names:
        for node in walk(book.procedures[name]):
            if isinstance(node, Call) and node.procedure not in names:
                names.append(node.procedure)
    return [book.procedures[name] for name in names]
