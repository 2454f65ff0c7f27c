"""Which named rolls a step may use, and which it does use."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from functools import lru_cache

from civilibot.rules.book import Rulebook
from civilibot.rules.dice import Dice
from civilibot.rules.expressions import Expression
from civilibot.rules.markup import find_placeholders
from civilibot.rules.model import AnyNode, Roll, Table
from civilibot.rules.walk import expressions_of, walk, walk_with_names, wordings_of

_Reader = AnyNode | Expression


def find_rolls_in_scope(book: Rulebook, reader: _Reader) -> Mapping[str, Dice]:
    """The rolls around a node or one of its expressions, by name."""
    return _map_scopes(book).get(reader, {})


def list_rolls_used(book: Rulebook, nodes: Iterable[AnyNode]) -> list[str]:
    """The names of the rolls that these steps, and those inside them, read or print."""
    names: dict[str, None] = {}
    for node in walk(*nodes):
        for name in find_rolls_in_scope(book, node):
            if name in _list_names_used(node):
                names[name] = None
    return list(names)


def _list_names_used(node: AnyNode) -> set[str]:
    names: set[str] = set()
    for expression in expressions_of(node):
        names |= expression.bare_names
    for text in wordings_of(node):
        for wording in text.values():
            names.update(placeholder.name for placeholder in find_placeholders(wording))
    return names


@lru_cache(maxsize=64)
def _map_scopes(book: Rulebook) -> dict[_Reader, dict[str, Dice]]:
    scopes: dict[_Reader, dict[str, Dice]] = defaultdict(dict)
    for node, naming_steps in walk_with_names(book.procedures.values()):
        for name, step in naming_steps.items():
            if isinstance(step, Roll | Table) and step.dice:
                for reader in (node, *expressions_of(node)):
                    scopes[reader][name] = step.dice
    return scopes
