"""What players read around the procedures, as items: rulings, the overview, facts, the rest."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace

from civilibot.engine.phrases import Phrases, capital
from civilibot.publish.diff.items import Item, Slot
from civilibot.publish.diff.keys import Keys
from civilibot.publish.diff.steps import cited, plain, printed_values
from civilibot.rules.book import Ruling
from civilibot.rules.model import Column
from civilibot.rules.read.scenarios import Scenario
from civilibot.rules.types import Field, ListOf, Number, OneOf, Record, Text, Type, field_at


def ruling_item(ruling: Ruling, keys: Keys, phrases: Phrases) -> Item:
    options = {
        keys.names.new_option(ruling.id, name)[1]: _say(phrases, text)
        for name, text in ruling.options.items()
    }
    default = [
        Item(kind="default", key=name, said=said, typed="", logic=name)
        for name, said in list(options.items())[:1]
    ]
    title, question = _say(phrases, ruling.title), _say(phrases, ruling.question)
    answer = _say(phrases, ruling.answer)
    slots = {
        "change_kind": [Item.text("kind", phrases.word(f"kind_{ruling.kind}"), ruling.kind)],
        "change_question": _text("question", question),
        "change_default": default,
        "change_options": [Item.text(name, options[name]) for name in sorted(options)],
        "change_answer": _text("answer", answer),
        "change_reason": _text("reason", _say(phrases, ruling.reason)),
    }
    lines = tuple(filter(None, [question, answer, *options.values()]))
    return replace(_holding(phrases, slots), said=title, typed=title, lines=lines)


def overview_item(keys: Keys, phrases: Phrases) -> Item:
    overview = phrases.book.settings.overview
    fact = overview and field_at(phrases.book.facts, overview.by)
    if not (overview and fact):
        return _holding(phrases, {})
    by = Item.text("by", _say(phrases, fact.text), keys.fields.get(overview.by, overview.by))
    columns = [_column(column, fact, keys, phrases) for column in overview.columns]
    return _holding(phrases, {"change_rows": [by], "change_column": columns})


def facts_item(keys: Keys, phrases: Phrases) -> Item:
    return replace(
        _holding(phrases, {}), slots={"": _fields(phrases.book.facts, "", keys, phrases)}
    )


def other_item(keys: Keys, phrases: Phrases, scenarios: Sequence[Scenario]) -> Item:
    book, settings = phrases.book, phrases.book.settings
    texts = {name: getattr(settings, name) for name in ("title", "subtitle", "about")}
    languages = [
        Item(kind=lang, key=lang, said=book.words[lang]["language_name"], typed="", logic=lang)
        for lang in sorted(settings.languages)
    ]
    turn = Item.text("turn", phrases.title(settings.turn), keys.procedure(settings.turn))
    slots = {
        "change_front": [i for name, t in texts.items() for i in _text(name, _say(phrases, t))],
        "change_credit": _text("credit", _say(phrases, settings.credit))
        + _text("link", settings.link),
        "change_languages": languages,
        "change_start": [turn],
        "change_sections": list(_sections(keys, phrases)),
        "change_examples": _sorted(_example(one, phrases) for one in scenarios if one.example),
        "change_glossary": _sorted(
            _entry(_say(phrases, term.text), [_say(phrases, term.note), _say(phrases, term.status)])
            for term in book.glossary
        ),
        "change_words": [
            Item.text(name, plain(phrases.typeset(text)))
            for name, text in sorted(book.words[phrases.lang].items())
        ],
    }
    return _holding(phrases, slots)


def _say(phrases: Phrases, text: Text) -> str:
    return plain(phrases.text(text))


def _text(key: str, said: str) -> list[Item]:
    return [Item.text(key, said)] if said else []


def _sorted(items: Iterable[Item]) -> list[Item]:
    return sorted(items, key=lambda item: item.key)


def _holding(phrases: Phrases, slots: Mapping[str, Sequence[Item]]) -> Item:
    """An item with a slot for each of these words of the tool."""
    held = {word: Slot(phrases.word(word), tuple(items)) for word, items in slots.items()}
    return Item(kind="", key="", said="", typed="", slots=held)


def _entry(name: str, details: Iterable[str]) -> Item:
    said = " — ".join(filter(None, [name, *details]))
    return Item(kind="entry", key=name, said=said, typed=said)


def _example(scenario: Scenario, phrases: Phrases) -> Item:
    assert scenario.example is not None
    example = scenario.example
    return _entry(_say(phrases, example.title), [_say(phrases, example.description)])


def _sections(keys: Keys, phrases: Phrases) -> Iterator[Item]:
    """A section with no title is left out: its order may only be that of the files."""
    for section in phrases.book.settings.sections:
        if title := _say(phrases, section.text):
            members = tuple(
                Item.text(keys.procedure(name), phrases.title(name), "")
                for name in section.members
                if keys.procedure(name) in keys.names.procedures.values()
            )
            slots = {"members": Slot(phrases.word("change_in", step=title), members)}
            yield Item(kind="section", key=title, said=title, typed=title, slots=slots)


def _column(column: Column, fact: Field, keys: Keys, phrases: Phrases) -> Item:
    title = _say(phrases, column.title)
    shown = phrases.title(column.calls) if column.calls else plain(phrases.say(column))
    said = phrases.word("colon", first=title, second=shown) if shown else title
    wording = keys.procedure(column.calls or "") or plain(column.text.get(phrases.lang, ""))
    cells = []
    for case, text in column.cells.items():
        row = capital(f"{_say(phrases, fact.text)} {phrases.label(case, fact.type)}")
        held = phrases.word("change_blank") if text is None else _say(phrases, text)
        cells.append(Item.text(str(case), phrases.word("colon", first=row, second=held), held))
    return Item(
        kind="column",
        key=title,
        said=said,
        typed=repr((title, wording)),
        lines=(said, *(cell.said for cell in cells)),
        cites=cited(column, keys, phrases),
        prints=printed_values(column, phrases),
        slots={"cells": Slot(phrases.word("change_in", step=title), tuple(_sorted(cells)))},
    )


def _fields(fields: Mapping[str, Field], where: str, keys: Keys, phrases: Phrases) -> Slot:
    items = (_fact(name, field, keys, phrases) for name, field in fields.items() if name != "id")
    return Slot(where, tuple(_sorted(items)))


def _fact(name: str, field: Field, keys: Keys, phrases: Phrases) -> Item:
    label, kind = capital(_say(phrases, field.text) or name), field.type
    said = phrases.word("brackets", first=label, second=_range(kind, phrases))
    inner = kind.item if isinstance(kind, ListOf) else kind
    slots = {}
    if isinstance(inner, Record):
        slots[""] = _fields(inner.fields, phrases.word("change_in", step=label), keys, phrases)
    said = said if _range(kind, phrases) else label
    return Item(kind="fact", key=keys.fields.get(name, name), said=said, typed=said, slots=slots)


def _range(kind: Type, phrases: Phrases) -> str:
    """The values that a fact may have, where they can be told."""
    match kind:
        case ListOf():
            return _range(kind.item, phrases)
        case OneOf():
            return ", ".join(sorted(plain(phrases.label(name, kind)) for name in kind.labels))
        case Number(low=int(low), high=int(high)):
            return f"{phrases.label(low, kind)}–{phrases.label(high, kind)}"
        case Number(low=int(low)):
            return f"≥\xa0{phrases.label(low, kind)}"
        case Number(high=int(high)):
            return f"≤\xa0{phrases.label(high, kind)}"
    return ""
