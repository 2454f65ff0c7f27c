"""Scenario files: a situation, and every outcome that the written rules give for it."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from civilibot.rules import files, traps
from civilibot.rules.book import Rulebook
from civilibot.rules.errors import Place, Problems, mistake
from civilibot.rules.forms.declarations import ExampleForm, ScenarioForm
from civilibot.rules.read.reader import Reader, words
from civilibot.rules.read.rulings import read_options
from civilibot.rules.read.situation import read_facts
from civilibot.rules.tree import Items, Tree, read_tree
from civilibot.rules.types import Facts, ListOf, Name, OneOf, Record, Text, Type

Events = tuple[str, ...]


@dataclass(frozen=True)
class Example:
    """What a scenario needs to be printed. `names` stand in for its ids."""

    title: Text
    description: Text
    names: Mapping[str, Text]


@dataclass(frozen=True, eq=False)
class Scenario:
    name: str
    place: Place
    procedure: str
    rulings: Mapping[str, str]
    facts: Facts
    expected: frozenset[Events]
    example: Example | None = None


def read_scenarios(book: Rulebook, problems: Problems, path: Path | None) -> tuple[Scenario, ...]:
    """The scenarios of one file, or else the rule set's own."""
    reader = Reader(problems, book.settings.languages)
    found: list[Scenario] = []
    for file in [path] if path else files.find_all(book.folder, "scenarios"):
        with problems.gathered():
            tree = read_tree(file)
            if path and not tree:
                raise mistake("this file holds no scenario", Place(str(file)))
            if tree is not None and not isinstance(tree, Items):
                raise mistake('expected a list of scenarios, each after "- name:"', tree.place)
            found += reader.each(tree, lambda entry: _scenario(reader, book, entry))
    return tuple(found)


def _scenario(reader: Reader, book: Rulebook, tree: Tree) -> Scenario:
    form = reader.form(ScenarioForm, tree)
    if re.match(r"\s#\S", form.name.comment):
        raise traps.needs_quotes('YAML drops all that follows " #"', form.name.place)
    book.procedure(form.procedure, form.procedure.place)
    facts = read_facts(form.given, book.facts)
    return Scenario(
        name=str(form.name),
        place=tree.place,
        procedure=str(form.procedure),
        rulings=read_options(book.rulings, form.rulings),
        facts=facts,
        expected=_expected(form, tree.place),
        example=_example(reader, form.print, book, facts) if form.print is not None else None,
    )


def _expected(form: ScenarioForm, place: Place) -> frozenset[Events]:
    if (form.expect is None) == (not form.expect_one_of):
        raise mistake("give either `expect` or `expect_one_of`", place)
    outcomes: set[Events] = set()
    for outcome in form.expect_one_of or [form.expect or Items()]:
        if not isinstance(outcome, Items):
            raise mistake("each outcome is a list of events: [pray], or []", outcome.place)
        events = tuple(" ".join(event.split()) for event in words(outcome))
        if events in outcomes:
            raise mistake("this outcome is listed twice", outcome.place)
        outcomes.add(events)
    return frozenset(outcomes)


def _example(reader: Reader, tree: Tree, book: Rulebook, facts: Facts) -> Example:
    form = reader.form(ExampleForm, tree)
    names = reader.texts(form.names)
    unnamed = dict.fromkeys(n for n in _names(facts, Record(book.facts)) if n not in names)
    if unnamed:
        raise mistake(f"to be printed, these need `names`: {', '.join(unnamed)}", tree.place)
    return Example(reader.text(form.title), reader.text(form.description), names)


def _names(value: Any, kind: Type) -> Iterator[str]:
    """The names in some facts that have no label of their own."""
    match kind:
        case Record(fields=fields):
            for key, inner in value.items():
                yield from _names(inner, fields[key].type)
        case ListOf(item=item):
            for inner in value:
                yield from _names(inner, item)
        case Name() | OneOf() if value not in getattr(kind, "labels", ()):
            yield value
