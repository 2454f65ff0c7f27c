"""The named values that a step depends on."""

import ast
from collections.abc import Collection

from civilibot.rules.book import Rulebook
from civilibot.rules.expressions import Expression
from civilibot.rules.model import AnyNode, Procedure
from civilibot.rules.walk import expressions_of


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
