"""Changing a fact. The result is a copy, so that a run can go back to the old facts."""

from collections.abc import Mapping
from typing import Any

from civilibot.engine.evaluate import value_or_missing
from civilibot.engine.scope import MissingFact, Scope
from civilibot.rules.errors import mistake
from civilibot.rules.model import Update
from civilibot.rules.types import FactRecord, Facts, Number, field_at


def apply_update(update: Update, scope: Scope) -> Facts:
    """The facts after this step."""
    if update.kind == "set":
        new_value = value_or_missing(update.expression, scope)
    else:
        old_value = _find_fact(scope.facts, update.target)
        # A fact that was not given stays so: it is an error only if a later step reads it.
        if old_value is None or isinstance(old_value, MissingFact):
            return scope.facts
        new_value = _add_or_remove(update, old_value, scope)
    _check_bounds(update, scope, new_value)
    scope.meter.spend(len(scope.facts) // 64)
    return with_fact(scope.facts, update.target, new_value)


def with_fact(facts: Facts, name: str, value: Any, path: str = "") -> Facts:
    """A copy of the facts, with the one at a dotted name replaced. `path` names `facts` itself."""
    first, _, rest = name.partition(".")
    copy = FactRecord(facts)
    copy.path = path
    if not rest:
        copy[first] = value
        return copy

    inner_facts = facts.get(first)
    if not isinstance(inner_facts, dict):
        inner_facts = {}
    inner_path = f"{path}.{first}" if path else first
    copy[first] = with_fact(inner_facts, rest, value, inner_path)
    return copy


def _find_fact(facts: Facts, dotted_name: str) -> Any:
    """The value at a dotted name, or None."""
    value: Any = facts
    for name in dotted_name.split("."):
        if not isinstance(value, Mapping):
            return None
        value = value.get(name)
    return value


def _add_or_remove(update: Update, old_value: Any, scope: Scope) -> Any:
    change = value_or_missing(update.expression, scope)
    if isinstance(change, MissingFact):
        return change
    if not isinstance(old_value, list):
        return old_value + change if update.kind == "add" else old_value - change
    scope.meter.spend(len(old_value) // 8)
    if update.kind == "add":
        return [*old_value, change]
    return _without_item(old_value, change)


def _without_item(items: list[Any], removed: Any) -> list[Any]:
    """The list less that very item, or else less the first one equal to it."""
    if removed not in items:
        return items
    position = items.index(removed)
    for index, item in enumerate(items):
        if item is removed:
            position = index
            break
    return items[:position] + items[position + 1 :]


def _check_bounds(update: Update, scope: Scope, new_value: Any) -> None:
    fact = field_at(scope.book.facts, update.target)
    if fact is None or not isinstance(fact.type, Number) or not isinstance(new_value, int):
        return
    low, high = fact.type.bounds
    if new_value < low:
        cause = f"under its least value, {low}"
    elif new_value > high:
        cause = f"over its greatest, {high}"
    else:
        return
    raise mistake(f"{update.target} would become {new_value}, {cause}", update.place, "run-failed")
