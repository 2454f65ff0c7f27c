"""Cutting a situation down to what makes its point."""

from collections.abc import Callable, Iterator, Mapping
from typing import Any

from civilibot.rules.book import Rulebook
from civilibot.rules.errors import RulesError
from civilibot.rules.fact_values import leaf_values
from civilibot.rules.types import Facts, ListOf, Name, Number, Record, Type, possible_values
from civilibot.verify.situations.generate import simplest

_TRIES = 3_000


def shrink(book: Rulebook, facts: Facts, holds: Callable[[Facts], bool]) -> Facts:
    """The smallest situation found for which `holds` is still true.

    Facts and fields are dropped too, so a RulesError from `holds` counts as false.
    """
    whole, loose = Record(book.facts), dangling(book, facts)

    def keeps(smaller: Facts) -> bool:
        try:
            return dangling(book, smaller) <= loose and holds(smaller)
        except RulesError:
            return False

    # Going on from the last success, and not from the top, saves most of the tries.
    start = tries = 0
    while tries < _TRIES:
        offers = list(_smaller(facts, whole))
        order = [*range(start, len(offers)), *range(min(start, len(offers)))]
        found = next((n for n, index in enumerate(order) if keeps(offers[index])), None)
        if found is None:
            break
        start, tries = order[found], tries + found + 1
        facts = offers[start]
    return facts


def dangling(book: Rulebook, facts: Facts) -> set[str]:
    """The lists that lack an item which an `id of` names. A list that is not given lacks none."""
    found = set()
    for target, name in _references(book, facts):
        items: Any = facts
        for key in target.split("."):
            items = items.get(key) if isinstance(items, Mapping) else None
        if items is not None and not any(name == _id(item) for item in items):
            found.add(target)
    return found


def _id(item: Any) -> Any:
    return item.get("id") if isinstance(item, Mapping) else item


def _references(book: Rulebook, facts: Facts) -> Iterator[tuple[str, Any]]:
    for value, kind in leaf_values(facts, Record(book.facts)):
        if isinstance(kind, Name) and kind.refers_to:
            yield kind.refers_to, value


def _smaller(value: Any, kind: Type) -> Iterator[Any]:
    match kind:
        case Record():
            yield from (_without(value, name) for name in value if name != "id")
            yield from _smaller_fields(value, kind)
        case ListOf():
            yield from _smaller_list(value, kind)
        case Number():
            goal = simplest(kind)
            nearer = (goal, (goal + value) // 2, value - 1 if value > goal else value + 1)
            yield from (n for n in dict.fromkeys(nearer) if abs(n - goal) < abs(value - goal))
        case _ if value in (few := possible_values(kind)):
            yield from few[: few.index(value)]


def _smaller_fields(record: Facts, kind: Record) -> Iterator[Facts]:
    for name, value in record.items():
        if name != "id":
            yield from ({**record, name: new} for new in _smaller(value, kind.fields[name].type))


def _smaller_list(items: list[Any], kind: ListOf) -> Iterator[list[Any]]:
    if len(items) > kind.low:
        yield from (items[:index] + items[index + 1 :] for index in range(len(items)))
    each = kind.item
    if isinstance(each, Record):
        # A field goes from all the items or from none, so that they still read as a table.
        given = dict.fromkeys(name for item in items for name in item if name != "id")
        yield from ([_without(item, name) for item in items] for name in given)
    for index, item in enumerate(items):
        offers = _smaller_fields(item, each) if isinstance(each, Record) else _smaller(item, each)
        yield from ([*items[:index], new, *items[index + 1 :]] for new in offers)


def _without(record: Facts, gone: str) -> Facts:
    return {name: value for name, value in record.items() if name != gone}
