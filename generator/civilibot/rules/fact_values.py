"""Going through the facts of a situation beside their declared types."""

from collections import Counter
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


def list_repeated_values(value: Any, value_type: Type) -> Iterator[tuple[str, Any]]:
    """Each unique field, however deep, in which two items of a list agree, with that value."""
    if isinstance(value_type, Record):
        for name, field_value in value.items():
            yield from list_repeated_values(field_value, value_type.fields[name].type)
    elif isinstance(value_type, ListOf) and isinstance(value_type.item, Record):
        for name, field in value_type.item.fields.items():
            given = [item[name] for item in value if name in item]
            if field.unique:
                yield from ((name, one) for one, count in Counter(given).items() if count > 1)
            elif isinstance(field.type, Record | ListOf):
                for one in given:
                    yield from list_repeated_values(one, field.type)


def is_possible(facts: Facts, fields: Mapping[str, Field]) -> bool:
    """Whether a situation that was made up keeps its unique fields so."""
    return not any(list_repeated_values(facts, Record(fields)))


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
