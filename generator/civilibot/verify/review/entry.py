"""One wording of the rules, beside the logic that it must match."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field

from civilibot.rules.errors import Place
from civilibot.rules.markup import without_bold
from civilibot.rules.types import Text


@dataclass(frozen=True)
class ReviewEntry:
    """One wording and its logic. A step that only changes a fact has no `words`."""

    owner: str
    """The procedure, the ruling or the overview that holds it."""
    logic: str
    words: Text
    place: Place = field(compare=False)
    where: Mapping[str, str] = field(default_factory=dict)
    """The named values that the logic reads and the words do not print."""
    prints: tuple[str, ...] = ()
    """The named values that the words print."""
    tied: tuple[str, ...] = ()
    """For a ruling or a column, the logic of the steps that it speaks of, and their values."""


def normalise_text(text: Text) -> Text:
    """The text less its bold type and its style of spaces and apostrophes, which mean nothing."""
    normalised = {}
    for lang, wording in text.items():
        normalised[str(lang)] = re.sub(r"\s+", " ", without_bold(wording)).replace("’", "'")
    return normalised
