"""Narrowing a list of candidates down to one."""

from collections.abc import Callable
from typing import Any

from civilibot.engine.evaluate import value_of
from civilibot.engine.machine import Machine, Names
from civilibot.rules.errors import mistake
from civilibot.rules.model import Choice, Clause, Priority

Candidates = tuple[Any, ...]

_TIED_SHOWN = 12


class Chooser:
    """Makes one choice, then gives `then` the candidate, or None if none meets the requirements."""

    def __init__(
        self, run: Machine, choice: Choice, names: Names, then: Callable[[Any], None]
    ) -> None:
        self.run, self.choice, self.names, self.then = run, choice, names, then
        self.criteria: tuple[Clause | Priority, ...] = (*choice.must, *choice.prefer)

    def start(self) -> None:
        offered = tuple(value_of(self.choice.source, self.run.scope(self.names)))
        self.run.record(self.names, "offered", self.choice, offered)
        self._narrow(offered, 0)

    def _narrow(self, left: Candidates, position: int) -> None:
        criterion = self.criteria[position] if position < len(self.criteria) else None
        if criterion is None or len(left) < (2 if isinstance(criterion, Priority) else 1):
            self._break_tie(left)
            return
        self.run.meter.spend(1 + len(left))
        scope, name = self.run.scope(self.names), self.choice.name
        scores = [value_of(criterion.expression, scope.naming(name, one)) for one in left]
        best = _best(criterion, scores)
        self.run.chance(len(best), self._keep, left, position, scores, best)

    def _keep(
        self, left: Candidates, position: int, scores: list[Any], best: list[Any], drawn: int
    ) -> None:
        self.run.meter.spend(len(left) // 8)
        scored = list(zip(left, scores, strict=True))
        kept = tuple(one for one, score in scored if score == best[drawn])
        removed = tuple(one for one, score in scored if score != best[drawn])
        self.run.record(self.names, "narrowed", self.criteria[position], kept, removed)
        self._narrow(kept, position + 1)

    def _break_tie(self, left: Candidates) -> None:
        tie = self.choice.tie
        if len(left) > 1 and tie is None:
            tied = ", ".join(str(id_of(one)) for one in left[:_TIED_SHOWN])
            message = f"nothing breaks the tie between {tied}; add a priority, or `tie: random`"
            raise mistake(message, self.choice.place, "unbroken-tie")
        self.run.chance(len(left) if tie and tie.kind == "random" else 1, self._take, left)

    def _take(self, left: Candidates, drawn: int) -> None:
        self.run.meter.spend(len(left) // 16)
        chosen = left[drawn] if left else None
        self.run.record(self.names, "chose", self.choice, chosen, left[:drawn] + left[drawn + 1 :])
        self.then(chosen)


def id_of(candidate: Any) -> Any:
    return candidate.get("id", "?") if isinstance(candidate, dict) else candidate


def _best(criterion: Clause | Priority, scores: list[Any]) -> list[Any]:
    """The score to keep, or those among which it is drawn."""
    if isinstance(criterion, Clause):
        return [True]
    if criterion.kind == "random":
        return list(dict.fromkeys(scores))
    # For `if`, the best is False when none meets it, so the preference is passed over.
    return [min(scores) if criterion.kind == "least" else max(scores)]
