"""What is kept of a passage: enough to find it again, and not enough to read it."""

import hashlib
import re
from collections.abc import Sequence
from typing import NamedTuple

from civilibot.rules.errors import Place, mistake

_WORDS_IN_A_SKETCH = 10
_STORED_FORM = re.compile(r"([1-9][0-9]{0,6})/([0-9a-f]{3})/([0-9a-f]{16})/((?:[0-9a-f]{3})+)")


class PassageFingerprint(NamedTuple):
    """A passage's length in tokens, and three hashes.

    `opening` is of its first word, to find where it may start. `digest` is of the whole, to prove
    that it is unchanged. `sketch` is of a few of its words, to recognise it after an edit.
    """

    length: int
    opening: str
    digest: str
    sketch: tuple[str, ...]

    @classmethod
    def from_tokens(cls, tokens: Sequence[str]) -> "PassageFingerprint":
        sketch = sorted(_hash_long_words(tokens))[:_WORDS_IN_A_SKETCH]
        return cls(len(tokens), hash_word(tokens[0]), hash_tokens(tokens), tuple(sketch))

    @classmethod
    def from_stored(cls, text: str, place: Place) -> "PassageFingerprint":
        match = _STORED_FORM.fullmatch(text)
        if not match:
            message = "this fingerprint is damaged; restore it, or remove the passage and accept it"
            raise mistake(message, place)
        length, opening, digest, sketch = match.groups()
        return cls(int(length), opening, digest, tuple(re.findall("...", sketch)))

    def __str__(self) -> str:
        return f"{self.length}/{self.opening}/{self.digest}/{''.join(self.sketch)}"

    def measure_likeness(self, tokens: Sequence[str]) -> float:
        """From 0 to 1: about what share of the passage's words these tokens hold."""
        shared = _hash_long_words(tokens).intersection(self.sketch)
        return len(shared) / len(self.sketch)


def hash_tokens(tokens: Sequence[str]) -> str:
    return hashlib.sha256(" ".join(tokens).encode()).hexdigest()[:16]


def hash_word(token: str) -> str:
    """A hash so short that many words share it, and the word cannot be read back."""
    return hash_tokens([token.casefold()])[:3]


def _hash_long_words(tokens: Sequence[str]) -> set[str]:
    # Short words are in every passage, so they tell none from another.
    long_words = [token for token in tokens if len(token) > 3]
    return {hash_word(token) for token in long_words or tokens}
