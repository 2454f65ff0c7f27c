"""Keeping the books: the facts after a step has changed one. The old facts stay as they were."""

from collections.abc import Mapping
from typing import Any

from civilibot.engine.evaluate import value_or_missing
from civilibot.engine.scope import MissingFact, Scope
from civilibot.rules import limits
from civilibot.rules.errors import mistake
from civilibot.rules.model import Update
from civilibot.rules.read.situation import Given
from civilibot.rules.types import Facts, Number, field_at


def updated(step: Update, scope: Scope) -> Facts:
    """A fact that was not given stays so: it is an error only if a later step reads it."""
    path = step.target.split(".")
    old: Any = scope.facts
    for name in path:
        old = old.get(name) if isinstance(old, Mapping) else None
    if step.kind != "set" and (old is None or isinstance(old, MissingFact)):
        return scope.facts
    new = value_or_missing(step.expression, scope)
    if step.kind != "set" and not isinstance(new, MissingFact):
        scope.meter.spend(len(old) // 8 if isinstance(old, list) else 0)
        new = _combined(step.kind, old, new)
    _check_bounds(step, scope, new)
    scope.meter.spend(len(scope.facts) // 64)
    return with_fact(scope.facts, step.target, new)


def with_fact(facts: Facts, name: str, value: Any, path: str = "") -> Facts:
    """A copy of the facts, with the one at a dotted name replaced."""
    first, _, rest = name.partition(".")
    copy = Given(facts)
    copy.path = path
    inner = f"{path}.{first}" if path else first
    held = facts.get(first)
    copy[first] = (
        with_fact(held if isinstance(held, dict) else {}, rest, value, inner) if rest else value
    )
    return copy


def _combined(kind: str, old: Any, change: Any) -> Any:
    if not isinstance(old, list):
        return old + change if kind == "add" else old - change
    if kind == "add":
        return [*old, change]
    if change not in old:
        return old
    index = next((i for i, item in enumerate(old) if item is change), None)
    index = old.index(change) if index is None else index
    return old[:index] + old[index + 1 :]


def _check_bounds(step: Update, scope: Scope, new: Any) -> None:
    declared = field_at(scope.book.facts, step.target)
    if declared and isinstance(kind := declared.type, Number) and isinstance(new, int):
        low = -limits.NUMBER if kind.low is None else kind.low
        high = limits.NUMBER if kind.high is None else kind.high
        if not low <= new <= high:
            bound = f"under its least value, {low}" if new < low else f"over its greatest, {high}"
            raise mistake(f"{step.target} would become {new}, {bound}", step.place, "run-failed")
