"""Every text that the author typed and that a page may print."""

from collections.abc import Iterator, Sequence

from civilibot.rules.book import Rulebook
from civilibot.rules.read.scenarios import Scenario
from civilibot.rules.types import ListOf, OneOf, Text
from civilibot.rules.yaml.tree import Scalar, scalar_at
from civilibot.verify.review.texts import list_all_texts


def list_typed_texts(book: Rulebook, scenarios: Sequence[Scenario]) -> list[Scalar]:
    """Each once, though a bare text serves for all the languages."""
    by_identity = {}
    for text in (*list_all_texts(book, scenarios), *_list_other_texts(book)):
        for wording in text.values():
            # The tool's own words have no place, and need no check.
            if isinstance(wording, Scalar):
                by_identity[id(wording)] = wording
    return [*by_identity.values(), *_list_unlabelled_names(book)]


def _list_other_texts(book: Rulebook) -> Iterator[Text]:
    for term in book.glossary:
        yield from (term.text, term.note, term.status)
    if book.settings.overview:
        yield from (column.hint for column in book.settings.overview.columns)
    yield from book.words.values()


def _list_unlabelled_names(book: Rulebook) -> Iterator[Scalar]:
    """The names that a value lists with no type to label them, which print as they are."""
    for value in book.values.values():
        item_type = value.type.item if isinstance(value.type, ListOf) else value.type
        if isinstance(item_type, OneOf) and item_type.literal:
            place = value.expression.place
            yield from (scalar_at(name, place) for name in item_type.labels if name.strip())
