"""Complete situations, drawn from a seed."""

import random
from collections.abc import Iterator
from string import ascii_lowercase
from typing import Any

from civilibot.rules import limits
from civilibot.rules.book import Rulebook
from civilibot.rules.types import (
    Boolean,
    Facts,
    ListOf,
    Name,
    Number,
    OneOf,
    Record,
    Type,
    field_at,
    possible_values,
)
from civilibot.verify.situations.hints import Hints, find_hints

_SAMPLES = 24
_LONGEST_LIST = 30
_UNLISTED = "something_else"


def situations(book: Rulebook, seed: int = 0) -> Iterator[Facts]:
    """An endless series in which every fact is given, and ties and thresholds are common."""
    dice = random.Random(seed)
    hints = find_hints(book, [_Maker(book, {}, dice).facts() for _ in range(_SAMPLES)])
    while True:
        yield _Maker(book, hints, dice).facts()


def bounds(kind: Number) -> tuple[int, int]:
    low = -limits.NUMBER if kind.low is None else kind.low
    return low, limits.NUMBER if kind.high is None else kind.high


def simplest(kind: Number) -> int:
    """The allowed number that is nearest to zero."""
    low, high = bounds(kind)
    return min(max(0, low), high)


class _Maker:
    """Makes one situation. Each has its own leanings, since even odds seldom give an extreme."""

    def __init__(self, book: Rulebook, hints: Hints, dice: random.Random) -> None:
        self.book, self.hints, self.dice = book, hints, dice
        self.spread = dice.choice((1, 1, 2, 2, 3, 6))
        self.longest = dice.choice((2, 3, 3, 4))
        self.truth = dice.choice((0.3, 0.5, 0.8, 0.8, 1.0))
        self.repeats = dice.random() < 0.1
        self.ids: dict[str, list[Any]] = {}
        self.latest: dict[str, Any] = {}

    def facts(self) -> Facts:
        return {name: self._value(fact.type, name) for name, fact in self.book.facts.items()}

    def _value(self, kind: Type, path: str) -> Any:
        match kind:
            case Record(fields=fields):
                return {name: self._value(f.type, f"{path}.{name}") for name, f in fields.items()}
            case ListOf():
                return self._list(kind, path)
            case Boolean():
                return self.dice.random() < self.truth
        if path not in self.latest or self.dice.random() > 0.2:
            self.latest[path] = self._single(kind, path)
        return self.latest[path]

    def _single(self, kind: Type, path: str) -> Any:
        if isinstance(kind, Number):
            return self._number(kind, path)
        return self.dice.choice(self._names(kind, path) or [_UNLISTED])

    def _number(self, kind: Number, path: str) -> int:
        low, high = bounds(kind)
        hinted = [n for n in self._hinted(path) if isinstance(n, int) and low <= n <= high]
        luck = self.dice.random()
        if hinted and luck < 0.4:
            return self.dice.choice(hinted)
        if kind.low is not None and kind.high is not None and (possible_values(kind) or luck > 0.8):
            return int(
                self.dice.choice(possible_values(kind) or (low, high, self.dice.randint(low, high)))
            )
        step = self.dice.randint(0, self.spread)
        start = simplest(kind)
        number = start - step if start == high or luck > 0.9 else start + step
        return number if low <= number <= high else min(start + step, high)

    def _names(self, kind: Type, path: str) -> list[Any]:
        match kind:
            case OneOf():
                return [*kind.labels, *[_UNLISTED] * kind.open]
            case Name(refers_to=str(target)):
                declared = field_at(self.book.facts, target)
                assert declared and isinstance(declared.type, ListOf)
                return self._ids(declared.type, target)
        hinted = (name for name in self._hinted(path) if isinstance(name, str))
        return list(dict.fromkeys([*"abc", *hinted]))

    def _hinted(self, path: str) -> list[int | str]:
        return [hint for hint in self.hints.get(path.rpartition(".")[2], ()) if hint != _UNLISTED]

    def _list(self, kind: ListOf, path: str) -> list[Any]:
        # The items of a nested list are drawn afresh for each record that holds one.
        top = field_at(self.book.facts, path) is not None
        ids = self._ids(kind, path) if top else self._keys(kind, path)
        if not isinstance(kind.item, Record):
            return list(ids)
        fields = {name: f.type for name, f in kind.item.fields.items() if name != "id"}
        return [
            {"id": key, **{name: self._value(f, f"{path}.{name}") for name, f in fields.items()}}
            for key in ids
        ]

    def _ids(self, kind: ListOf, path: str) -> list[Any]:
        if path not in self.ids:
            self.ids[path] = []  # Two lists may take their ids from each other.
            self.ids[path] = self._keys(kind, path)
        return self.ids[path]

    def _keys(self, kind: ListOf, path: str) -> list[Any]:
        """The items of a list, or their ids if they are records."""
        length = self._length(kind, path)
        if isinstance(kind.item, Record):
            pool = self._id_pool(kind.item.fields["id"].type, f"{path}.id", length)
            return self.dice.sample(pool, min(length, len(pool)))
        if isinstance(kind.item, Name | OneOf):
            pool = self._names(kind.item, path)
            if kind.low <= len(pool) and not (self.repeats and pool):
                return self.dice.sample(pool, min(length, len(pool)))
        return [self._value(kind.item, path) for _ in range(length)]

    def _id_pool(self, kind: Type, path: str, length: int) -> list[Any]:
        if isinstance(kind, Number):
            low, high = bounds(kind)
            start = max(low, min(simplest(kind), high - length))
            return list(range(start, min(start + length, high) + 1))
        if kind != Name():
            return list(possible_values(kind)) or self._names(kind, path)
        letters = [ascii_lowercase[n % 26] + str(n // 26 or "") for n in range(length)]
        hinted = (name for name in self._hinted(path) if isinstance(name, str))
        return list(dict.fromkeys([*letters, *hinted]))

    def _length(self, kind: ListOf, path: str) -> int:
        hinted = [n for n in self._hinted(path) if isinstance(n, int) and 0 <= n <= _LONGEST_LIST]
        luck = self.dice.random()
        if luck < 0.1:
            length = 0
        elif hinted and luck < 0.3:
            length = self.dice.choice(hinted)
        else:
            length = self.dice.randint(1, self.longest)
        return max(kind.low, length if kind.high is None else min(length, kind.high))
