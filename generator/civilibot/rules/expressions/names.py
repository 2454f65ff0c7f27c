"""The names that an expression may read, and those that an author may give."""

import ast
import keyword
from collections.abc import Mapping

from civilibot.rules.errors import Place, mistake
from civilibot.rules.types import Type

NameTypes = Mapping[str, Type]
"""The names that an expression may read, each with its type."""

PROCEDURES = "<procedures>"
"""The entry of a `NameTypes` that lists the procedures, for `calls(...)`."""

TRUTHS = {"true": True, "false": False}


def dotted_name(tree: ast.AST) -> str | None:
    """`bot.points` for that expression; None for anything but a dotted name."""
    if isinstance(tree, ast.Attribute):
        base = dotted_name(tree.value)
        return f"{base}.{tree.attr}" if base else None
    return tree.id if isinstance(tree, ast.Name) else None


def split_lookups(tree: ast.expr) -> tuple[ast.expr, list[ast.Attribute | ast.Subscript]]:
    """For `a.b[c]`, what it starts from and each longer part: `a`, then `a.b` and `a.b[c]`."""
    lookups: list[ast.Attribute | ast.Subscript] = []
    while isinstance(tree, ast.Attribute | ast.Subscript):
        lookups.insert(0, tree)
        tree = tree.value
    return tree, lookups


def check_new_name(name: str, place: Place, taken: Mapping[str, object]) -> None:
    """Refuse a name that an expression could not use, or would confuse with another."""
    if not name.isidentifier() or not name.isascii() or keyword.iskeyword(name):
        message = f'"{name}" cannot be a name: use letters, digits and _, and no reserved word'
        raise mistake(message, place)
    if name in taken or name in TRUTHS:
        raise mistake(f'the name "{name}" is already in use; pick another', place)
