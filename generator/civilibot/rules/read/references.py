"""Checks that need the whole rule set: placeholders, `calls(...)` and the fact to split on."""

import ast
from collections.abc import Iterator, Mapping
from functools import cache, partial

from civilibot.rules import markup
from civilibot.rules.book import Rulebook
from civilibot.rules.errors import Place, Problems, mistake, unknown_name
from civilibot.rules.model import (
    AnyNode,
    Call,
    Choice,
    Clause,
    Column,
    Note,
    Priority,
    Row,
    Table,
    Update,
)
from civilibot.rules.types import Boolean, Broken, ListOf, Number, Record, field_at, possible_values
from civilibot.rules.walk import (
    child_nodes,
    expressions_of,
    facts_read,
    listed_procedure,
    names_read,
    walk,
)
from civilibot.rules.yaml.tree import Scalar


def check_references(book: Rulebook, problems: Problems) -> None:
    everything = list(walk(*book.procedures.values()))
    # Logic that failed to load reads nothing, which is no reason to blame the wording.
    excused = set(book.values) if problems else set()
    for procedure in book.procedures.values():
        logic = cache(partial(names_read, book, *walk(procedure)))
        for node, chosen in _with_chosen(procedure.steps, {}):
            for wording in _with_braces(node):
                read = names_read(book, node) if isinstance(node, Clause | Priority) else logic()
                with problems.gathered():
                    _check_wording(book, wording, chosen, excused | read)
    overview, all_logic = book.settings.overview, cache(partial(names_read, book, *everything))
    for column in overview.columns if overview else ():
        for wording in _with_braces(column):
            with problems.gathered():
                _check_wording(book, wording, {}, excused | all_logic())
        with problems.gathered():
            _check_column(book, column, overview.by if overview else "")
    for node in [*everything, *book.values.values()]:
        with problems.gathered():
            _check_logic(book, node)


def _with_chosen(
    nodes: tuple[AnyNode, ...], chosen: Mapping[str, Choice]
) -> Iterator[tuple[AnyNode, Mapping[str, Choice]]]:
    """Each node, with the choices that are made by the time it is reached."""
    for node in nodes:
        yield node, chosen
        after = set(node.then) if isinstance(node, Choice) else set()
        for child in child_nodes(node):
            made = {node.name: node} if isinstance(node, Choice) and child in after else {}
            yield from _with_chosen((child,), {**chosen, **made})


def _with_braces(node: AnyNode) -> list[Scalar]:
    return [text for text in node.text.values() if isinstance(text, Scalar) and "{" in text]


def _check_wording(
    book: Rulebook, wording: Scalar, chosen: Mapping[str, Choice], read: set[str]
) -> None:
    if formula := markup.FORMULA.search(wording):
        message = f"{formula[0]} would be a second copy of the rule; name it in values.yaml"
        raise mistake(message, wording.place.narrowed_to(formula[0]))
    for found in markup.find_placeholders(wording):
        spot = wording.place.narrowed_to("{" + found.name)
        if found.name in chosen:
            if not chosen[found.name].chosen:
                message = f'to print {{{found.name}}}, give its choice a `chosen:` ("that one")'
                raise mistake(message, spot)
        elif found.name in book.values:
            _check_value(book, found, read, spot)
        else:
            raise unknown_name("placeholder", found.name, [*book.values, *chosen], spot)


def _check_value(book: Rulebook, found: markup.Placeholder, read: set[str], place: Place) -> None:
    value = book.values[found.name]
    if isinstance(value.type, Broken):
        return
    if found.name not in read:
        raise mistake(
            f"{{{found.name}}} is printed here, but the logic here does not read it", place
        )
    facts = [field_at(book.facts, name) for name in facts_read(book, value)]
    kinds = [fact.type for fact in facts if fact and not isinstance(fact.type, Broken)]
    item = value.type.item if isinstance(value.type, ListOf) else value.type
    if len(kinds) > 1 or not all(map(possible_values, kinds)) or isinstance(item, Record):
        message = "a printed value may vary with one fact at most, and one that has few values"
        raise mistake(f"{{{found.name}}} cannot be printed: {message}", place)
    if isinstance(value.type, Boolean) and not found.forms:
        raise mistake(f"give the words for both cases: {{{found.name}?if true|if false}}", place)
    if found.forms and not isinstance(value.type, Boolean | Number):
        raise mistake("two forms are for a number, or for a value that is true or false", place)


def _check_column(book: Rulebook, column: Column, by: str) -> None:
    if column.calls and column.calls in book.procedures:
        _check_listable(book, column.calls, column.place)
        if facts_read(book, *walk(book.procedures[column.calls])) - {by}:
            raise mistake(f"what {column.calls} calls must depend on {by} alone", column.place)


def _check_logic(book: Rulebook, node: AnyNode) -> None:
    for expression in expressions_of(node):
        for part in ast.walk(expression.tree):
            if isinstance(part, ast.Call) and (name := listed_procedure(part)) in book.procedures:
                _check_listable(book, str(name), expression.place)
    split = book.settings.split
    if split and isinstance(node, Update) and f"{split.by}.".startswith(f"{node.target}."):
        raise mistake(f"the cards are split on {split.by}, so no step may change it", node.place)


def _check_listable(book: Rulebook, name: str, place: Place) -> None:
    for node in walk(*book.procedures[name].steps):
        on_fact = (
            isinstance(node, Table)
            and node.subject is not None
            and field_at(book.facts, str(node.subject)) is not None
        )
        if not on_fact and not isinstance(node, Call | Note | Row):
            message = f"to be listed, {name} must hold only calls, notes and tables on a fact"
            raise mistake(f"{message} (see {node.place})", place)
