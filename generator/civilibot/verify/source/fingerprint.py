"""What is kept of a passage: enough to find it again, and not enough to read it."""

import hashlib
import re
from collections.abc import Sequence
from typing import NamedTuple

from civilibot.rules.errors import Place, mistake

_SKETCH = 10
_FORM = re.compile(r"([1-9][0-9]{0,6})/([0-9a-f]{3})/([0-9a-f]{16})/((?:[0-9a-f]{3})+)")


class Fingerprint(NamedTuple):
    """`opening` finds where it may start, `digest` proves it, and `sketch` knows it once edited."""

    length: int
    opening: str
    digest: str
    sketch: tuple[str, ...]

    @classmethod
    def of(cls, tokens: Sequence[str]) -> "Fingerprint":
        sketch = tuple(sorted(marks(tokens))[:_SKETCH])
        return cls(len(tokens), mark(tokens[0]), digest(tokens), sketch)

    @classmethod
    def parse(cls, text: str, place: Place) -> "Fingerprint":
        found = _FORM.fullmatch(text)
        if not found:
            message = "this fingerprint is damaged; restore it, or remove the passage and accept it"
            raise mistake(message, place)
        return cls(int(found[1]), found[2], found[3], tuple(re.findall("...", found[4])))

    def __str__(self) -> str:
        return f"{self.length}/{self.opening}/{self.digest}/{''.join(self.sketch)}"

    def likeness(self, tokens: Sequence[str]) -> float:
        """From 0 to 1: about what share of its words these tokens hold."""
        return len(marks(tokens).intersection(self.sketch)) / len(self.sketch)


def digest(tokens: Sequence[str]) -> str:
    return hashlib.sha256(" ".join(tokens).encode()).hexdigest()[:16]


def mark(token: str) -> str:
    return digest([token.casefold()])[:3]


def marks(tokens: Sequence[str]) -> set[str]:
    """Short words are in every passage, so they tell none from another."""
    return set(map(mark, [token for token in tokens if len(token) > 3] or tokens))
