"""Making few entries of many small changes, so that a large update can still be read."""

from collections.abc import Sequence
from dataclasses import replace

from civilibot.publish.diff.report import Change, Topic
from civilibot.wording.phrases import Phrases

_MOST_REWORDINGS = 2


def gather_changes(topic: Topic, phrases: Phrases) -> list[Change]:
    """The changes to show. Only the JSON has each one by itself."""
    return _join_lists(_gather_rewordings(topic, phrases))


def _gather_rewordings(topic: Topic, phrases: Phrases) -> list[Change]:
    """A procedure that is reworded throughout is shown whole, as the card prints it."""
    others = []
    for change in topic.changes:
        if change.kind != "reworded" or change.now == (topic.title,):
            others.append(change)
    has_many = len(topic.changes) - len(others) > _MOST_REWORDINGS
    if not has_many or topic.card_before == topic.card_now:
        return list(topic.changes)
    whole = Change("reworded", phrases.word("change_throughout"), topic.card_before, topic.card_now)
    return [*others, whole]


def _join_lists(changes: Sequence[Change]) -> list[Change]:
    """The additions at one place make one list, and so do the removals."""
    joined: dict[object, Change] = {}
    for rank, change in enumerate(changes):
        is_listed = change.kind in ("added", "removed")
        key = (change.kind, change.where) if is_listed else rank
        first = joined.get(key)
        if first:
            change = replace(first, before=first.before + change.before, now=first.now + change.now)
        joined[key] = change
    return list(joined.values())
