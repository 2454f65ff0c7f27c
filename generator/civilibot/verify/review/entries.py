"""What an author reviews: each wording of the rules, beside the logic that it must match."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field

from civilibot.rules.book import Rulebook, Ruling
from civilibot.rules.errors import Place
from civilibot.rules.markup import find_placeholders, without_bold
from civilibot.rules.model import AnyNode, Choice, Column, Procedure, Update
from civilibot.rules.types import Text
from civilibot.rules.walk import walk
from civilibot.verify.logic import describe_logic
from civilibot.verify.review.named_values import find_printed_values, find_values_read
from civilibot.verify.review.ties import (
    TiedStep,
    describe_tied_steps,
    list_column_steps,
    list_ruling_steps,
)


@dataclass(frozen=True)
class ReviewEntry:
    """One wording and its logic. A step that only changes a fact has no `words`."""

    owner: str
    """The procedure, the ruling or the overview that holds it."""
    logic: str
    words: Text
    place: Place = field(compare=False)
    where: Mapping[str, str] = field(default_factory=dict)
    """The named values that the logic reads and the words do not print."""
    prints: tuple[str, ...] = ()
    """The named values that the words print."""
    tied: tuple[str, ...] = ()
    """For a ruling or a column, the logic of the steps that it speaks of, and their values."""


def list_review_entries(book: Rulebook) -> list[ReviewEntry]:
    entries: list[ReviewEntry] = []
    for procedure in book.procedures.values():
        entries += _list_procedure_entries(book, procedure)
    if book.settings.overview:
        for column in book.settings.overview.columns:
            entries += _list_column_entries(book, column)
    for ruling in book.rulings.values():
        entries += _list_ruling_entries(book, ruling)
    return entries


def _list_procedure_entries(book: Rulebook, procedure: Procedure) -> Iterator[ReviewEntry]:
    owner = procedure.id
    if procedure.text:
        yield ReviewEntry(owner, "title", _normalise(procedure.text), procedure.place)
    if procedure.aside:
        yield ReviewEntry(owner, "aside", _normalise(procedure.aside), procedure.place)
    for node in walk(*procedure.steps):
        if node.text:
            yield ReviewEntry(
                owner,
                describe_logic(node),
                _normalise(node.text),
                node.place,
                where=_find_unprinted_values(book, procedure, node),
                prints=tuple(sorted(find_printed_values(book, node.text))),
            )
        elif isinstance(node, Update):
            yield ReviewEntry(owner, describe_logic(node), {}, node.place)
        if isinstance(node, Choice) and node.chosen:
            yield ReviewEntry(owner, f"chosen {node.name}", _normalise(node.chosen), node.place)


def _list_column_entries(book: Rulebook, column: Column) -> Iterator[ReviewEntry]:
    owner = "(overview)"
    logic = describe_logic(column)
    if column.title:
        yield ReviewEntry(owner, logic, _normalise(column.title), column.place)
    steps = list_column_steps(book, column)
    for text in (column.text, *column.cells.values()):
        if text:
            prints = tuple(sorted(find_printed_values(book, text)))
            tied = describe_tied_steps(book, steps, prints)
            yield ReviewEntry(owner, logic, _normalise(text), column.place, {}, prints, tied)


def _list_ruling_entries(book: Rulebook, ruling: Ruling) -> Iterator[ReviewEntry]:
    def make_entry(part: str, text: Text, steps: Sequence[TiedStep] = ()) -> ReviewEntry:
        tied = describe_tied_steps(book, steps)
        return ReviewEntry(f"ruling {ruling.id}", part, _normalise(text), ruling.place, tied=tied)

    yield make_entry("title", ruling.title)
    yield make_entry("question", ruling.question)
    if ruling.answer:
        yield make_entry("answer", ruling.answer, list_ruling_steps(book, ruling.id))
    yield make_entry("reason", ruling.reason)
    for option, text in ruling.options.items():
        yield make_entry(f"option {option}", text, list_ruling_steps(book, ruling.id, option))


def _find_unprinted_values(book: Rulebook, procedure: Procedure, node: AnyNode) -> dict[str, str]:
    """The named values that a node reads, less those that every language prints."""
    printed_by_language = [
        {placeholder.name for placeholder in find_placeholders(wording)}
        for wording in node.text.values()
    ]
    printed = set.intersection(*printed_by_language)
    values = find_values_read(book, procedure, node, skipped=printed)
    return {name: str(values[name]) for name in sorted(values)}


def _normalise(text: Text) -> Text:
    """The text less its bold type and its style of spaces and apostrophes, which mean nothing."""
    normalised = {}
    for lang, wording in text.items():
        normalised[str(lang)] = re.sub(r"\s+", " ", without_bold(wording)).replace("’", "'")
    return normalised
