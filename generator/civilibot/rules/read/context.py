"""What a step may refer to, and the reading of its parts: expressions, marks and conditions."""

import ast
from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from typing import Any

from civilibot.rules import expressions
from civilibot.rules.book import Ruling
from civilibot.rules.errors import mistake, unknown_name
from civilibot.rules.expressions import Expression, Names
from civilibot.rules.forms.steps import ConditionForm, Marked, Switched
from civilibot.rules.model import Clause, Condition, Group, Steps
from civilibot.rules.read.reader import Reader, words
from civilibot.rules.read.rulings import read_options
from civilibot.rules.types import Boolean, Broken, Field, ListOf, Record, Type, field_at
from civilibot.rules.yaml.tree import Items, Scalar, Tree


@dataclass(frozen=True)
class Context:
    """`takes` holds, for each procedure, what a caller may give it; None if it is at fault."""

    reader: Reader
    names: Names
    facts: Mapping[str, Field]
    rulings: Mapping[str, Ruling | None]
    takes: Mapping[str, Mapping[str, Expression] | None]

    def naming(self, name: Scalar, kind: Type) -> "Context":
        """The context inside a step that gives something a name."""
        with self.reader.problems.gathered():
            expressions.check_new_name(name, name.place, self.names)
        return replace(self, names={**self.names, str(name): kind})

    def expression(self, source: Scalar, wanted: Type | None = None) -> Expression:
        with self.reader.problems.gathered():
            return expressions.parse_expression(source, source.place, self.names, wanted)
        return Expression(ast.Constant(0), Broken(), source.place)

    def items(self, source: Scalar) -> tuple[Expression, Type]:
        """An expression that gives a list, and the type of its items."""
        found = self.expression(source, ListOf(Broken()))
        return found, found.type.item if isinstance(found.type, ListOf) else Broken()

    def single(self, source: Scalar, wanted: Type | None = None) -> Expression:
        """An expression that gives one plain value."""
        found = self.expression(source, wanted)
        if isinstance(found.type, ListOf | Record):
            message = f"`{found}` is several things; name one of them, such as an id"
            self.reader.problems.add(mistake(message, found.place, "type"))
            return replace(found, type=Broken())
        return found

    def is_fact(self, expression: Expression) -> bool:
        return field_at(self.facts, expressions.dotted_name(expression.tree) or "") is not None

    def procedure(self, name: Scalar | None) -> str | None:
        if name is not None and name not in self.takes:
            self.reader.problems.add(unknown_name("procedure", name, self.takes, name.place))
        return None if name is None else str(name)

    def marks(self, form: Marked, tree: Tree) -> dict[str, Any]:
        """The fields that every node has, but for its text."""
        rulings, only = [], {}
        with self.reader.problems.gathered():
            for name in words(form.ruling):
                if name not in self.rulings:
                    self.reader.problems.add(unknown_name("ruling", name, self.rulings, name.place))
                rulings.append(str(name))
        with self.reader.problems.gathered():
            only = read_options(self.rulings, form.only if isinstance(form, Switched) else None)
        cited = tuple(dict.fromkeys([*rulings, *only]))
        return {"place": tree.place, "rulings": cited, "only": only}

    def common(self, form: Marked, tree: Tree, worded: bool = True) -> dict[str, Any]:
        """The fields that every node has."""
        return {**self.marks(form, tree), "text": self.reader.beside(tree, required=worded)}

    def condition(self, form: ConditionForm, tree: Tree) -> Condition:
        """The condition of a question or a row, which takes the wording and the rulings."""
        if sum(map(bool, (form.if_, form.all, form.any))) != 1:
            raise mistake("give one of `if`, `all` and `any`", tree.place)
        common = {**self.common(form, tree, worded=bool(form.if_)), "only": {}}
        if form.if_:
            return Clause(expression=self.expression(form.if_, Boolean()), **common)
        if common["text"]:
            raise mistake("word each part of `all` or `any`, not the whole", tree.place)
        parts = self.reader.each(
            form.all or form.any,
            lambda part: self.condition(self.reader.form(ConditionForm, part), part),
        )
        return Group(kind="all" if form.all else "any", parts=parts, **common)


Nested = Callable[[Context, Items | None], Steps]
"""Reads the steps that a step holds."""
