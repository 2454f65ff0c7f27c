"""Every text of a rule set that a player may read, but for the glossary's own."""

from collections.abc import Iterator, Mapping, Sequence

from civilibot.rules.book import Rulebook
from civilibot.rules.model import Choice, Procedure
from civilibot.rules.read.scenarios import Scenario
from civilibot.rules.types import Field, ListOf, OneOf, Record, Text, Type
from civilibot.rules.walk import walk


def all_texts(book: Rulebook, scenarios: Sequence[Scenario]) -> Iterator[Text]:
    for node in walk(*book.procedures.values()):
        yield node.text
        yield node.aside if isinstance(node, Procedure) else {}
        yield node.chosen if isinstance(node, Choice) else {}
    for ruling in book.rulings.values():
        yield from (ruling.title, ruling.question, ruling.answer, ruling.reason)
        yield from ruling.options.values()
    for scenario in scenarios:
        if example := scenario.example:
            yield from (example.title, example.description, *example.names.values())
    yield from _settings(book)
    yield from _fields(book.facts)


def _settings(book: Rulebook) -> Iterator[Text]:
    settings = book.settings
    yield from (settings.title, settings.subtitle, settings.credit, settings.about)
    yield from (section.text for section in settings.sections)
    for column in settings.overview.columns if settings.overview else ():
        yield from (column.title, column.text, *filter(None, column.cells.values()))


def _fields(fields: Mapping[str, Field]) -> Iterator[Text]:
    for field in fields.values():
        yield field.text
        yield from _labels(field.type)


def _labels(kind: Type) -> Iterator[Text]:
    match kind:
        case OneOf():
            yield from kind.labels.values()
        case ListOf():
            yield from _labels(kind.item)
        case Record():
            yield from _fields(kind.fields)
