"""Settling the switchable rulings. What runs and what is printed both start from here."""

from collections.abc import Mapping
from dataclasses import replace
from functools import lru_cache

from civilibot.rules.book import Rulebook
from civilibot.rules.errors import mistake
from civilibot.rules.model import Procedure
from civilibot.rules.read.rulings import check_option
from civilibot.rules.walk import rewrite_nodes


def apply_rulings(book: Rulebook, asked: Mapping[str, str] | None = None) -> Rulebook:
    """The loaded book, less the steps of the options not in force. Others take their default."""
    options = {name: next(iter(r.options)) for name, r in book.rulings.items() if r.options}
    if not isinstance(asked or {}, Mapping):
        raise mistake('rulings should be given as {"ID": "OPTION"}')
    for name, option in (asked or {}).items():
        options[name] = str(option).lower()
        check_option(book.rulings, str(name), options[name])
    return _switched(book, tuple(options.items()))


@lru_cache(maxsize=64)
def _switched(book: Rulebook, chosen: tuple[tuple[str, str], ...]) -> Rulebook:
    options = frozenset(chosen)
    procedures = {name: _in_force(held, options) for name, held in book.procedures.items()}
    return replace(book, procedures=procedures, options=dict(chosen))


# Coverage and mutants switch many books that differ by one procedure.
@lru_cache(maxsize=4096)
def _in_force(procedure: Procedure, options: frozenset[tuple[str, str]]) -> Procedure:
    return rewrite_nodes(
        procedure, lambda node: [node] if options.issuperset(node.only.items()) else []
    )
