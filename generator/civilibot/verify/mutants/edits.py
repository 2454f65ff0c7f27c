"""The small changes that are tried on each kind of node."""

from collections.abc import Iterator
from dataclasses import replace
from typing import assert_never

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
    Note,
    Priority,
    Procedure,
    Question,
    Roll,
    Row,
    Step,
    Stop,
    Table,
    Tie,
    Update,
    Value,
)
from civilibot.verify.mutants.formulas import mutate_expression
from civilibot.verify.mutants.node_edit import (
    NodeEdit,
    change_fields,
    list_neighbours,
    remove_node,
    swap_lines,
    with_lines_swapped,
)
from civilibot.verify.mutants.table_edits import list_row_edits, list_table_edits


def has_own_effect(book: Rulebook, step: Step) -> bool:
    """Whether a step does something by itself, rather than through the steps inside it."""
    match step:
        case Action() | Update() | Stop():
            return True
        case Call():
            return not book.procedures[step.procedure].printed_only
        case Question() | Table() | Choice() | Loop() | Note() | Roll() | InOrder():
            return False
        case _:
            assert_never(step)


def list_edits(node: AnyNode) -> Iterator[NodeEdit]:  # noqa: C901 (one case for each kind of node)
    """The changes to a node itself. Those to the nodes inside it are listed apart."""
    match node:
        case Clause() | Value():
            yield from _edit_expression(node)
        case Loop():
            yield from _edit_expression(node)
            yield from map(remove_node, node.must)
        case Stop():
            yield remove_node(node)
        case Update():
            yield from _edit_expression(node)
            yield remove_node(node)
        case Action():
            yield from _edit_event(node)
            yield remove_node(node)
        case Call():
            yield from _edit_arguments(node)
            yield remove_node(node)
        case Procedure():
            yield from _edit_usual_values(node)
        case Group():
            yield from _edit_group(node)
        case Choice():
            yield from _edit_choice(node)
        case Priority():
            yield from _edit_priority(node)
        case Tie():
            other_kind = "first" if node.kind == "random" else "random"
            yield change_fields(node, node.place, kind=other_kind)
        case Table():
            yield from list_table_edits(node)
        case Row():
            yield from list_row_edits(node)
        case Question() | Note() | Column() | Roll() | InOrder():
            pass
        case _:
            assert_never(node)


def _edit_expression(node: Clause | Loop | Value | Update) -> Iterator[NodeEdit]:
    for mutated in mutate_expression(node.expression):
        yield change_fields(node, mutated.place, expression=mutated)


def _edit_event(action: Action) -> Iterator[NodeEdit]:
    for index, part in enumerate(action.event):
        if isinstance(part, Expression):
            for mutated in mutate_expression(part):
                event = (*action.event[:index], mutated, *action.event[index + 1 :])
                yield change_fields(action, action.place, event=event)


def _edit_arguments(call: Call) -> Iterator[NodeEdit]:
    for name, argument in call.arguments.items():
        for mutated in mutate_expression(argument):
            yield change_fields(call, mutated.place, arguments={**call.arguments, name: mutated})


def _edit_usual_values(procedure: Procedure) -> Iterator[NodeEdit]:
    for name, usual in procedure.takes.items():
        for mutated in mutate_expression(usual):
            yield change_fields(procedure, mutated.place, takes={**procedure.takes, name: mutated})


def _edit_group(group: Group) -> Iterator[NodeEdit]:
    if len(group.parts) < 2:
        return
    yield change_fields(group, group.place, kind="any" if group.kind == "all" else "all")
    for dropped in group.parts:
        parts = tuple(part for part in group.parts if part is not dropped)
        yield change_fields(group, group.place, parts=parts)


def _edit_choice(choice: Choice) -> Iterator[NodeEdit]:
    for mutated in mutate_expression(choice.source):
        yield change_fields(choice, mutated.place, source=mutated)
    for criterion in choice.must + choice.prefer:
        yield remove_node(criterion)
    for first, second in list_neighbours(choice.prefer):
        yield _swap_priorities(choice, first, second)


def _swap_priorities(choice: Choice, first: Priority, second: Priority) -> NodeEdit:
    def apply(current: Choice) -> list[AnyNode]:
        return [replace(current, prefer=with_lines_swapped(current.prefer, first, second))]

    return swap_lines(choice, first, second, apply)


def _edit_priority(priority: Priority) -> Iterator[NodeEdit]:
    # With every score off by one, the ranking would come out the same.
    for mutated in mutate_expression(priority.expression, shift_whole=False):
        yield change_fields(priority, mutated.place, expression=mutated)
    if priority.kind in ("most", "least"):
        other_kind = "least" if priority.kind == "most" else "most"
        yield change_fields(priority, priority.place, kind=other_kind)
