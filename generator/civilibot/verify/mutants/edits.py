"""Small changes to one node."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from typing import Any, NamedTuple

from civilibot.rules.errors import Place
from civilibot.rules.expressions import Expression
from civilibot.rules.model import (
    Action,
    Call,
    Choice,
    Group,
    Node,
    Priority,
    Row,
    Steps,
    Table,
    Tie,
    Update,
)
from civilibot.rules.types import Number
from civilibot.rules.walk import walk
from civilibot.verify.coverage import key_of
from civilibot.verify.logic import describe_logic
from civilibot.verify.mutants.formulas import changed
from civilibot.verify.situations.generate import bounds

REMOVED = "(removed)"


class Edit(NamedTuple):
    """`make` is given the node as it stands under the options in force, and replaces it."""

    node: Node
    place: Place
    before: str
    after: str
    make: Callable[[Any], list[Node]]


def edits(node: Node) -> Iterator[Edit]:
    for fields in (*_formulas(node), *_fields(node)):
        after = describe_logic(replace(node, **fields))
        yield Edit(node, _place(node, fields), describe_logic(node), after, partial(_set, fields))
    match node:
        case Action() | Call() | Update():
            yield _removal(node)
        case Choice():
            yield from map(_removal, (*node.must, *node.prefer))
            yield from (_swap(node, "prefer", *pair) for pair in _neighbours(node.prefer))
        # Scenarios state no odds, so the order of a die's rows is beyond them.
        case Table(die=None):
            yield from _row_swaps(node)
            yield from _widenings(node)


def _formulas(node: Node) -> Iterator[dict[str, Any]]:
    for name in ("expression", "source", "subject"):
        if isinstance(held := getattr(node, name, None), Expression):
            shift = not isinstance(node, Priority | Table)
            yield from ({name: new} for new in changed(held, shift))
    for name in ("arguments", "takes"):
        given = getattr(node, name, {})
        for key, held in given.items():
            yield from ({name: {**given, key: new}} for new in changed(held))
    event = getattr(node, "event", ())
    for index, part in enumerate(event):
        for new in changed(part) if isinstance(part, Expression) else ():
            yield {"event": (*event[:index], new, *event[index + 1 :])}


def _fields(node: Node) -> Iterator[dict[str, Any]]:
    match node:
        case Priority(kind="most" | "least"):
            yield {"kind": "least" if node.kind == "most" else "most"}
        case Tie():
            yield {"kind": "first" if node.kind == "random" else "random"}
        case Group(parts=[_, _, *_]):
            yield {"kind": "any" if node.kind == "all" else "all"}
            yield from ({"parts": _less(node.parts, gone)} for gone in node.parts)
        case Row(values=[_, _, *_]):
            yield from ({"values": _less(node.values, gone)} for gone in _edges(node.values))


def _edges(values: Sequence[Any]) -> list[Any]:
    """A range is wrong at its ends, if at all."""
    return [v for v in values if type(v) is not int or not {v - 1, v + 1} <= set(values)]


def _widenings(table: Table) -> Iterator[Edit]:
    """Each row with one more number, taken from a later row or the `else` that does otherwise."""
    if not table.subject or not isinstance(kind := table.subject.type, Number):
        return
    low, high = bounds(kind)
    for index, row in enumerate(table.rows):
        held = {value for earlier in table.rows[: index + 1] for value in earlier.values}
        for near in sorted({value + step for value in row.values for step in (-1, 1)} - held):
            taker = next((r.then for r in table.rows if near in r.values), table.otherwise)
            if low <= near <= high and taker is not None and _body(taker) != _body(row.then):
                fields = {"values": tuple(sorted((*row.values, near)))}
                after = describe_logic(replace(row, values=fields["values"]))
                yield Edit(row, row.place, describe_logic(row), after, partial(_set, fields))


def _less(items: Sequence[Any], gone: Any) -> tuple[Any, ...]:
    return tuple(item for item in items if item != gone)


def _place(node: Node, fields: dict[str, Any]) -> Place:
    """The line of the expression that changes, which is not always the step's first."""
    (name, new), *_ = fields.items()
    if isinstance(new, dict):
        new = next(held for key, held in new.items() if held is not getattr(node, name)[key])
    return new.place if isinstance(new, Expression) else node.place


def _set(fields: dict[str, Any], node: Node) -> list[Node]:
    return [replace(node, **fields)]


def _removal(node: Node) -> Edit:
    return Edit(node, node.place, describe_logic(node), REMOVED, lambda _: [])


def _neighbours(nodes: Sequence[Any]) -> Iterator[tuple[Any, Any]]:
    """The pairs that follow each other under some options."""
    for index, first in enumerate(nodes):
        for later, second in enumerate(nodes[index + 1 :], index + 1):
            both = {**first.only, **second.only}
            between = (node.only.items() <= both.items() for node in nodes[index + 1 : later])
            if first.only.items() <= both.items() and not any(between):
                yield first, second


def _swap(owner: Node, field: str, first: Node, second: Node) -> Edit:
    def make(node: Node) -> list[Node]:
        held = list(getattr(node, field))
        for index in range(len(held) - 1):
            if (key_of(held[index]), key_of(held[index + 1])) == (key_of(first), key_of(second)):
                held[index], held[index + 1] = held[index + 1], held[index]
                break
        return _set({field: tuple(held)}, node)

    one, other = describe_logic(first), describe_logic(second)
    return Edit(owner, first.place, f"{one}, then {other}", f"{other}, then {one}", make)


def _row_swaps(table: Table) -> Iterator[Edit]:
    for first, second in _neighbours(table.rows):
        if _body(first.then) == _body(second.then):
            continue
        # Rows for distinct values can stand in any order, so they trade their steps instead.
        if first.values and second.values and not table.every:
            yield _trade(table, first, second)
        else:
            yield _swap(table, "rows", first, second)


def _body(steps: Steps) -> list[str]:
    return [line for line in map(describe_logic, walk(*steps)) if line != "note"]


def _trade(table: Table, first: Row, second: Row) -> Edit:
    partners = {key_of(first): key_of(second), key_of(second): key_of(first)}

    def make(node: Table) -> list[Node]:
        steps = {key_of(row): row.then for row in node.rows}
        if not partners.keys() <= steps.keys():
            return [node]
        rows = (replace(r, then=steps[partners.get(key_of(r), key_of(r))]) for r in node.rows)
        return [replace(node, rows=tuple(rows))]

    before = f"{describe_logic(first)}, then {describe_logic(second)}"
    return Edit(table, first.place, before, "(their steps swapped)", make)
