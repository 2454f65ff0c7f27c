"""Going through the facts of a situation beside their declared types."""

from collections.abc import Iterator, Mapping
from typing import Any

from civilibot.rules.types import Facts, Field, ListOf, Record, Type


def leaf_values(value: Any, kind: Type) -> Iterator[tuple[Any, Type]]:
    """Each number, truth or name in a value, however deep, with its type."""
    if isinstance(kind, Record):
        for name, inner in value.items():
            yield from leaf_values(inner, kind.fields[name].type)
    elif isinstance(kind, ListOf):
        for item in value:
            yield from leaf_values(item, kind.item)
    else:
        yield value, kind


def flattened_facts(facts: Facts, fields: Mapping[str, Field]) -> Iterator[tuple[str, Field, Any]]:
    """The facts given, as declared. A record that only groups facts gives way to them."""
    for name, field in fields.items():
        kind = field.type
        if name not in facts:
            continue
        if isinstance(kind, Record) and not kind.keys and "id" not in kind.fields:
            yield from flattened_facts(facts[name], kind.fields)
        else:
            yield name, field, facts[name]
