"""Short digests of wording and logic, which ignore comments, formatting and position."""

import hashlib
from dataclasses import fields
from typing import Any

from civilibot.engine.evaluate import Meter, MissingFact, Scope, value_or_missing
from civilibot.rules.book import Rulebook
from civilibot.rules.expressions import Expression
from civilibot.rules.model import Node
from civilibot.rules.walk import reads, walk

DIGITS = 6
_NOT_LOGIC = ("place", "text", "chosen", "aside", "source", "rulings", "only")


def fingerprint(*parts: str) -> str:
    """Digits alone: they are easy to compare aloud, and all have the same width."""
    digest = hashlib.sha256("\0".join(parts).encode()).digest()
    return f"{int.from_bytes(digest) % 10**DIGITS:0{DIGITS}}"


def logic_digest(book: Rulebook, *nodes: Node) -> str:
    """Changes with the logic of these nodes, or of the named values that they read."""
    values = sorted(reads(book, *walk(*nodes)) & book.values.keys())
    logic = [_logic(nodes), [(name, _value(book, name)) for name in values]]
    return hashlib.sha256(repr(logic).encode()).hexdigest()[:16]


def _value(book: Rulebook, name: str) -> Any:
    """Its result where that is settled: a card for one case does not change with another."""
    expression = book.values[name].expression
    result = value_or_missing(expression, Scope(book, book.known, {}, Meter()))
    return str(expression) if isinstance(result, MissingFact) else result


def _logic(held: Any) -> Any:
    match held:
        case Node():
            own = {field.name: getattr(held, field.name) for field in fields(held)}
            kept = {k: v for k, v in own.items() if k not in _NOT_LOGIC or type(v) is Expression}
            return type(held).__name__, _logic(kept)
        case dict():
            return [(str(key), _logic(value)) for key, value in sorted(held.items())]
        case tuple():
            return [_logic(item) for item in held]
    return str(held)
