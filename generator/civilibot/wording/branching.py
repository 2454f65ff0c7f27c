"""Whether a rule branches enough for a chart to tell more than its sentences do."""

from typing import assert_never

from civilibot.wording.boxes import is_folded
from civilibot.wording.tree import (
    Ask,
    Instruction,
    Instructions,
    JointTest,
    Ordered,
    Pick,
    Repeat,
    Say,
    Switch,
    Test,
    Written,
    are_plain,
    holds_stop,
)

# One fork is an "if" with its "otherwise", which a sentence says as well as a chart.
_FORKS_WORTH_A_CHART = 2


def is_worth_a_chart(body: Instructions) -> bool:
    """Forks count together only where one lies within another, and not one after the other.

    Whatever follows a fork that may stop lies within it.
    """
    if holds_stop(body):
        return _count_forks(body) >= _FORKS_WORTH_A_CHART
    return any(_count_forks_of(instruction) >= _FORKS_WORTH_A_CHART for instruction in body)


def _count_forks(body: Instructions) -> int:
    return sum(_count_forks_of(instruction) for instruction in body)


def _count_forks_of(instruction: Instruction) -> int:
    """How many questions lead different ways. Priorities and the rows of a plain table do not."""
    if is_folded(instruction):
        return 0
    match instruction:
        case Say():
            return 0
        case Ask():
            forks_inside = _count_forks(instruction.then + instruction.otherwise)
            return _count_questions(instruction.test) + forks_inside
        case Switch():
            return _count_forks_of_table(instruction)
        case Pick():
            forks_inside = _count_forks(instruction.then + instruction.otherwise)
            return forks_inside + 1 if _may_fork(instruction) else forks_inside
        case Repeat() | Ordered():
            return _count_forks(instruction.body)
        case Written():
            return _count_forks(instruction.inner)
        case _:
            assert_never(instruction)


def _may_fork(pick: Pick) -> bool:
    return bool(pick.otherwise) or holds_stop(pick.then)


def _count_forks_of_table(switch: Switch) -> int:
    results = [case.then for case in switch.cases]
    if switch.otherwise is not None:
        results.append(switch.otherwise)
    if switch.kind != "first" and all(are_plain(result) for result in results):
        return 0
    return len(results) - 1 + sum(_count_forks(result) for result in results)


def _count_questions(test: Test) -> int:
    if isinstance(test, JointTest) and not test.asked_whole:
        return len(test.parts)
    return 1
