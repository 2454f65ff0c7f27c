"""One small change to one node, and the ways to make one."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from itertools import pairwise
from typing import Any, NamedTuple, TypeVar

from civilibot.rules.errors import Place
from civilibot.rules.model import AnyNode, Priority, Row
from civilibot.verify.logic import describe_logic
from civilibot.verify.node_keys import key_of

SameLine = TypeVar("SameLine", Priority, Row)


class NodeEdit(NamedTuple):
    """A change to `node`. `before` and `after` name it, in reports and in waivers.

    `apply` is given the node as it stands under the options in force, and says what replaces it.
    """

    node: AnyNode
    place: Place
    before: str
    after: str
    apply: Callable[[Any], list[AnyNode]]
    swapped: tuple[AnyNode, ...] = ()
    """The two rows or priorities that change places, if that is the change."""
    rows_concerned: tuple[Row, ...] = ()
    """If any are given, a run that takes none of these rows is the same as without the change."""


def change_fields(node: AnyNode, place: Place, **fields: Any) -> NodeEdit:
    """The edit that gives some fields of a node other values."""

    def apply(current: AnyNode) -> list[AnyNode]:
        return [replace(current, **fields)]

    after = describe_logic(replace(node, **fields))
    return NodeEdit(node, place, describe_logic(node), after, apply)


def remove_node(node: AnyNode) -> NodeEdit:
    return NodeEdit(node, node.place, describe_logic(node), "(removed)", lambda current: [])


def swap_lines(
    owner: AnyNode, first: SameLine, second: SameLine, apply: Callable[[Any], list[AnyNode]]
) -> NodeEdit:
    """The edit by which two rows, or two priorities, change places."""
    before = f"{describe_logic(first)}, then {describe_logic(second)}"
    after = f"{describe_logic(second)}, then {describe_logic(first)}"
    return NodeEdit(owner, first.place, before, after, apply, swapped=(first, second))


def with_lines_swapped(
    lines: Sequence[SameLine], first: SameLine, second: SameLine
) -> tuple[SameLine, ...]:
    """The lines with these two swapped, if they are neighbours under the options in force."""
    swapped = list(lines)
    for index, (line, following) in enumerate(pairwise(lines)):
        if key_of(line) == key_of(first) and key_of(following) == key_of(second):
            swapped[index] = following
            swapped[index + 1] = line
            break
    return tuple(swapped)


def list_neighbours(lines: Sequence[SameLine]) -> Iterator[tuple[SameLine, SameLine]]:
    """The pairs of lines that follow each other under some options."""
    for index, first in enumerate(lines):
        between: list[SameLine] = []
        for second in lines[index + 1 :]:
            options = {**first.only, **second.only}.items()
            exist_together = first.only.items() <= options
            if exist_together and not any(line.only.items() <= options for line in between):
                yield first, second
            if not second.only:
                break  # It stands between `first` and any later line, under all options.
            between.append(second)
