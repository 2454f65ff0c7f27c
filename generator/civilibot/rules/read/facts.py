"""facts.yaml: the types, and what a player reads off the table."""

import re
from dataclasses import replace

from civilibot.rules import limits
from civilibot.rules.errors import Place, mistake, unknown_name
from civilibot.rules.expressions import check_new_name
from civilibot.rules.forms.declarations import FactsForm, FieldForm
from civilibot.rules.read.reader import Reader
from civilibot.rules.types import (
    Boolean,
    Broken,
    Field,
    ListOf,
    Name,
    Number,
    OneOf,
    Record,
    Type,
    field_at,
)
from civilibot.rules.yaml.tree import Entries, Scalar, Tree

_BUILT_IN: dict[str, Type] = {"number": Number(), "boolean": Boolean(), "name": Name()}


class Declarations:
    """The facts, and the named types that they and the values may use."""

    def __init__(self, reader: Reader, tree: Tree | None) -> None:
        self._reader = reader
        self._types = dict(_BUILT_IN)
        self._started: set[str] = set()
        self._references: list[tuple[str, Place]] = []
        form = reader.form(FactsForm, tree) if tree is not None else None
        self._declared = (form and form.types) or Entries()
        for name in self._declared:
            self._named(name, name.place)
        self.facts = self._fields(form.facts) if form else {}
        for target, place in self._references:
            found = field_at(self.facts, target)
            if not found or not isinstance(found.type, ListOf | Broken):
                lists = (name for name, f in self.facts.items() if isinstance(f.type, ListOf))
                reader.problems.add(unknown_name("list of facts", target, lists, place))

    def type(self, phrase: str, place: Place) -> Type:
        """The type that a phrase such as "list of opponent" stands for."""
        if found := re.fullmatch(r"list of (?!list of)(.+)", phrase):
            item = self.type(found[1], place)
            if isinstance(item, Record) and "id" not in item.fields:
                raise mistake("the items of a list need a type declared under `types`", place)
            return ListOf(item)
        if found := re.fullmatch(r"id of (\S+)", phrase):
            self._references.append((found[1], place.narrowed_to(found[1])))
            return Name(found[1])
        if found := re.fullmatch(r"(\S+) per (\S+)", phrase):
            return self._per(self.type(found[1], place), self.type(found[2], place), place)
        return self._named(phrase, place.narrowed_to(phrase))

    def _per(self, each: Type, keys: Type, place: Place) -> Type:
        if isinstance(keys, Broken):
            return keys
        if not isinstance(keys, OneOf):
            raise mistake('"per" is followed by a type that has `one_of`', place)
        return Record({name: Field(each, place, text) for name, text in keys.labels.items()}, keys)

    def _named(self, name: str, place: Place) -> Type:
        if name in self._types:
            return self._types[name]
        tree = self._declared.at(name)
        if tree is None:
            raise unknown_name("type", name, [*_BUILT_IN, *self._declared], place)
        if name in self._started or len(self._started) > limits.EXPRESSION_DEPTH:
            raise mistake(f'the type "{name}" is made of itself, or of too many others', place)
        self._started.add(name)
        kind = self._field(tree, labelled=False).type
        self._started.remove(name)
        if isinstance(kind, Record) and not kind.keys:
            kind = Record({"id": Field(Name(), place), **kind.fields})
        self._types[name] = kind
        return kind

    def _fields(self, entries: Entries) -> dict[str, Field]:
        for name in entries:
            with self._reader.problems.gathered():
                check_new_name(name, name.place, {})
        return {str(name): self._field(tree, name != "id") for name, tree in entries.items()}

    def _field(self, tree: Tree, labelled: bool) -> Field:
        with self._reader.problems.gathered():
            form = self._reader.form(FieldForm, tree)
            text = self._reader.beside(tree, required=labelled)
            return Field(
                _bounded(self._shape(form, tree.place), form, tree.place), tree.place, text
            )
        return Field(Broken(), tree.place)

    def _shape(self, form: FieldForm, place: Place) -> Type:
        if sum(map(bool, (form.type, form.one_of, form.fields))) != 1:
            raise mistake("give one of `type`, `one_of` and `fields`", place)
        if form.type:
            return self.type(" ".join(form.type.split()), form.type.place)
        if form.fields:
            return Record(self._fields(form.fields))
        _check_distinct(list(form.one_of or ()))
        return OneOf(self._reader.texts(form.one_of), open=form.open)


def _check_distinct(names: list[Scalar]) -> None:
    seen = set()
    for name in names:
        if name.casefold() in seen:
            raise mistake(f'"{name}" differs from another name by its case alone', name.place)
        seen.add(name.casefold())


def _bounded(kind: Type, form: FieldForm, place: Place) -> Type:
    if isinstance(kind, Number | ListOf):
        low = kind.low if form.min is None else form.min
        high = kind.high if form.max is None else form.max
        if low is not None and high is not None and low > high:
            raise mistake("`min` is greater than `max`", place)
        if isinstance(kind, ListOf):
            ordered = kind.ordered or form.ordered
            return replace(kind, low=max(low or 0, 0), high=high, ordered=ordered)
        return Number(low, high, kind.roman or form.numerals == "roman")
    if not isinstance(kind, Broken) and (form.min, form.max) != (None, None):
        raise mistake("`min` and `max` are for numbers and lists", place)
    return kind
