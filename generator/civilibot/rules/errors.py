"""A user's mistake: where it is, and why it is one."""

import difflib
import re
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from itertools import islice
from pathlib import Path
from typing import NamedTuple, NoReturn

from civilibot.rules import limits

_SHOWN_WIDTH = 160
_NAMES_COMPARED = 1_000


class Place(NamedTuple):
    """A spot in a file. Lines and columns count from 1; line 0 stands for the whole file."""

    file: str
    line: int = 0
    column: int = 1
    width: int = 1
    text: str = ""
    more: tuple[str, ...] = ()
    """The next lines, where a text runs over several."""

    def __str__(self) -> str:
        path, here = Path(self.file), Path.cwd()
        name = path.relative_to(here) if here in path.parents else path
        return f"{name}:{self.line}" if self.line else str(name)

    def narrowed_to(self, word: str) -> "Place":
        """The place of a word inside this one, for choice where it stands whole."""
        for pattern in (rf"(?<!\w){re.escape(word)}(?!\w)", re.escape(word)) if word else ():
            for down, text in enumerate((self.text, *self.more)):
                if found := re.compile(pattern).search(text, 0 if down else self.column - 1):
                    more = self.more[down:]
                    return Place(
                        self.file, self.line + down, found.start() + 1, len(word), text, more
                    )
        return self

    def excerpt(self) -> str:
        """The line, with the spot underlined."""
        skipped = max(0, self.column - _SHOWN_WIDTH + 40)
        shown = "".join(
            char if char.isprintable() else " "
            for char in self.text[skipped : skipped + _SHOWN_WIDTH]
        )
        start = self.column - 1 - skipped
        carets = "^" * max(1, min(self.width, len(shown) - start))
        return f"    {shown}\n    {' ' * start}{carets}"


@dataclass(frozen=True)
class Problem:
    """One mistake or finding. Programs may rely on `code`; `details` are more lines to show."""

    message: str
    place: Place | None = None
    code: str = "invalid"
    details: tuple[str, ...] = ()

    def __str__(self) -> str:
        lines = [f"{self.place}: {self.message}" if self.place else self.message]
        if self.place and self.place.text.strip():
            lines.append(self.place.excerpt())
        return "\n".join([*lines, *(f"  {line}" for line in self.details)])


class RulesError(Exception):
    """The rules, the input or the machine are at fault, and the message says how."""

    def __init__(self, *problems: Problem) -> None:
        super().__init__(*problems)
        self.problems = problems

    def __str__(self) -> str:
        return "\n\n".join(map(str, self.problems))


def mistake(message: str, place: Place | None = None, code: str = "invalid") -> RulesError:
    return RulesError(Problem(message, place, code))


def unknown_name(
    what: str, name: str, known: Iterable[str], place: Place | None = None
) -> RulesError:
    """The error for a name that does not exist, with the nearest one that does."""
    names = list(known)
    if near := nearest_name(name, names):
        hint = f'; did you mean "{near}"?'
    else:
        hint = f"; expected one of: {', '.join(names)}" if 0 < len(names) <= 25 else ""
    return mistake(f'unknown {what} "{name[:80]}"{hint}', place, "unknown-name")


def nearest_name(name: str, known: Iterable[str]) -> str | None:
    by_fold = {other.casefold()[:80]: other for other in islice(known, _NAMES_COMPARED)}
    found = difflib.get_close_matches(name[:80].casefold(), list(by_fold), n=1)
    return by_fold[found[0]] if found else None


class LimitReached(RulesError):
    """Past a limit that makes it pointless to look for more mistakes."""


class Problems:
    """Gathers mistakes, so that one run reports all those that are independent."""

    def __init__(self) -> None:
        self._found: dict[Problem, None] = {}

    def __len__(self) -> int:
        return len(self._found)

    def add(self, error: RulesError) -> None:
        self._found.update(dict.fromkeys(error.problems))
        if isinstance(error, LimitReached):
            raise LimitReached(*self._found)
        if len(self._found) > limits.MISTAKES:
            message = f"stopped after {limits.MISTAKES} mistakes; mend these, and run it again"
            raise LimitReached(*self._found, Problem(message, code="limit"))

    @contextmanager
    def gathered(self) -> Iterator[None]:
        """Note a mistake raised in the block, and go on after it."""
        try:
            yield
        except RulesError as error:
            self.add(error)

    def raise_any(self) -> None:
        if self._found:
            self.raise_with(RulesError())

    def raise_with(self, last: RulesError) -> NoReturn:
        """Raise the mistakes noted and this last one, in the order of the files."""
        found = dict.fromkeys([*self._found, *last.problems])
        raise RulesError(*sorted(found, key=lambda one: one.place or Place(""))) from None
