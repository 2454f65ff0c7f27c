"""What an author reviews: each wording of the rules, beside the logic that it must match."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field

from civilibot.rules.book import Rulebook, Ruling
from civilibot.rules.errors import Place
from civilibot.rules.markup import find_placeholders, without_bold
from civilibot.rules.model import AnyNode, Choice, Column, Procedure, Update
from civilibot.rules.types import Text
from civilibot.rules.walk import walk
from civilibot.verify.logic import describe_logic
from civilibot.verify.review.named_values import find_values_read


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


def list_review_entries(book: Rulebook) -> list[ReviewEntry]:
    entries: list[ReviewEntry] = []
    for procedure in book.procedures.values():
        entries += _list_procedure_entries(book, procedure)
    if book.settings.overview:
        for column in book.settings.overview.columns:
            entries += _list_column_entries(column)
    for ruling in book.rulings.values():
        entries += _list_ruling_entries(ruling)
    return entries


def _list_procedure_entries(book: Rulebook, procedure: Procedure) -> Iterator[ReviewEntry]:
    owner = procedure.id
    if procedure.text:
        yield ReviewEntry(owner, "title", _normalise(procedure.text), procedure.place)
    if procedure.aside:
        yield ReviewEntry(owner, "aside", _normalise(procedure.aside), procedure.place)
    for node in walk(*procedure.steps):
        if node.text:
            where = _find_unprinted_values(book, procedure, node)
            yield ReviewEntry(owner, describe_logic(node), _normalise(node.text), node.place, where)
        elif isinstance(node, Update):
            yield ReviewEntry(owner, describe_logic(node), {}, node.place)
        if isinstance(node, Choice) and node.chosen:
            yield ReviewEntry(owner, f"chosen {node.name}", _normalise(node.chosen), node.place)


def _list_column_entries(column: Column) -> Iterator[ReviewEntry]:
    for text in (column.title, column.text, *column.cells.values()):
        if text:
            yield ReviewEntry("(overview)", describe_logic(column), _normalise(text), column.place)


def _list_ruling_entries(ruling: Ruling) -> Iterator[ReviewEntry]:
    texts = {
        "title": ruling.title,
        "question": ruling.question,
        "answer": ruling.answer,
        "reason": ruling.reason,
    }
    for option, text in ruling.options.items():
        texts[f"option {option}"] = text
    for part, text in texts.items():
        if text:
            yield ReviewEntry(f"ruling {ruling.id}", part, _normalise(text), ruling.place)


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
