"""Which facts the steps change, and whether any later step can see a change."""

from collections.abc import Iterable, Iterator
from functools import lru_cache

from civilibot.rules.book import Rulebook
from civilibot.rules.model import AnyNode, Call, Loop, Procedure, Update
from civilibot.rules.walk import facts_read, reachable_procedures, walk


@lru_cache(maxsize=256)
def find_changed_facts(book: Rulebook, procedure: str) -> frozenset[str]:
    """The dotted facts that a run of this procedure may change."""
    changed: set[str] = set()
    for node in walk(*reachable_procedures(book, procedure)):
        if isinstance(node, Update):
            changed |= _find_facts_written(book, node)
    return frozenset(changed)


def _find_facts_written(book: Rulebook, update: Update) -> set[str]:
    if update.target.partition(".")[0] in book.facts:
        return {update.target}
    # The target belongs to an item, which may be in any list.
    return set(book.facts)


def share_a_fact(first: Iterable[str], second: Iterable[str]) -> bool:
    """Whether two sets of dotted names meet. `bot` holds `bot.points`."""
    second_paths = [f"{name}." for name in second]
    for name in first:
        path = f"{name}."
        if any(path.startswith(other) or other.startswith(path) for other in second_paths):
            return True
    return False


def is_never_read(book: Rulebook, procedure: Procedure, update: Update) -> bool:
    """Whether no step that can follow this update, here or in a caller, reads its fact."""
    later_nodes = list(_list_later_nodes(book, procedure, update, set()))
    for called in {node.procedure for node in later_nodes if isinstance(node, Call)}:
        later_nodes += walk(*reachable_procedures(book, called))
    read = facts_read(book, *later_nodes)
    return not share_a_fact(_find_facts_written(book, update), read)


def _list_later_nodes(
    book: Rulebook, procedure: Procedure, step: AnyNode, callers_done: set[str]
) -> Iterator[AnyNode]:
    """What is written after a step, the loops around it, and the same for each call to it."""
    nodes = list(walk(procedure))
    position = nodes.index(step)
    yield from nodes[position + 1 :]
    for earlier in nodes[:position]:
        if isinstance(earlier, Loop) and step in walk(earlier):
            yield from walk(earlier)
    if procedure.id in callers_done:
        return
    callers_done.add(procedure.id)
    for caller in book.procedures.values():
        for node in walk(caller):
            if isinstance(node, Call) and node.procedure == procedure.id:
                yield from _list_later_nodes(book, caller, node, callers_done)
