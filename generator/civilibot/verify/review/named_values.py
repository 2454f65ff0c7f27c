"""The named values that a step depends on."""

import ast
from collections.abc import Collection
from typing import Any

from civilibot.engine.update import with_fact
from civilibot.rules.book import Rulebook
from civilibot.rules.expressions import Expression
from civilibot.rules.markup import find_placeholders
from civilibot.rules.model import AnyNode, Procedure, Value
from civilibot.rules.types import Facts, Text, field_at, possible_values
from civilibot.rules.walk import expressions_of, facts_read
from civilibot.verify.work_out import work_out


def list_definitions(book: Rulebook, procedure: Procedure) -> dict[str, Expression]:
    """The named values of the book, and the usual values of what the procedure takes."""
    definitions = {name: value.expression for name, value in book.values.items()}
    definitions.update(procedure.takes)
    return definitions


def find_values_read(
    book: Rulebook, procedure: Procedure, node: AnyNode, skipped: Collection[str] = ()
) -> dict[str, Expression]:
    """The definitions that a node reads, itself or through others that are not `skipped`."""
    definitions = list_definitions(book, procedure)
    values: dict[str, Expression] = {}
    waiting = list(expressions_of(node))
    while waiting:
        for part in ast.walk(waiting.pop().tree):
            if not isinstance(part, ast.Name) or part.id in skipped or part.id in values:
                continue
            if part.id in definitions:
                values[part.id] = definitions[part.id]
                waiting.append(definitions[part.id])
    return values


def find_printed_values(book: Rulebook, text: Text) -> set[str]:
    """The named values that some language of a text prints."""
    names = set()
    for wording in text.values():
        for placeholder in find_placeholders(wording):
            if placeholder.name in book.values and not placeholder.forms:
                names.add(str(placeholder.name))
    return names


def work_out_each_case(book: Rulebook, value: Value, known: Facts) -> list[Any]:
    """What a placeholder would print: one result, or one for each case of a single fact."""
    tree = value.expression.tree
    result = work_out(book, tree, known)
    if result is not None:
        return [result]
    names = facts_read(book, value)
    if len(names) != 1:
        return []
    (name,) = names
    fact = field_at(book.facts, name)
    cases = possible_values(fact.type) if fact else ()
    return [work_out(book, tree, with_fact(known, name, case)) for case in cases]


def find_unprinted_values(
    book: Rulebook, procedure: Procedure, node: AnyNode, text: Text
) -> dict[str, str]:
    """The named values that a node reads, less those that every language of a text prints."""
    printed_by_language = [
        {placeholder.name for placeholder in find_placeholders(wording)}
        for wording in text.values()
    ]
    printed = set.intersection(*printed_by_language)
    values = find_values_read(book, procedure, node, skipped=printed)
    return {name: str(values[name]) for name in sorted(values)}
