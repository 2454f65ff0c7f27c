"""The marks that a wording may hold: **bold**, {placeholders} and {icon:NAME}."""

import re
from typing import NamedTuple

BOLD = "**"

# Doubled braces, and braces around anything but a name, are ordinary text.
PLACEHOLDER = re.compile(r"(?<!\{)\{([A-Za-z_]\w*)(?:\?([^{}|]*\|[^{}]*))?\}(?!\})")
ICON = re.compile(r"(?<!\{)\{icon: ?(?P<name>[^{}|]*)(?:\|(?P<words>[^{}]*))?\}(?!\})")
# `{level + 1}` or `{town.size}`, which an author may take for a placeholder.
FORMULA = re.compile(r"(?<!\{)\{[A-Za-z_]\w*(?:\.\w+| *[-+*/] *\w+)+\}(?!\})")


class Placeholder(NamedTuple):
    """`{name}`, or `{name?one|other}` with a form for each kind of number in the language."""

    name: str
    forms: tuple[str, ...] | None

    @classmethod
    def of(cls, match: re.Match[str]) -> "Placeholder":
        """The placeholder that PLACEHOLDER has matched."""
        name, forms = match.groups()
        if forms is None:
            return cls(name, None)
        return cls(name, tuple(forms.split("|")))


def find_placeholders(wording: str) -> list[Placeholder]:
    return [Placeholder.of(match) for match in PLACEHOLDER.finditer(wording)]


def find_checked_placeholders(wording: str) -> list[Placeholder]:
    """Those for which a file may be refused. More than two forms were once plain text."""
    return [found for found in find_placeholders(wording) if len(found.forms or ()) <= 2]


def without_bold(wording: str) -> str:
    return wording.replace(BOLD, "")
