"""Which steps a player is told of, and which procedures they lead to."""

from typing import assert_never

from civilibot.rules.book import Rulebook
from civilibot.rules.model import (
    Action,
    AnyNode,
    Call,
    Choice,
    Loop,
    Note,
    Question,
    Step,
    Steps,
    Table,
    Update,
)


def printed_steps(book: Rulebook, steps: Steps) -> Steps:
    return tuple(step for step in steps if is_printed(book, step))


def is_printed(book: Rulebook, step: Step) -> bool:
    """All steps are, but for those that change a fact and have no words."""
    match step:
        case Update():
            return bool(step.text)
        case Question() | Table() | Choice() | Loop() | Action() | Call() | Note():
            return True
        case _:
            assert_never(step)


def target_of(node: AnyNode) -> str | None:
    """The procedure that a step calls or points to."""
    if isinstance(node, Call):
        return node.procedure
    return node.see if isinstance(node, Action | Note) else None
