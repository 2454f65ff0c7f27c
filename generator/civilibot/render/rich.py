"""Text that carries marks while it is joined into sentences.

A ruling's mark and a pointer to a procedure travel inside the string, between control characters
that the loader refuses in a wording. `spans` takes them out again.
"""

import re
from collections.abc import Iterable
from typing import NamedTuple

from civilibot.rules.markup import BOLD

DAGGER = "†"
TAG = re.compile("([\x01\x02])([^\x03]*)\x03")
_PIECES = re.compile(r"((?:\x01[^\x03]*\x03)+|\x02[^\x03]*\x03|\*\*)")


class Span(NamedTuple):
    """A run of text, or else the mark of some rulings, or else a pointer to a procedure."""

    text: str = ""
    bold: bool = False
    rulings: tuple[str, ...] = ()
    pointer: str | None = None


def mark(rulings: Iterable[str]) -> str:
    return "".join(f"\x01{name}\x03" for name in rulings)


def pointer(procedure: str) -> str:
    return f"\x02{procedure}\x03"


def bold(text: str) -> str:
    return f"{BOLD}{text.replace(BOLD, '')}{BOLD}"


def plain(text: str) -> str:
    return TAG.sub("", text).replace(BOLD, "")


def tags(text: str) -> str:
    """The marks and pointers of a text, without its words."""
    return "".join(found[0] for found in TAG.finditer(text))


def spans(text: str) -> list[Span]:
    found, heavy = [], False
    for piece in filter(None, _PIECES.split(text)):
        if piece == BOLD:
            heavy = not heavy
        elif piece[0] == "\x01":
            found.append(Span(rulings=tuple(dict.fromkeys(tag[1] for tag in TAG.findall(piece)))))
        elif piece[0] == "\x02":
            found.append(Span(pointer=piece[1:-1]))
        else:
            found.append(Span(piece, heavy))
    return found
