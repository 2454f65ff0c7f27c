"""values.yaml: the named values that logic reads and wording prints."""

import ast
import graphlib
from dataclasses import replace

from civilibot.rules import expressions
from civilibot.rules.errors import Problems, mistake
from civilibot.rules.expressions import Expression, Names
from civilibot.rules.forms.steps import ValueForm
from civilibot.rules.model import Value
from civilibot.rules.read.facts import Declarations
from civilibot.rules.read.reader import Reader, as_entries, word, words
from civilibot.rules.types import Broken, ListOf, Type
from civilibot.rules.yaml.tree import Entries, Items, Scalar, Tree


def read_values(
    reader: Reader, tree: Tree | None, declarations: Declarations, names: Names
) -> dict[str, Value]:
    entries = Entries() if tree is None else as_entries(tree)
    values: dict[str, Value] = {}
    sources: dict[Scalar, tuple[str, Type | None]] = {}
    needs: dict[Scalar, list[Scalar]] = {}
    keys = {str(name): name for name in entries}
    for name, entry in entries.items():
        broken = Expression(ast.Constant(0), Broken(), entry.place)
        values[str(name)] = Value(id=name, place=name.place, type=Broken(), expression=broken)
        with reader.problems.gathered():
            expressions.check_new_name(name, name.place, names)
            source, kind = _source(reader, entry, declarations)
            syntax = expressions.parse_syntax(source, _body(entry).place)
            used = {part.id for part in ast.walk(syntax) if isinstance(part, ast.Name)}
            sources[name], needs[name] = (
                (source, kind),
                [keys[n] for n in sorted(used) if n in keys],
            )
    known = {**dict.fromkeys(values, Broken()), **names}
    for name in (name for name in _in_order(needs, reader.problems) if name in sources):
        with reader.problems.gathered():
            source, kind = sources[name]
            found = expressions.parse_expression(source, _body(entries[name]).place, known, kind)
            if isinstance(kind, ListOf) and isinstance(found.type, ListOf):
                kind = replace(found.type, item=kind.item)
            known[name] = kind or found.type
            values[name] = Value(id=str(name), place=name.place, type=known[name], expression=found)
    return values


def _body(entry: Tree) -> Tree:
    return (entry.at("is") or entry) if isinstance(entry, Entries) else entry


def _source(reader: Reader, entry: Tree, declarations: Declarations) -> tuple[str, Type | None]:
    if not isinstance(entry, Entries):
        return word(entry), None
    form = reader.form(ValueForm, entry)
    kind = declarations.type(form.type, form.type.place) if form.type else None
    if isinstance(form.is_, Items):
        return repr([str(name) for name in words(form.is_)]), kind
    return word(form.is_), kind


def _in_order(needs: dict[Scalar, list[Scalar]], problems: Problems) -> list[Scalar]:
    """Each value after those that it reads. A circle is noted, then cut."""
    while True:
        try:
            return list(graphlib.TopologicalSorter(needs).static_order())
        except graphlib.CycleError as error:
            circle = error.args[1]
            message = f"these values are worked out from one another: {', '.join(circle[1:])}"
            problems.add(mistake(message, circle[0].place))
            needs.update({name: [] for name in circle})
