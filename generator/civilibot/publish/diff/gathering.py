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
    """Additions in a row at one place make one list, and so do removals."""
    joined: list[Change] = []
    for change in changes:
        last = joined[-1] if joined else None
        is_listed = change.kind in ("added", "removed")
        if last and is_listed and (last.kind, last.where) == (change.kind, change.where):
            joined[-1] = replace(
                last, before=last.before + change.before, now=last.now + change.now
            )
        else:
            joined.append(change)
    return joined
