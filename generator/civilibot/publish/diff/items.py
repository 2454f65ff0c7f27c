"""Anything that players read, as a tree that can be compared with another."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from functools import cached_property

from civilibot.publish.diff.keys import digest


@dataclass(frozen=True)
class Slot:
    """A list inside an item. `where` tells a player which."""

    where: str
    items: tuple["Item", ...]


@dataclass(frozen=True, eq=False, kw_only=True)
class Item:
    """`key` stands for its logic, or names its place if it has none; a note has no key.

    `typed` is its wording before values, titles and labels are filled in, which gives `said`.
    `lines` tell it with all that is inside. `parts` are the conditions that it joins.
    `only` and `cites` have the words for its options and its rulings, by key.
    `prints` are the named values in its wording, and `reads` those in its logic.
    """

    kind: str
    key: str
    said: str
    typed: str
    logic: str = ""
    lines: tuple[str, ...] = ()
    parts: tuple["Item", ...] = ()
    only: Mapping[str, str] = field(default_factory=dict)
    cites: Mapping[str, str] = field(default_factory=dict)
    prints: frozenset[str] = frozenset()
    reads: frozenset[str] = frozenset()
    slots: Mapping[str, Slot] = field(default_factory=dict)

    @classmethod
    def text(cls, key: str, said: str, typed: str | None = None) -> "Item":
        """A text that has a place of its own, such as a title."""
        return cls(kind=key, key=key, said=said, typed=said if typed is None else typed)

    @cached_property
    def content(self) -> str:
        """Equal for two items that are the same all the way down."""
        inner = [(name, [item.content for item in s.items]) for name, s in self.slots.items()]
        return digest([self.kind, self.key, self.said, sorted(self.only), inner])

    @property
    def shown(self) -> tuple[str, ...]:
        return self.lines or (self.said,)

    def within(self) -> Iterator["Item"]:
        for slot in self.slots.values():
            for item in slot.items:
                yield item
                yield from item.within()
