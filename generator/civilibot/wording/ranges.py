"""The values of a row as they are printed: "1–4", "13+", "−3 to −1"."""

from collections.abc import Sequence
from itertools import groupby
from typing import Any

from civilibot.rules.types import Number, Type
from civilibot.wording.phrases import Phrases


def word_values(
    phrases: Phrases,
    values: Sequence[Any],
    kind: Type,
    open_below: bool = False,
    open_above: bool = False,
) -> str:
    """Several values, with a run of numbers as a range. The first or the last may be open."""
    if not isinstance(kind, Number):
        return ", ".join(phrases.label(value, kind) for value in values)
    ranges = []
    for _, run in groupby(enumerate(sorted(values)), lambda pair: pair[1] - pair[0]):
        numbers = [number for _, number in run]
        first, last = (phrases.label(number, kind) for number in (numbers[0], numbers[-1]))
        starts_open = open_below and numbers[0] == min(values)
        ends_open = open_above and numbers[-1] == max(values)
        if starts_open and ends_open:
            ranges.append(phrases.word("always"))
        elif starts_open:
            ranges.append(phrases.word("or_less", number=last))
        elif ends_open:
            ranges.append(phrases.word("or_more", number=first))
        elif len(numbers) == 1:
            ranges.append(first)
        elif numbers[0] < 0:
            # Beside a minus sign, a dash cannot be read.
            ranges.append(phrases.word("from_to", first=first, last=last))
        else:
            ranges.append(f"{first}–{last}")
    return ", ".join(ranges)
