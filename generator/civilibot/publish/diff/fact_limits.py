"""The values that a fact may have. A run fails on any other, so these limits are logic."""

from collections.abc import Hashable, Iterator, Mapping
from dataclasses import replace
from typing import Any

from civilibot.publish.diff.merged_facts import match_fields, types_fit
from civilibot.rules.book import Rulebook
from civilibot.rules.errors import RulesError
from civilibot.rules.read.situation import read_facts
from civilibot.rules.types import Facts, Field, ListOf, Number, OneOf, Record, Type, describe_type


def find_facts_with_other_limits(
    old: Mapping[str, Field], new: Mapping[str, Field]
) -> Iterator[str]:
    """The new dotted names. A list stands for the fields of its items."""
    for old_name, name in match_fields(old, new).items():
        old_type = old[old_name].type
        new_type = new[name].type
        if isinstance(old_type, Record) and isinstance(new_type, Record):
            for inner_name in find_facts_with_other_limits(old_type.fields, new_type.fields):
                yield f"{name}.{inner_name}"
        elif _limits_differ(old_type, new_type) or old[old_name].unique != new[name].unique:
            yield name


def _limits_differ(old: Type, new: Type) -> bool:
    if not types_fit(old, new):
        return True
    if isinstance(old, Record) and isinstance(new, Record):
        return any(find_facts_with_other_limits(old.fields, new.fields))
    if isinstance(old, ListOf) and isinstance(new, ListOf):
        return (old.low, old.high) != (new.low, new.high) or _limits_differ(old.item, new.item)
    return _describe_limits(old) != _describe_limits(new)


def _describe_limits(declared: Type) -> Hashable:
    """A plain type, less what only says how it is printed."""
    if isinstance(declared, Number):
        return replace(declared, roman=False)
    if isinstance(declared, OneOf):
        return None if declared.open else frozenset(declared.labels)
    return describe_type(declared)


def is_refused(facts: Facts, book: Rulebook) -> bool:
    """Whether `decide` would refuse these facts, leaving aside those that the book lacks."""
    try:
        read_facts(_keep_declared(facts, Record(book.facts)), book.facts)
    except RulesError:
        return True
    return False


def _keep_declared(value: Any, declared: Type) -> Any:
    if isinstance(declared, ListOf) and isinstance(value, list):
        return [_keep_declared(item, declared.item) for item in value]
    if isinstance(declared, Record) and isinstance(value, Mapping):
        return {
            name: _keep_declared(inner, declared.fields[name].type)
            for name, inner in value.items()
            if name in declared.fields
        }
    return value
