"""Scenario files: a situation, and every outcome that the written rules give for it."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass

from civilibot.rules.book import Rulebook, Ruling
from civilibot.rules.errors import Place, Problems, mistake
from civilibot.rules.fact_values import leaf_values
from civilibot.rules.forms.declarations import ExampleForm, ScenarioForm
from civilibot.rules.read.reader import Reader, whole, words
from civilibot.rules.read.rulings import read_options
from civilibot.rules.read.situation import read_facts
from civilibot.rules.types import Facts, Name, OneOf, Record, Text, Type
from civilibot.rules.yaml.tree import Items, Tree, Unread

Events = tuple[str, ...]


@dataclass(frozen=True)
class ExampleText:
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
    example: ExampleText | None = None


def read_scenarios(
    book: Rulebook, rulings: Mapping[str, Ruling | None], trees: Iterable[Tree], problems: Problems
) -> tuple[Scenario, ...]:
    reader = Reader(problems, book.settings.languages)
    found: list[Scenario] = []
    for tree in trees:
        if isinstance(tree, Items):
            found += reader.each(tree, lambda entry: _scenario(reader, book, rulings, entry))
        elif not isinstance(tree, Unread):
            problems.add(mistake('expected a list of scenarios, each after "- name:"', tree.place))
    return tuple(found)


def _scenario(
    reader: Reader, book: Rulebook, rulings: Mapping[str, Ruling | None], tree: Tree
) -> Scenario:
    form = reader.form(ScenarioForm, tree)
    facts: Facts = {}
    options, expected = dict[str, str](), frozenset[Events]()
    with reader.problems.gathered():
        whole(form.name)
    with reader.problems.gathered():
        book.procedure(form.procedure, form.procedure.place)
    with reader.problems.gathered():
        options = read_options(rulings, form.rulings)
    with reader.problems.gathered():
        facts = read_facts(form.given, book.facts)
    with reader.problems.gathered():
        expected = _expected(form, tree.place)
    return Scenario(
        name=str(form.name),
        place=tree.place,
        procedure=str(form.procedure),
        rulings=options,
        facts=facts,
        expected=expected,
        example=_example(reader, form.print, book, facts) if form.print is not None else None,
    )


def _expected(form: ScenarioForm, place: Place) -> frozenset[Events]:
    if (form.expect is None) == (not form.expect_one_of):
        raise mistake("give either `expect` or `expect_one_of`", place)
    outcomes: set[Events] = set()
    for outcome in form.expect_one_of or [form.expect or Items()]:
        if not isinstance(outcome, Items):
            raise mistake("each outcome is a list of events: [pray], or []", outcome.place)
        events = tuple(" ".join(whole(event).split()) for event in words(outcome))
        if events in outcomes:
            raise mistake("this outcome is listed twice", outcome.place)
        outcomes.add(events)
    return frozenset(outcomes)


def _example(reader: Reader, tree: Tree, book: Rulebook, facts: Facts) -> ExampleText:
    form = reader.form(ExampleForm, tree)
    names = reader.texts(form.names)
    unnamed = dict.fromkeys(n for n in _names(facts, Record(book.facts)) if n not in names)
    if unnamed:
        raise mistake(f"to be printed, these need `names`: {', '.join(unnamed)}", tree.place)
    return ExampleText(reader.text(form.title), reader.text(form.description), names)


def _names(facts: Facts, declared: Type) -> Iterator[str]:
    """The names in some facts that have no label of their own."""
    for value, kind in leaf_values(facts, declared):
        if isinstance(kind, Name | OneOf) and value not in getattr(kind, "labels", ()):
            yield value
