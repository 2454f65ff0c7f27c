"""An author's sentence for a run of steps, and the marks that tie its parts to them.

In "[Discard them](discard), [except one](kept?)." each part in square brackets stands for the
steps tagged in the round ones. A `?` lets a part go when its steps do.
"""

import re
from collections.abc import Mapping
from dataclasses import dataclass

from civilibot.rules.errors import Place
from civilibot.rules.types import Text

PART = re.compile(r"\[([^\[\]]*)\]\(([^()]*)\)")
NEW_PARAGRAPH = "//"
_ELLIPSES = ("...", "…")


@dataclass(frozen=True)
class SentencePart:
    """Words that stand for the tagged steps. With no tag, they only link other parts."""

    words: str
    tags: tuple[str, ...] = ()
    optional: bool = False

    @property
    def lists_priorities(self) -> bool:
        """`[...](choice)` is where the priorities of that choice go."""
        return bool(self.tags) and self.words in _ELLIPSES


@dataclass(frozen=True, eq=False)
class Sentence:
    """`text` is as typed. `switched` are the tags of steps that exist under one option alone."""

    place: Place
    text: Text
    parts: Mapping[str, tuple[SentencePart, ...]]
    switched: frozenset[str]


def split_sentence(wording: str) -> list[SentencePart]:
    parts = []
    position = 0
    for match in PART.finditer(wording):
        parts.append(SentencePart(wording[position : match.start()]))
        tags = tuple(match[2].replace("?", " ").replace(",", " ").split())
        parts.append(SentencePart(match[1], tags, optional="?" in match[2]))
        position = match.end()
    parts.append(SentencePart(wording[position:]))
    return [part for part in parts if part.words or part.tags]


def without_ties(wording: str) -> str:
    """The sentence as its words alone."""
    return "".join(part.words for part in split_sentence(wording))
