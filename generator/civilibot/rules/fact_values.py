"""Going through the facts of a situation beside their declared types."""

from collections.abc import Iterator, Mapping
from typing import Any

from civilibot.rules.types import Facts, Field, ListOf, Record, Type


def leaf_values(value: Any, value_type: Type) -> Iterator[tuple[Any, Type]]:
    """Each number, truth or name in a value, however deep, with its type."""
    if isinstance(value_type, Record):
        for name, field_value in value.items():
            yield from leaf_values(field_value, value_type.fields[name].type)
    elif isinstance(value_type, ListOf):
        for item in value:
            yield from leaf_values(item, value_type.item)
    else:
        yield value, value_type


def flattened_facts(facts: Facts, fields: Mapping[str, Field]) -> Iterator[tuple[str, Field, Any]]:
    """The facts given, as declared. A record that only groups facts gives way to them."""
    for name, field in fields.items():
        if name not in facts:
            continue
        if isinstance(field.type, Record) and _only_groups_facts(field.type):
            yield from flattened_facts(facts[name], field.type.fields)
        else:
            yield name, field, facts[name]


def _only_groups_facts(record: Record) -> bool:
    """Whether a record is neither a thing with an id, nor one value per name."""
    return not record.keys and "id" not in record.fields
