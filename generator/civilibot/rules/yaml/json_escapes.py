r"""JSON escapes an emoji as two halves, "\ud83c\udfb2", which YAML refuses."""

import json
import re

HALF_OF_A_SIGN = re.compile(r"\\u[dD][89a-fA-F][0-9a-fA-F]{2}")

_QUOTED_VALUE = re.compile(r'(?m)((?:^|[-:,\[{])[ \t]*)("(?:[^"\\\n]|\\.)*")')
# Any other escape is matched too, so that the second backslash of "\\" starts none.
_ESCAPE = re.compile(r"(?P<pair>\\u[dD][89abAB][0-9a-fA-F]{2}\\u[dD][c-fC-F][0-9a-fA-F]{2})|\\.")


def join_escaped_halves(text: str) -> str:
    """The text with each such pair, between double quotes, replaced by its character."""
    if not HALF_OF_A_SIGN.search(text):
        return text
    return _QUOTED_VALUE.sub(lambda value: value[1] + _ESCAPE.sub(_join_pair, value[2]), text)


def _join_pair(escape: re.Match[str]) -> str:
    if not escape["pair"]:
        return escape[0]
    character: str = json.loads(f'"{escape[0]}"')
    return character
