"""Settling the switchable rulings. What runs and what is printed both start from here."""

from collections.abc import Mapping
from dataclasses import replace
from functools import lru_cache

from civilibot.rules.book import Rulebook
from civilibot.rules.model import Node
from civilibot.rules.read.rulings import check_option
from civilibot.rules.walk import rewrite


def switch(book: Rulebook, asked: Mapping[str, str] | None = None) -> Rulebook:
    """The loaded book, less the steps of the options not in force. Others take their default."""
    options = {name: next(iter(r.options)) for name, r in book.rulings.items() if r.options}
    for name, option in (asked or {}).items():
        check_option(book.rulings, str(name), str(option))
        options[name] = option
    return _switched(book, tuple(options.items()))


@lru_cache(maxsize=64)
def _switched(book: Rulebook, chosen: tuple[tuple[str, str], ...]) -> Rulebook:
    options = dict(chosen)

    def in_force(node: Node) -> list[Node]:
        return [node] if node.only.items() <= options.items() else []

    procedures = {name: rewrite(procedure, in_force) for name, procedure in book.procedures.items()}
    return replace(book, procedures=procedures, options=options)
