"""What an expression can read, how much work it may take, and how it can fail."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from civilibot.rules import limits
from civilibot.rules.book import Rulebook
from civilibot.rules.types import Facts


class MissingFact(Exception):
    """A fact was read that was not given. It also stands for a fact updated from such a one."""

    def __init__(self, name: str) -> None:
        self.name = name


class NoValue(Exception):
    """An expression has no value here. `value_of` adds the place."""


class WorkMeter:
    """Counts down the work that one decision may take."""

    def __init__(self, allowed: int = limits.WORK_IN_A_DECISION) -> None:
        self.left = allowed

    def spend(self, work: int = 1) -> None:
        self.left -= work
        if self.left < 0:
            raise OutOfWork


class OutOfWork(Exception):
    pass


@dataclass(slots=True)
class Scope:
    """All that an expression can read: the facts, and the names given by the steps around it."""

    book: Rulebook
    facts: Facts
    names: Mapping[str, Any]
    meter: WorkMeter

    def naming(self, name: str, value: Any) -> "Scope":
        return Scope(self.book, self.facts, {**self.names, name: value}, self.meter)


def field_of(record: Mapping[str, Any], name: str) -> Any:
    if name not in record:
        path = getattr(record, "path", "")
        raise MissingFact(f"{path}.{name}" if path else name)
    value = record[name]
    if type(value) is MissingFact:
        raise MissingFact(value.name)
    return value
