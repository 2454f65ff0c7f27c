"""The facts of an example, in the words that players read."""

import ast
from collections.abc import Iterator
from itertools import count
from string import ascii_uppercase
from typing import Any

from civilibot.publish.diff.plain_text import INDENT
from civilibot.publish.diff.trials import ChangeTrial
from civilibot.rules.book import Rulebook
from civilibot.rules.fact_values import flattened_facts, leaf_values
from civilibot.rules.model import Row
from civilibot.rules.types import Facts, ListOf, Name, OneOf, Record, Text, Type
from civilibot.rules.walk import expressions_of, walk
from civilibot.wording.phrases import Phrases


def word_situation(facts: Facts, phrases: Phrases) -> list[str]:
    """A line for each fact, and for each record of a list that has several."""
    lines = []
    for name, field, value in flattened_facts(facts, phrases.book.facts):
        label = phrases.text(field.text) or name
        fact_type = field.type
        if isinstance(fact_type, ListOf) and isinstance(fact_type.item, Record) and len(value) > 1:
            lines.append(phrases.word("colon", first=label, second=""))
            for record in value:
                lines.append(
                    INDENT + phrases.capital(_word_record(record, fact_type.item, phrases))
                )
        else:
            words = _word_value(value, fact_type, phrases)
            lines.append(phrases.word("colon", first=label, second=words))
    return lines


def _word_value(value: Any, value_type: Type, phrases: Phrases) -> str:
    if isinstance(value_type, ListOf):
        items = ", ".join(_word_value(item, value_type.item, phrases) for item in value)
        return items or phrases.word("change_empty")
    if isinstance(value_type, Record):
        return _word_record(value, value_type, phrases)
    return phrases.label(value, value_type)


def _word_record(record: Facts, record_type: Record, phrases: Phrases) -> str:
    """Its name if it has one, and its other fields."""
    other_fields = {name: field for name, field in record_type.fields.items() if name != "id"}
    parts = []
    for name, field, value in flattened_facts(record, other_fields):
        label = phrases.text(field.text) or name
        words = _word_value(value, field.type, phrases)
        parts.append(phrases.word("colon", first=label, second=words))
    details = phrases.joined("change_list", parts or [""])
    if "id" not in record:
        return details
    record_name = phrases.label(record, record_type)
    return phrases.word("brackets", first=record_name, second=details) if details else record_name


def assign_letters(trial: ChangeTrial, phrases: Phrases) -> dict[str, Text]:
    """Labels for the made-up names of a situation. Names that the rules themselves test stay."""
    versions = trial.versions
    tested_names = _find_constants(versions.old.book) | _find_constants(versions.new.book)
    unlabelled: dict[str, Type] = {}
    for value, value_type in leaf_values(trial.facts, Record(versions.merged_book.facts)):
        is_unlisted = isinstance(value_type, OneOf) and value not in value_type.labels
        if (isinstance(value_type, Name) or is_unlisted) and value not in tested_names:
            unlabelled[value] = value_type

    languages = (*versions.old.book.settings.languages, phrases.lang)
    letters = _generate_letters()
    labels: dict[str, Text] = {}
    for name, name_type in unlabelled.items():
        label = next(letters) if isinstance(name_type, Name) else phrases.word("any_other")
        labels[name] = dict.fromkeys(languages, label)
    return labels


def _generate_letters() -> Iterator[str]:
    """A to Z, then AA to ZZ, and so on."""
    for length in count(1):
        for letter in ascii_uppercase:
            yield letter * length


def _find_constants(book: Rulebook) -> set[object]:
    """Every value that is written out in a row or in an expression."""
    constants: set[object] = set()
    for node in walk(*book.procedures.values(), *book.values.values()):
        if isinstance(node, Row):
            constants.update(node.values)
        for expression in expressions_of(node):
            for part in ast.walk(expression.tree):
                if isinstance(part, ast.Constant):
                    constants.add(part.value)
    return constants
