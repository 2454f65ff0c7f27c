"""All the mutants of a rule set, and the runs that can reach each."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Any, NamedTuple

from civilibot.rules.book import Rulebook
from civilibot.rules.model import AnyNode, Procedure, Row, Step, Table, Value
from civilibot.rules.walk import child_nodes, names_read, rewrite_nodes, walk
from civilibot.verify.mutants.edits import has_own_effect, list_edits
from civilibot.verify.mutants.node_edit import NodeEdit
from civilibot.verify.node_keys import NodeKey, key_of


class MutantName(NamedTuple):
    """How reports and waivers name a mutant: by its content, not by its place."""

    owner: str
    before: str
    after: str


@dataclass(frozen=True, eq=False)
class Mutant:
    """One edit in a procedure or a named value. A run that meets none of `sites` is the same."""

    owner: Procedure | Value
    edit: NodeEdit
    sites: frozenset[NodeKey]

    @property
    def name(self) -> MutantName:
        return MutantName(self.owner.id, self.edit.before, self.edit.after)

    def apply_to(self, switched: Rulebook) -> Rulebook:
        """The book, whose options are settled, with this change."""
        target = key_of(self.edit.node)

        def change(node: AnyNode) -> list[Any]:
            return self.edit.apply(node) if key_of(node) == target else [node]

        name = self.owner.id
        if isinstance(self.owner, Value):
            (value,) = change(switched.values[name])
            return replace(switched, values={**switched.values, name: value})
        (procedure,) = change(rewrite_nodes(switched.procedures[name], change))
        return replace(switched, procedures={**switched.procedures, name: procedure})


class _ActiveStep(NamedTuple):
    """A step that can do something. `parts` are itself, and its conditions, rows and priorities."""

    procedure: Procedure
    step: AnyNode
    parts: list[AnyNode]


def make_mutants(book: Rulebook) -> Iterator[Mutant]:
    """Every small change to a step that can do something, or to a value that such a step reads."""
    active_steps = list(_list_active_steps(book))
    readers: dict[str, set[NodeKey]] = defaultdict(set)
    for active in active_steps:
        for name in names_read(book, *active.parts):
            readers[name].update(key_of(part) for part in active.parts)

    for procedure, step, parts in active_steps:
        own_sites = frozenset(key_of(part) for part in parts)
        # `calls(...)` reads a procedure without running it.
        sites = own_sites.union(readers.get(f"calls({procedure.id})", ()))
        for part in parts:
            if isinstance(part, Row) and isinstance(step, Table) and step.die:
                continue
            for edit in list_edits(part):
                yield Mutant(procedure, edit, sites)

    for name, value in book.values.items():
        if name in readers:
            for edit in list_edits(value):
                yield Mutant(value, edit, frozenset(readers[name]))


def _list_active_steps(book: Rulebook) -> Iterator[_ActiveStep]:
    for procedure in book.procedures.values():
        for node in walk(procedure):
            if isinstance(node, Procedure | Step) and _can_do_something(book, node):
                yield _ActiveStep(procedure, node, list(_list_own_parts(node)))


def _can_do_something(book: Rulebook, node: AnyNode) -> bool:
    return any(isinstance(inner, Step) and has_own_effect(book, inner) for inner in walk(node))


def _list_own_parts(node: AnyNode) -> Iterator[AnyNode]:
    yield node
    for child in child_nodes(node):
        if not isinstance(child, Step):
            yield from _list_own_parts(child)
