"""Expressions: a small part of Python's syntax, parsed and type-checked but never executed."""

from civilibot.rules.expressions.names import (
    PROCEDURES,
    TRUTHS,
    NameTypes,
    check_new_name,
    dotted_name,
    split_lookups,
)
from civilibot.rules.expressions.syntax import (
    Expression,
    broken_expression,
    parse_expression,
    parse_syntax,
)

__all__ = [
    "PROCEDURES",
    "TRUTHS",
    "Expression",
    "NameTypes",
    "broken_expression",
    "check_new_name",
    "dotted_name",
    "parse_expression",
    "parse_syntax",
    "split_lookups",
]
