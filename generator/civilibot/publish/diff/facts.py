"""Situations that both versions can read, though their facts differ."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from typing import Any

from civilibot.publish.diff.names import match_names, same_words
from civilibot.rules.types import Field, ListOf, Name, Number, OneOf, Record, Type


def match_fields(old: Mapping[str, Field], new: Mapping[str, Field]) -> dict[str, str]:
    return match_names(old, new, lambda a, b: same_words(a.text, b.text) and _fit(a.type, b.type))


def renamed_fields(old: Type, new: Type) -> Iterator[tuple[str, str]]:
    """The old and the new name of each fact or field that was renamed."""
    if isinstance(old, ListOf) and isinstance(new, ListOf):
        yield from renamed_fields(old.item, new.item)
    elif isinstance(old, Record) and isinstance(new, Record):
        for name, now in match_fields(old.fields, new.fields).items():
            yield from [(name, now)] * (name != now)
            yield from renamed_fields(old.fields[name].type, new.fields[now].type)


def merged(old: Type, new: Type) -> Type:
    """The new type, widened to all that the old one had."""
    match old, new:
        case Record(), Record():
            return replace(new, fields=_merged_fields(old.fields, new.fields))
        case ListOf(), ListOf():
            return replace(new, item=merged(old.item, new.item))
        case OneOf(), OneOf():
            gone = {name: text for name, text in old.labels.items() if name not in new.labels}
            return replace(new, labels={**new.labels, **gone})
        case Number(), Number():
            low = None if old.low is None or new.low is None else min(old.low, new.low)
            high = None if old.high is None or new.high is None else max(old.high, new.high)
            return replace(new, low=low, high=high)
    return new


def _merged_fields(old: Mapping[str, Field], new: Mapping[str, Field]) -> dict[str, Field]:
    fields, matched = dict(new), match_fields(old, new)
    for name, field in old.items():
        if now := matched.get(name):
            fields[now] = replace(new[now], type=merged(field.type, new[now].type))
        else:
            fields[name] = _unlinked(field, new)
    return fields


def _unlinked(field: Field, new: Mapping[str, Field]) -> Field:
    """The list that an old `id of` names may have been renamed since."""
    kind = field.type
    if isinstance(kind, Name) and kind.refers_to and kind.refers_to not in new:
        return replace(field, type=Name())
    return field


def carried(value: Any, source: Type, target: Type) -> Any:
    """A value under the other version's names, less the facts whose type is no longer the same."""
    if isinstance(source, ListOf) and isinstance(target, ListOf):
        return [carried(item, source.item, target.item) for item in value]
    if not (isinstance(source, Record) and isinstance(target, Record)):
        return value
    matched, record = match_fields(source.fields, target.fields), {}
    for name, inner in value.items():
        if name not in matched:
            record[name] = inner
        elif _fit(kind := source.fields[name].type, other := target.fields[matched[name]].type):
            record[matched[name]] = carried(inner, kind, other)
    return record


def _fit(one: Type, other: Type) -> bool:
    if isinstance(one, ListOf) and isinstance(other, ListOf):
        return _fit(one.item, other.item)
    return type(one) is type(other) or {type(one), type(other)} == {Name, OneOf}
