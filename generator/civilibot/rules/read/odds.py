"""The `odds` of a scenario: the chance of each of its outcomes."""

import re
from collections.abc import Sequence
from fractions import Fraction

from civilibot.rules.errors import mistake
from civilibot.rules.read.texts import as_scalars
from civilibot.rules.yaml.tree import Items, Scalar

_FRACTION = re.compile(r"([0-9]{1,18}) ?/ ?([0-9]{1,18})")


def read_odds(
    listed: Items, outcomes: Sequence[tuple[str, ...]]
) -> dict[tuple[str, ...], Fraction]:
    """The chance of each outcome. They are listed in the same order."""
    chances = [_read_chance(text) for text in as_scalars(listed)]
    if len(chances) != len(outcomes):
        message = (
            "give one chance for each outcome of `expect_one_of`, in its order; "
            f"outcomes: {len(outcomes)}, chances: {len(chances)}"
        )
        raise mistake(message, listed.place)
    if sum(chances) != 1:
        raise mistake(f"these chances add up to {sum(chances)}, and not to 1", listed.place)
    return dict(zip(outcomes, chances, strict=True))


def _read_chance(text: Scalar) -> Fraction:
    if text == "1":
        return Fraction(1)
    match = _FRACTION.fullmatch(text)
    if not match or not 0 < int(match[1]) <= int(match[2]):
        raise mistake("a chance is a fraction over 0 and up to 1, such as 2/6", text.place)
    return Fraction(int(match[1]), int(match[2]))
