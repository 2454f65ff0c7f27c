"""A situation that tells two versions apart, in the words that players read."""

import ast
from collections.abc import Iterator, Mapping, Sequence
from string import ascii_uppercase
from typing import Any

from civilibot.engine.decide import list_outcomes
from civilibot.engine.narrate import Told, narrate
from civilibot.engine.phrases import Phrases, capital
from civilibot.publish.diff.behaviour import Odds, Witness
from civilibot.publish.diff.report import Example, Outcome
from civilibot.publish.diff.steps import INDENT, option_words, plain
from civilibot.rules.book import Rulebook
from civilibot.rules.fact_values import flattened_facts, leaf_values
from civilibot.rules.model import Action
from civilibot.rules.read.scenarios import Events
from civilibot.rules.types import Facts, Field, ListOf, Name, OneOf, Record, Text, Type
from civilibot.rules.walk import expressions_of, walk
from civilibot.verify.situations import to_yaml

_OUTCOMES_SHOWN = 3


def tell(witness: Witness, old: Phrases, new: Phrases, holders: Sequence[str]) -> Example:
    """`holders` are the procedures that the reader already knows this to be about."""
    versions, procedure = witness.versions, witness.procedure[1]
    names = _letters(witness, new)
    labels = Phrases(versions.both, new.lang, witness.facts, names)
    sides = (
        Phrases(witness.rules.old, old.lang, versions.for_old(witness.facts), names),
        Phrases(witness.rules.new, new.lang, witness.facts, names),
    )
    before, now = (odds or {} for odds in witness.odds())
    tellers = [_Teller(*side) for side in zip(sides, witness.procedure, (before, now), strict=True)]
    situation = [new.word("change_during", title=new.title(procedure))] * (holders != [procedure])
    situation += [option_words(new, *pair) for pair in witness.options.items()]
    situation += _situation(witness.facts, versions.both.facts, labels)
    return Example(
        procedure,
        dict(witness.options),
        to_yaml.plain(witness.facts),
        _listed(before),
        _listed(now),
        tuple(capital(plain(line)) for line in situation),
        *_contrasted(*tellers),
    )


def _listed(odds: Odds) -> tuple[Outcome, ...]:
    return tuple(Outcome(events, str(odds[events])) for events in sorted(odds))


class _Teller:
    def __init__(self, phrases: Phrases, procedure: str, odds: Odds) -> None:
        self.phrases, self.odds = phrases, odds
        results = list_outcomes(phrases.book, procedure, phrases.facts or {}) if odds else []
        self.traces = {result.events: result.trace for result in results}

    def lines(self, other: Odds, with_events: bool) -> tuple[str, ...]:
        """The outcomes, with those that the other version lacks first."""
        word, odds = self.phrases.word, self.odds
        order = sorted(odds, key=lambda e: (e in other, odds[e] == other.get(e), -odds[e], e))
        lines = [self._outcome(events, with_events) for events in order[:_OUTCOMES_SHOWN]]
        lines += [word("change_more")] * (len(order) > _OUTCOMES_SHOWN)
        return tuple(capital(plain(line)) for line in lines or [word("change_no_answer")])

    def _outcome(self, events: Events, with_events: bool) -> str:
        phrases, chance = self.phrases, self.odds[events]
        told = narrate(self.traces[events](), phrases)
        acts = [
            self._act(line, with_events) for line in told if isinstance(line.entry.node, Action)
        ]
        said = phrases.joined("then", acts or [phrases.word("does_nothing")])
        odds = phrases.word("probability", chance=chance)
        return said if chance == 1 else phrases.word("brackets", first=said, second=odds)

    def _act(self, line: Told, with_event: bool) -> str:
        phrases, action = self.phrases, line.entry.node
        # A trace starts each line with a capital, which the middle of a sentence does not want.
        typed = plain(phrases.text(action.text))
        text = typed[0] + line.text[1:] if typed[:1].islower() else line.text
        text = text.partition(" (→")[0] if getattr(action, "see", None) else text
        detail = line.entry.value if with_event else line.result
        return phrases.word("brackets", first=text, second=detail) if detail else text


def _contrasted(old: _Teller, new: _Teller) -> tuple[tuple[str, ...], tuple[str, ...]]:
    """The events themselves are shown only where the words are the same."""
    before, now = old.lines(new.odds, False), new.lines(old.odds, False)
    return (
        (before, now) if before != now else (old.lines(new.odds, True), new.lines(old.odds, True))
    )


def _situation(given: Facts, fields: Mapping[str, Field], phrases: Phrases) -> Iterator[str]:
    """A line for each fact, and for each of several records."""
    for label, value, kind in _labelled(given, fields, phrases):
        if isinstance(kind, ListOf) and isinstance(kind.item, Record) and len(value) > 1:
            yield phrases.word("colon", first=label, second="")
            yield from (INDENT + capital(_value(item, kind.item, phrases)) for item in value)
        else:
            yield phrases.word("colon", first=label, second=_value(value, kind, phrases))


def _labelled(
    given: Facts, fields: Mapping[str, Field], phrases: Phrases
) -> Iterator[tuple[str, Any, Type]]:
    for name, field, value in flattened_facts(given, fields):
        yield phrases.text(field.text) or name, value, field.type


def _value(value: Any, kind: Type, phrases: Phrases) -> str:
    if isinstance(kind, ListOf):
        return ", ".join(_value(item, kind.item, phrases) for item in value) or phrases.word(
            "change_empty"
        )
    if not isinstance(kind, Record):
        return phrases.label(value, kind)
    others = {name: field for name, field in kind.fields.items() if name != "id"}
    parts = [
        phrases.word("colon", first=label, second=_value(inner, held, phrases))
        for label, inner, held in _labelled(value, others, phrases)
    ]
    details = phrases.joined("change_list", parts or [""])
    if "id" not in value:
        return details
    name = phrases.label(value, kind)
    return phrases.word("brackets", first=name, second=details) if details else name


def _letters(witness: Witness, phrases: Phrases) -> dict[str, Text]:
    """Made-up names become letters. Those that the rules themselves test stay."""
    versions = witness.versions
    tested = _constants(versions.old.book) | _constants(versions.new.book)
    found = dict(_free_names(witness.facts, Record(versions.both.facts)))
    letters = (letter * size for size in range(1, len(found) + 1) for letter in ascii_uppercase)
    languages = (*versions.old.book.settings.languages, phrases.lang)
    return {
        name: dict.fromkeys(languages, next(letters) if made_up else phrases.word("any_other"))
        for name, made_up in found.items()
        if name not in tested
    }


def _free_names(facts: Facts, declared: Type) -> Iterator[tuple[str, bool]]:
    for value, kind in leaf_values(facts, declared):
        if isinstance(kind, Name) or (isinstance(kind, OneOf) and value not in kind.labels):
            yield value, isinstance(kind, Name)


def _constants(book: Rulebook) -> set[object]:
    nodes = list(walk(*book.procedures.values(), *book.values.values()))
    parts = (
        part for node in nodes for held in expressions_of(node) for part in ast.walk(held.tree)
    )
    rows = {value for node in nodes for value in getattr(node, "values", ())}
    return rows | {part.value for part in parts if isinstance(part, ast.Constant)}
