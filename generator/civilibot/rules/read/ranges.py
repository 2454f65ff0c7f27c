"""What a row lists under `is`: values, ranges such as 1-4, and open ranges such as 13+."""

import re
from typing import Any, NamedTuple

from civilibot.rules import limits
from civilibot.rules.errors import mistake, unknown_name
from civilibot.rules.read.situation import read_value
from civilibot.rules.read.texts import as_scalars
from civilibot.rules.types import Number, OneOf, Type
from civilibot.rules.yaml.tree import Scalar, Tree

_NUMBER = r"([-+]?\d{1,9})"
_RANGE = re.compile(rf"{_NUMBER} ?(?:-|\.\.|to) ?{_NUMBER}")
_AND_ABOVE = re.compile(rf"{_NUMBER}(?: ?\+| or more)|(?:>=|≥) ?{_NUMBER}")
_AND_BELOW = re.compile(rf"{_NUMBER} or less|(?:<=|≤) ?{_NUMBER}")
_BEYOND = re.compile(rf"([<>]) ?{_NUMBER}")
_SEVERAL_NUMBERS = re.compile(r"\d\D+\d|\d\D|[<>]")  # "1 or 3", "4-", "<3>"
_DASHES = re.compile("[\u2010-\u2014\u2212]")


class ListedValues(NamedTuple):
    """The fields of a Row that say which values it takes."""

    values: tuple[Any, ...]
    open_above: bool = False
    open_below: bool = False


def read_listed_values(tree: Tree | None, subject_type: Type) -> ListedValues:
    parts = [_read_part(text, subject_type) for text in as_scalars(tree)]
    values = [value for part in parts for value in part.values]
    for part, text in zip(parts, as_scalars(tree), strict=True):
        is_passed_above = part.open_above and part.values[0] < max(values)
        is_passed_below = part.open_below and part.values[0] > min(values)
        if is_passed_above or is_passed_below:
            raise mistake(f"{text} already holds another number of this row", text.place)
    return ListedValues(
        tuple(values),
        open_above=any(part.open_above for part in parts),
        open_below=any(part.open_below for part in parts),
    )


def _read_part(text: Scalar, subject_type: Type) -> ListedValues:
    if isinstance(subject_type, Number):
        numbers = _read_numbers(text, subject_type)
        if numbers:
            return numbers
    value = read_value(text, subject_type, "is", text.place)
    if isinstance(subject_type, OneOf) and value not in subject_type.labels:
        raise unknown_name("value", text, subject_type.labels, text.place)
    return ListedValues((value,))


def _read_numbers(text: Scalar, subject_type: Number) -> ListedValues | None:
    """None for a text that is meant as one number."""

    def check(number: int | str) -> Any:
        return read_value(int(number), subject_type, "is", text.place)

    typed = _DASHES.sub("-", " ".join(text.split()))
    if match := _RANGE.fullmatch(typed):
        low, high = int(match[1]), int(match[2])
        if not 0 <= high - low < limits.DIE_SIDES:
            raise mistake(f"a range goes up, over {limits.DIE_SIDES} values at most", text.place)
        return ListedValues(tuple(check(number) for number in range(low, high + 1)))
    if match := _AND_ABOVE.fullmatch(typed):
        return ListedValues((check(match[1] or match[2]),), open_above=True)
    if match := _AND_BELOW.fullmatch(typed):
        return ListedValues((check(match[1] or match[2]),), open_below=True)
    if match := _BEYOND.fullmatch(typed):
        if match[1] == ">":
            return ListedValues((check(int(match[2]) + 1),), open_above=True)
        return ListedValues((check(int(match[2]) - 1),), open_below=True)
    if _SEVERAL_NUMBERS.search(typed.removesuffix(".0")):
        message = '"is" takes a number, a range such as 4-8, 13+ or "2 or less", or a list: [1, 3]'
        raise mistake(f"{message}; for more, give the row an `if`", text.place)
    return None
