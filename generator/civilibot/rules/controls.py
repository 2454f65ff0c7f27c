"""Spelling out the characters that a terminal would obey instead of showing."""

import re

CONTROL = re.compile("[\x00-\x09\x0b-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069]")
"""All but the line end. The last are those that reorder a line."""


def escape_controls(text: str) -> str:
    r"""The text with "\x1b" for an escape, and so on. Its lines stay apart."""
    return CONTROL.sub(lambda control: repr(control[0]).strip("'"), text)


def escape_line(text: str) -> str:
    """The same for what must stay on one line, such as a file's name."""
    return escape_controls(text).replace("\n", "\\n")
