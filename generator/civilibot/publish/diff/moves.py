"""Making one change of a step that left one place and came to another, or into a new step."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from civilibot.publish.diff.items import DiffItem
from civilibot.publish.diff.report import Change
from civilibot.wording.phrases import Phrases


class ItemChange(NamedTuple):
    """A change, with its item if that was added or removed whole."""

    change: Change
    item: DiffItem | None = None


def merge_moves(item_changes: Sequence[ItemChange], phrases: Phrases) -> tuple[Change, ...]:
    """The same changes, with each removal and addition of the same step made one."""
    changes = {index: entry.change for index, entry in enumerate(item_changes)}
    unmerged = {index: entry.item for index, entry in enumerate(item_changes) if entry.item}
    for index, (change, item) in enumerate(item_changes):
        if item is None or index not in unmerged:
            continue
        # Removals for an addition, and additions for a removal.
        opposites = {at: other for at, other in unmerged.items() if changes[at].kind != change.kind}
        inner_digests = {inner.content_digest for inner in item.walk_inside()}
        wrapped = [at for at, other in opposites.items() if other.content_digest in inner_digests]
        twins = [at for at, other in opposites.items() if _are_twins(item, other)]
        # A section only groups procedures, which are told by themselves.
        if wrapped and item.kind != "section":
            absorbed = wrapped
            changes[index] = _make_wrapping(change, [changes[at] for at in wrapped])
        elif twins:
            absorbed = twins[:1]
            changes[index] = _make_move(change, changes[twins[0]], phrases)
        else:
            continue
        del unmerged[index]
        for at in absorbed:
            del unmerged[at]
            del changes[at]
    return tuple(changes.values())


def _are_twins(first: DiffItem, second: DiffItem) -> bool:
    """Whether they read the same, or are notes that point to the same procedure."""
    if first.is_printed_rule and second.is_printed_rule and first.pointer:
        return first.pointer == second.pointer
    return first.lines == second.lines


def _make_wrapping(outer: Change, inner_changes: Sequence[Change]) -> Change:
    """A step was put around others, or taken from around them."""
    inner_lines: list[str] = []
    for change in inner_changes:
        inner_lines += change.before or change.now
    before = outer.before or tuple(inner_lines)
    now = outer.now or tuple(inner_lines)
    return replace(outer, kind="changed", before=before, now=now)


def _make_move(first: Change, second: Change, phrases: Phrases) -> Change:
    added = first if first.kind == "added" else second
    removed = second if first.kind == "added" else first
    before = _append_place(removed.before[0], removed.where, phrases)
    now = _append_place(added.now[0], added.where, phrases)
    return Change("moved", before=(before,), now=(now,))


def _append_place(line: str, where: str, phrases: Phrases) -> str:
    return phrases.word("brackets", first=line, second=where) if where else line
