"""The marks that a wording may hold: **bold**, {placeholders} and {icon:NAME}."""

import re
from typing import NamedTuple

BOLD = "**"

# Doubled braces, and braces around anything but a name, are ordinary text.
PLACEHOLDER = re.compile(r"(?<!\{)\{([A-Za-z_]\w*)(?:\?([^{}|]*)\|([^{}|]*))?\}(?!\})")
ICON = re.compile(r"(?<!\{)\{icon: ?(?P<name>[^{}|]*)(?:\|(?P<words>[^{}]*))?\}(?!\})")
FORMULA = re.compile(r"(?<!\{)\{[A-Za-z_]\w*(?:\.\w+| *[-+*/] *\w+)+\}(?!\})")


class Placeholder(NamedTuple):
    """`{name}`, or `{name?one|other}`: the first form for 1 or true, else the second."""

    name: str
    forms: tuple[str, str] | None

    @classmethod
    def of(cls, found: re.Match[str]) -> "Placeholder":
        return cls(found[1], None if found[2] is None else (found[2], found[3]))


def find_placeholders(wording: str) -> list[Placeholder]:
    return [Placeholder.of(found) for found in PLACEHOLDER.finditer(wording)]


def without_bold(wording: str) -> str:
    return wording.replace(BOLD, "")
