"""Short digests of wording and logic, which ignore comments, formatting and position."""

import ast
import hashlib
from dataclasses import dataclass, field
from typing import Any

from civilibot.engine.evaluate import MissingFact, Scope, WorkMeter, value_or_missing
from civilibot.rules.book import Rulebook
from civilibot.rules.expressions import Expression
from civilibot.rules.model import Node

DIGITS = 6
# A call's target counts by its title, which is printed.
_NOT_LOGIC = (
    *("place", "text", "chosen", "aside", "source", "rulings", "only"),
    *("id", "name", "procedure", "see"),
)


def fingerprint(*parts: str) -> str:
    """Digits alone: they are easy to compare aloud, and all have the same width."""
    digest = hashlib.sha256("\0".join(parts).encode()).digest()
    return f"{int.from_bytes(digest) % 10**DIGITS:0{DIGITS}}"


def logic_digest(book: Rulebook, *nodes: Node) -> str:
    """Changes with the logic of these nodes, or of the named values that they read."""
    return _digest(_Logic(book).of(nodes, ()))


def _digest(logic: Any) -> str:
    return hashlib.sha256(repr(logic).encode()).hexdigest()[:16]


@dataclass(frozen=True)
class _Logic:
    """Logic without the names of values and candidates. `bound` are those given by outer steps."""

    book: Rulebook
    values: dict[str, Any] = field(default_factory=dict)

    def of(self, held: Any, bound: tuple[str, ...]) -> Any:
        match held:
            case Node():
                own = vars(held)
                bound += (*filter(None, [own.get("name")]), *own.get("takes", ()))
                kept = (k for k in own if k not in _NOT_LOGIC or type(own[k]) is Expression)
                return type(held).__name__, [self.of(own[key], bound) for key in sorted(kept)]
            case Expression():
                return self.of(held.tree, bound)
            case ast.Name(id=name):
                return f"#{bound.index(name)}" if name in bound else self._named(name)
            case ast.Constant():
                return repr(held.value)
            case ast.AST():
                return type(held).__name__, [self.of(v, bound) for _, v in ast.iter_fields(held)]
            case dict():
                return [(str(key), self.of(value, bound)) for key, value in sorted(held.items())]
            case tuple() | list():
                return [self.of(item, bound) for item in held]
        return str(held)

    def _named(self, name: str) -> Any:
        """A value's result if settled: a card for one case does not change with another."""
        if name in self.book.values and name not in self.values:
            expression = self.book.values[name].expression
            result = value_or_missing(
                expression, Scope(self.book, self.book.known, {}, WorkMeter())
            )
            open_ = isinstance(result, MissingFact)
            self.values[name] = _digest(self.of(expression, ())) if open_ else repr(result)
        return self.values.get(name, name)
