"""All the mutants of a rule set, and the runs that can reach each."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Any, get_args

from civilibot.rules.book import Rulebook
from civilibot.rules.model import (
    Action,
    AnyNode,
    Call,
    Procedure,
    Row,
    Step,
    Table,
    Update,
    Value,
)
from civilibot.rules.walk import child_nodes, names_read, rewrite_nodes, walk
from civilibot.verify.coverage import Key, key_of
from civilibot.verify.mutants.edits import Edit, edits

_STEPS = get_args(Step)


@dataclass(frozen=True, eq=False)
class Mutant:
    """One edit in a procedure or a named value. A run that meets none of `sites` is the same."""

    owner: Procedure | Value
    edit: Edit
    sites: frozenset[Key]

    @property
    def identity(self) -> tuple[str, str, str]:
        return self.owner.id, self.edit.before, self.edit.after

    def applied(self, book: Rulebook) -> Rulebook:
        """The book, whose options are settled, with this change."""
        target, name = key_of(self.edit.node), self.owner.id

        def change(node: AnyNode) -> list[Any]:
            return self.edit.make(node) if key_of(node) == target else [node]

        if isinstance(self.owner, Value):
            return replace(book, values={**book.values, name: change(book.values[name])[0]})
        procedure = change(rewrite_nodes(book.procedures[name], change))[0]
        return replace(book, procedures={**book.procedures, name: procedure})


def make_mutants(book: Rulebook) -> Iterator[Mutant]:
    parts = [(p, step, own) for p in book.procedures.values() for step, own in _parts(book, p)]
    readers: dict[str, set[Key]] = {}
    for _, _, own in parts:
        for name in names_read(book, *own):
            readers.setdefault(name, set()).update(map(key_of, own))
    for procedure, step, own in parts:
        # `calls(...)` reads a procedure without running it.
        sites = frozenset({*map(key_of, own), *readers.get(f"calls({procedure.id})", ())})
        for node in own:
            if not (isinstance(node, Row) and isinstance(step, Table) and step.die):
                yield from (Mutant(procedure, edit, sites) for edit in edits(node))
    for name, value in book.values.items():
        if name in readers:
            yield from (Mutant(value, edit, frozenset(readers[name])) for edit in edits(value))


def _parts(book: Rulebook, procedure: Procedure) -> Iterator[tuple[AnyNode, list[AnyNode]]]:
    """Each step that can do something, with the nodes that are its own."""
    for step in walk(procedure):
        if isinstance(step, (Procedure, *_STEPS)) and any(_acts(book, n) for n in walk(step)):
            yield step, list(_own(step))


def _acts(book: Rulebook, node: AnyNode) -> bool:
    if isinstance(node, Call):
        return not book.procedures[node.procedure].printed_only
    return isinstance(node, Action | Update)


def _own(node: AnyNode) -> Iterator[AnyNode]:
    yield node
    for child in child_nodes(node):
        if not isinstance(child, _STEPS):
            yield from _own(child)
