"""Narrowing a list of candidates down to one."""

from collections.abc import Callable
from typing import Any

from civilibot.engine.evaluate import Scope, value_of
from civilibot.rules.errors import mistake
from civilibot.rules.model import Choice, Clause, Priority

Draw = Callable[[int], int]
"""Given how many even chances there are, says which comes up, from 0."""

Record = Callable[..., None]


def choose(choice: Choice, scope: Scope, draw: Draw, record: Record) -> Any:
    """The chosen candidate, or None if none meets the requirements."""
    left = list(value_of(choice.source, scope))
    record("offered", choice, tuple(left))
    criteria: tuple[Clause | Priority, ...] = (*choice.must, *choice.prefer)
    for criterion in criteria:
        if len(left) < (2 if isinstance(criterion, Priority) else 1):
            break
        scope.meter.spend(len(left))
        scores = [value_of(criterion.expression, scope.naming(choice.name, one)) for one in left]
        best = _best(criterion, scores, draw)
        removed = tuple(one for one, score in zip(left, scores, strict=True) if score != best)
        left = [one for one, score in zip(left, scores, strict=True) if score == best]
        record("narrowed", criterion, tuple(left), removed)
    if len(left) > 1 and choice.tie is None:
        tied = ", ".join(str(id_of(one)) for one in left)
        message = f"nothing breaks the tie between {tied}; add a priority, or `tie: random`"
        raise mistake(message, choice.place, "unbroken-tie")
    index = draw(len(left)) if len(left) > 1 and choice.tie and choice.tie.kind == "random" else 0
    chosen = left.pop(index) if left else None
    record("chose", choice, chosen, tuple(left))
    return chosen


def id_of(candidate: Any) -> Any:
    return candidate.get("id", "?") if isinstance(candidate, dict) else candidate


def _best(criterion: Clause | Priority, scores: list[Any], draw: Draw) -> Any:
    if isinstance(criterion, Clause):
        return True
    if criterion.kind == "random":
        distinct = list(dict.fromkeys(scores))
        return distinct[draw(len(distinct)) if len(distinct) > 1 else 0]
    # For `if`, the best is False when none meets it, so the preference is passed over.
    return min(scores) if criterion.kind == "least" else max(scores)
