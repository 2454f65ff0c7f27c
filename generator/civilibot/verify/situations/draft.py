"""A copy of a situation, whose facts can be changed one at a time."""

import ast
from typing import Any, NamedTuple

from civilibot.rules.book import Rulebook
from civilibot.rules.types import Facts, ListOf, Name, Number, OneOf, Record, Type, possible_values
from civilibot.verify.situations.number_bounds import bounds_of
from civilibot.verify.work_out import work_out


class FactSlot(NamedTuple):
    """Where one fact, or one field of an item, is kept."""

    record: dict[str, Any]
    key: str
    declared: Type

    def assign(self, value: Any) -> None:
        """Give it this value, or the nearest number, if its type allows."""
        declared = self.declared
        if isinstance(declared, Number):
            low, high = bounds_of(declared)
            self.record[self.key] = min(max(value, low), high)
            return
        takes_any_name = declared == Name() or (isinstance(declared, OneOf) and declared.open)
        if takes_any_name or value in possible_values(declared):
            self.record[self.key] = value


class DraftSituation:
    """The facts, and the items that the steps on the way have named."""

    def __init__(self, book: Rulebook, facts: Facts) -> None:
        self.book = book
        self.names: dict[str, Any] = {}
        self._record_types: dict[int, Record] = {}
        self.facts: dict[str, Any] = self._copy(facts, Record(book.facts))

    def _copy(self, value: Any, declared: Type) -> Any:
        if isinstance(declared, ListOf):
            return [self._copy(item, declared.item) for item in value]
        if not isinstance(declared, Record):
            return value
        copy = {name: self._copy(value[name], declared.fields[name].type) for name in value}
        # An expression gives back this very object, and its type is then found by its identity.
        self._record_types[id(copy)] = declared
        return copy

    def evaluate(self, tree: ast.expr) -> Any:
        """The value of an expression here, or None if it has none."""
        return work_out(self.book, tree, self.facts, self.names)

    def find_slot(self, tree: ast.expr) -> FactSlot | None:
        """Where the fact that this expression names is kept. An id is not to be changed."""
        match tree:
            case ast.Name() if tree.id not in self.names:
                record, key = self.facts, tree.id
            case ast.Attribute():
                record, key = self.evaluate(tree.value), tree.attr
            case ast.Subscript():
                record, key = self.evaluate(tree.value), self.evaluate(tree.slice)
            case _:
                return None
        if not isinstance(record, dict) or key not in record or key == "id":
            return None
        return FactSlot(record, key, self._record_types[id(record)].fields[key].type)
