"""The steps that a ruling, or a column of the overview, speaks of."""

from collections.abc import Collection, Iterator, Sequence
from typing import NamedTuple

from civilibot.rules.book import Rulebook
from civilibot.rules.model import AnyNode, Column, Note, Procedure, Question, Row
from civilibot.rules.walk import names_read, walk
from civilibot.verify.logic import describe_logic
from civilibot.verify.review.named_values import (
    find_printed_values,
    find_values_read,
    work_out_each_case,
)


class TiedStep(NamedTuple):
    """A step or a line that a text speaks of, with the nodes inside it that count too."""

    procedure: Procedure
    nodes: list[AnyNode]


def list_ruling_steps(book: Rulebook, ruling: str, option: str | None = None) -> list[TiedStep]:
    """The steps that cite a ruling. With `option`, those of its other options are left out."""
    steps = []
    for procedure in book.procedures.values():
        for node in _list_citing_nodes(procedure, ruling):
            if option is None or node.only.get(ruling, option) == option:
                steps.append(TiedStep(procedure, list(walk(node))))
    return steps


def _list_citing_nodes(procedure: Procedure, ruling: str) -> Iterator[AnyNode]:
    # A `ruling` beside an `if` is read into the condition, but is written on the whole step.
    conditions = set()
    for node in walk(procedure):
        if isinstance(node, Question | Row) and node.condition and ruling in node.condition.rulings:
            conditions.add(node.condition)
            yield node
        elif ruling in node.rulings and node not in conditions:
            yield node


def list_column_steps(book: Rulebook, column: Column) -> list[TiedStep]:
    """The steps that cite one of the column's rulings, or read a value that it prints."""
    steps = []
    for ruling in column.rulings:
        steps += list_ruling_steps(book, ruling)
    printed = find_printed_values(book, column.text)
    if printed:
        for procedure in book.procedures.values():
            readers = [node for node in walk(procedure) if printed & names_read(book, node)]
            steps += [TiedStep(procedure, [reader]) for reader in readers]
    return steps


def describe_tied_steps(
    book: Rulebook, steps: Sequence[TiedStep], printed: Collection[str] = ()
) -> tuple[str, ...]:
    """A line for each step, and for each value that they read or print, less those `printed`."""
    lines = set()
    for procedure, nodes in steps:
        lines.add(_describe_nodes(nodes))
        for node in nodes:
            definitions = find_values_read(book, procedure, node, skipped=printed)
            for name in find_printed_values(book, node.text).difference(printed):
                definitions[name] = book.values[name].expression
            for name, definition in definitions.items():
                lines.add(_describe_value(book, name, str(definition)))
    return tuple(sorted(lines - {""}))


def _describe_nodes(nodes: Sequence[AnyNode]) -> str:
    parts = []
    already_described: set[AnyNode] = set()
    for node in nodes:
        has_no_logic = isinstance(node, Note) or (isinstance(node, Procedure) and not node.takes)
        if has_no_logic or node in already_described:
            continue
        parts.append(describe_logic(node))
        if isinstance(node, Question | Row) and node.condition:
            already_described.update(walk(node.condition))
    return "; ".join(parts)


def _describe_value(book: Rulebook, name: str, definition: str) -> str:
    """A value, with its numbers: `count(calls(...))` can change under the same definition."""
    line = f"{name} = {definition}"
    if name in book.values:
        results = work_out_each_case(book, book.values[name], {})
        numbers = "/".join(str(result) for result in results if type(result) is int)
        if numbers and numbers != definition:
            line += f", which gives {numbers}"
    return line
