"""The changes between two trees of items."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from civilibot.engine.phrases import Phrases
from civilibot.publish.diff.align import align
from civilibot.publish.diff.items import Item, Slot
from civilibot.publish.diff.report import Change, Kind

_NO_SLOT = Slot("", ())


class Echo(NamedTuple):
    """A line that reads otherwise only because of its `cause`, which is changed elsewhere."""

    cause: str
    before: str
    now: str


class _Found(NamedTuple):
    change: Change
    item: Item | None = None


@dataclass
class Differ:
    """`causes` are the changed named values, and `calls(...)` for each changed procedure.

    Without `same_language`, words cannot be compared.
    """

    phrases: Phrases
    causes: Collection[str]
    same_language: bool
    echoes: list[Echo] = field(default_factory=list)

    def changes(self, old: Item | None, new: Item | None) -> tuple[Change, ...]:
        if old and new:
            return tuple(self._with_moves(list(self._pair(old, new, "", {}))))
        before, now = (item.shown if item else () for item in (old, new))
        return (Change("added" if new else "removed", "", before, now),)

    def _pair(self, old: Item, new: Item, where: str, only: Mapping[str, str]) -> Iterator[_Found]:
        kept = {key: said for key, said in new.only.items() if key in old.only}
        only = {**only, **kept}
        if change := self._own(old, new, _where(where, only)):
            yield _Found(change)
        for name in {**new.slots, **old.slots}:
            before, now = old.slots.get(name, _NO_SLOT), new.slots.get(name, _NO_SLOT)
            yield from self._list(before.items, now.items, now.where or before.where, only)

    def _own(self, old: Item, new: Item, where: str) -> Change | None:
        logic = _logic_differs(old, new)
        words = self.same_language and old.said != new.said
        if words and old.typed == new.typed and not logic:
            words = self._is_its_own(old, new)
        tags = [_tags(old, new), _tags(new, old)]
        if not (logic or words or any(tags)):
            return None
        kind: Kind = "changed" if logic or old.only.keys() != new.only.keys() else "reworded"
        before, now = (
            (f"{item.said} ({', '.join(held)})" if held else item.said,)
            for item, held in zip(_narrowed(old, new), tags, strict=True)
        )
        return Change(kind, where, before, now, *((old.logic, new.logic) if logic else ()))

    def _is_its_own(self, old: Item, new: Item) -> bool:
        """For the same wording filled in otherwise. A title or a label has its own change."""
        if cause := next((cause for cause in self.causes if cause in new.prints), None):
            self.echoes.append(Echo(cause, *(item.said for item in _narrowed(old, new))))
        return bool(new.prints) and not cause

    def _list(
        self, olds: Sequence[Item], news: Sequence[Item], where: str, only: Mapping[str, str]
    ) -> Iterator[_Found]:
        pairs = align(olds, news)
        taken = set(pairs.values())
        gone = [old for old in olds if old not in taken]
        for index, new in enumerate(news):
            if new in pairs:
                yield from self._pair(pairs[new], new, where, only)
            elif not self.same_language and not new.logic and gone:
                gone.pop(0)
            else:
                here = _where(where, {**only, **new.only}, self._after(news, index))
                yield _Found(Change("added", here, (), new.shown, None, new.logic or None), new)
        for old in gone:
            here = _where(where, {**only, **old.only})
            yield _Found(Change("removed", here, old.shown, (), old.logic or None), old)
        kept = [old for old in olds if old in taken], [new for new in news if new in pairs]
        if reordered := _reordered(*kept, pairs):
            yield _Found(Change("reordered", _where(where, only), *reordered))

    def _after(self, items: Sequence[Item], index: int) -> str:
        """Where a new step stands among the others."""
        if len(items) == 1 or not any(item.logic for item in items):
            return ""
        if index == 0:
            return self.phrases.word("change_first")
        return self.phrases.word("change_after", step=items[index - 1].said)

    def _with_moves(self, found: list[_Found]) -> Iterator[Change]:
        """A step that left one place and came to another, or into a new step, is one change."""
        moved: dict[int, Change | None] = {}
        for index, (change, item) in enumerate(found):
            if item is None or index in moved:
                continue
            others = {
                at: other
                for at, other in enumerate(found)
                if other.item and other.change.kind != change.kind and at not in moved
            }
            inner = {one.content for one in item.within()}
            held = [at for at, one in others.items() if one.item and one.item.content in inner]
            twins = [at for at, one in others.items() if one.item and one.item.shown == item.shown]
            if held:
                moved |= dict.fromkeys(held)
                moved[index] = _wrapped(change, [others[at].change for at in held])
            elif twins:
                moved |= {twins[0]: None, index: self._moved(change, others[twins[0]].change)}
        merged = (moved.get(index, one.change) for index, one in enumerate(found))
        return filter(None, merged)

    def _moved(self, one: Change, other: Change) -> Change:
        added, removed = (one, other) if one.kind == "added" else (other, one)
        before, now = (
            self.phrases.word("brackets", first=lines[0], second=at) if at else lines[0]
            for lines, at in ((removed.before, removed.where), (added.now, added.where))
        )
        return Change("moved", "", (before,), (now,))


def _where(where: str, only: Mapping[str, str], after: str = "") -> str:
    return ", ".join(filter(None, [where, after, *only.values()]))


def _logic_differs(old: Item, new: Item) -> bool:
    """A key also moves when a step is put around it; the logic as written, when a name does."""
    return old.key != new.key and old.logic != new.logic


def _tags(item: Item, other: Item) -> list[str]:
    """The options and the rulings of an item that the other lacks."""
    return [
        said
        for mine, theirs in ((item.only, other.only), (item.cites, other.cites))
        for key, said in mine.items()
        if key not in theirs
    ]


def _narrowed(old: Item, new: Item) -> tuple[Item, Item]:
    """Of joined conditions, the only one that differs."""
    if len(old.parts) != len(new.parts):
        return old, new
    pairs = list(zip(old.parts, new.parts, strict=True))
    differing = [(a, b) for a, b in pairs if a.said != b.said or _logic_differs(a, b)]
    same_link = old.logic.split()[:1] == new.logic.split()[:1]
    return _narrowed(*differing[0]) if len(differing) == 1 and same_link else (old, new)


def _reordered(
    olds: Sequence[Item], news: Sequence[Item], pairs: Mapping[Item, Item]
) -> tuple[tuple[str, ...], tuple[str, ...]] | None:
    """The stretch whose order differs, before and now. Equal items may change places freely."""
    moved = [at for at, new in enumerate(news) if pairs[new].content != olds[at].content]
    if not moved:
        return None
    span = slice(moved[0], moved[-1] + 1)
    return tuple(old.said for old in olds[span]), tuple(new.said for new in news[span])


def _wrapped(outer: Change, inner: Sequence[Change]) -> Change:
    lines = tuple(line for change in inner for line in change.before or change.now)
    before, now = outer.before or lines, outer.now or lines
    return Change("changed", outer.where, before, now, outer.logic_before, outer.logic_now)
