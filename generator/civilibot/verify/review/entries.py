"""What an author reviews: each wording of the rules, beside the logic that it must match."""

from collections.abc import Iterator, Sequence

from civilibot.rules.book import Rulebook, Ruling
from civilibot.rules.model import Choice, Column, Naming, Procedure, Update
from civilibot.rules.types import Text
from civilibot.rules.walk import walk
from civilibot.verify.logic import describe_logic
from civilibot.verify.review.entry import ReviewEntry, normalise_text
from civilibot.verify.review.named_values import find_printed_values, find_unprinted_values
from civilibot.verify.review.ties import (
    TiedStep,
    describe_tied_steps,
    list_column_steps,
    list_ruling_steps,
)
from civilibot.verify.review.written import (
    list_question_entries,
    list_sentence_entries,
    list_value_entries,
)


def list_review_entries(book: Rulebook) -> list[ReviewEntry]:
    entries: list[ReviewEntry] = []
    for procedure in book.procedures.values():
        entries += _list_procedure_entries(book, procedure)
        entries += list_sentence_entries(book, procedure)
        entries += list_question_entries(book, procedure)
    for value in book.values.values():
        entries += list_value_entries(book, value)
    if book.settings.overview:
        for column in book.settings.overview.columns:
            entries += _list_column_entries(book, column)
    for ruling in book.rulings.values():
        entries += _list_ruling_entries(book, ruling)
    return entries


def _list_procedure_entries(book: Rulebook, procedure: Procedure) -> Iterator[ReviewEntry]:
    owner = procedure.id
    if procedure.text:
        yield ReviewEntry(owner, "title", normalise_text(procedure.text), procedure.place)
    if procedure.aside:
        yield ReviewEntry(owner, "aside", normalise_text(procedure.aside), procedure.place)
    for node in walk(*procedure.steps):
        if node.text:
            yield ReviewEntry(
                owner,
                describe_logic(node),
                normalise_text(node.text),
                node.place,
                where=find_unprinted_values(book, procedure, node, node.text),
                prints=tuple(sorted(find_printed_values(book, node.text))),
            )
        elif isinstance(node, Update):
            yield ReviewEntry(owner, describe_logic(node), {}, node.place)
        if isinstance(node, Naming) and node.called:
            key = "chosen" if isinstance(node, Choice) else "called"
            yield ReviewEntry(owner, f"{key} {node.name}", normalise_text(node.called), node.place)


def _list_column_entries(book: Rulebook, column: Column) -> Iterator[ReviewEntry]:
    owner = "(overview)"
    logic = describe_logic(column)
    if column.title:
        yield ReviewEntry(owner, logic, normalise_text(column.title), column.place)
    steps = list_column_steps(book, column)
    for text in (column.text, *column.cells.values()):
        if text:
            prints = tuple(sorted(find_printed_values(book, text)))
            tied = describe_tied_steps(book, steps, prints)
            yield ReviewEntry(owner, logic, normalise_text(text), column.place, {}, prints, tied)


def _list_ruling_entries(book: Rulebook, ruling: Ruling) -> Iterator[ReviewEntry]:
    def make_entry(part: str, text: Text, steps: Sequence[TiedStep] = ()) -> ReviewEntry:
        tied = describe_tied_steps(book, steps)
        return ReviewEntry(
            f"ruling {ruling.id}", part, normalise_text(text), ruling.place, tied=tied
        )

    yield make_entry("title", ruling.title)
    yield make_entry("question", ruling.question)
    if ruling.answer:
        yield make_entry("answer", ruling.answer, list_ruling_steps(book, ruling.id))
    yield make_entry("reason", ruling.reason)
    for option, text in ruling.options.items():
        yield make_entry(f"option {option}", text, list_ruling_steps(book, ruling.id, option))
