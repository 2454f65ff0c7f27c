"""Telling which items of two lists are the same one, whatever their positions."""

from collections.abc import Callable, Hashable, Sequence
from difflib import SequenceMatcher

from civilibot.publish.diff.items import Item

_ALIKE = 0.6

# From the surest sign to the weakest. An empty one says nothing.
_SIGNS: tuple[Callable[[Item], Hashable], ...] = (
    lambda item: item.content,
    lambda item: (item.kind, item.key, item.said, *item.only),
    lambda item: (item.kind, item.key, item.said),
    lambda item: item.key and (item.kind, item.key),
    lambda item: item.logic and (item.kind, item.logic),
    lambda item: (item.kind, item.said),
)


def align(olds: Sequence[Item], news: Sequence[Item]) -> dict[Item, Item]:
    """From each new item to the old one that it carries on."""
    pairs: dict[Item, Item] = {}
    for sign in _SIGNS:
        _in_order(pairs, *_left(pairs, olds, news), sign)
        _anywhere(pairs, *_left(pairs, olds, news), sign)
    _by_likeness(pairs, *_left(pairs, olds, news))
    return pairs


def _left(
    pairs: dict[Item, Item], olds: Sequence[Item], news: Sequence[Item]
) -> tuple[list[Item], list[Item]]:
    taken = set(pairs.values())
    return [old for old in olds if old not in taken], [new for new in news if new not in pairs]


def _in_order(
    pairs: dict[Item, Item], olds: list[Item], news: list[Item], sign: Callable[[Item], Hashable]
) -> None:
    before, now = ([sign(item) or item for item in items] for items in (olds, news))
    for old, new, size in SequenceMatcher(None, before, now, autojunk=False).get_matching_blocks():
        pairs.update(zip(news[new : new + size], olds[old : old + size], strict=True))


def _anywhere(
    pairs: dict[Item, Item], olds: list[Item], news: list[Item], sign: Callable[[Item], Hashable]
) -> None:
    waiting: dict[Hashable, list[Item]] = {}
    for old in olds:
        waiting.setdefault(sign(old) or old, []).append(old)
    for new in news:
        if alike := waiting.get(sign(new)):
            pairs[new] = alike.pop(0)


def _by_likeness(pairs: dict[Item, Item], olds: list[Item], news: list[Item]) -> None:
    if len(olds) == len(news) == 1 and _replaces(olds[0], news[0]):
        pairs[news[0]] = olds[0]
        return
    for new in news:
        scores = {old: _likeness(old, new) for old in olds if old.kind == new.kind}
        if scores and max(scores.values()) >= _ALIKE:
            pairs[new] = max(scores, key=scores.__getitem__)
            olds.remove(pairs[new])


def _replaces(old: Item, new: Item) -> bool:
    """Whether the only item gone and the only one come are one, and not one around the other."""
    nested = any(a.content == b.content for a, o in ((old, new), (new, old)) for b in o.within())
    return old.kind == new.kind and old.kind != "fact" and not nested


def _likeness(old: Item, new: Item) -> float:
    inner = [[item.content for item in one.within()] for one in (old, new)]
    if inner[0] and inner[0] == inner[1]:
        return 1
    return SequenceMatcher(None, old.said.split(), new.said.split()).ratio()
