"""Expressions: a small part of Python's syntax, parsed and type-checked but never executed."""

from civilibot.rules.expressions.names import PROCEDURES, TRUTHS, Names, check_new_name, dotted_name
from civilibot.rules.expressions.syntax import Expression, parse_expression, parse_syntax
from civilibot.rules.expressions.typecheck import FUNCTIONS

__all__ = [
    "FUNCTIONS",
    "PROCEDURES",
    "TRUTHS",
    "Expression",
    "Names",
    "check_new_name",
    "dotted_name",
    "parse_expression",
    "parse_syntax",
]
