"""A step's wording as players read it: values filled in, and the typography of the language."""

import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from itertools import groupby, product
from typing import Any

from civilibot.engine.choose import id_of
from civilibot.engine.evaluate import MissingFact, OutOfWork, Scope, WorkMeter, value_or_missing
from civilibot.engine.update import with_fact
from civilibot.rules import markup
from civilibot.rules.book import Rulebook
from civilibot.rules.errors import mistake
from civilibot.rules.model import Call, Clause, Condition, Node, Row, Table, Tie, Value
from civilibot.rules.types import (
    Facts,
    Field,
    ListOf,
    Number,
    OneOf,
    Record,
    Text,
    Type,
    field_at,
    possible_values,
)
from civilibot.rules.walk import facts_read, walk

_ROMAN = ((100, "C"), (90, "XC"), (50, "L"), (40, "XL"), (10, "X"), (9, "IX"), (5, "V"), (4, "IV"))
_WORD_SLOT = re.compile(r"\{(\w+)\}")


@dataclass(frozen=True)
class Phrases:
    """Words in one language. They keep the bold mark; `markup.unmarked` takes it off.

    Values are worked out from `facts`, or else from what the book was narrowed to. One that
    still varies is given for each case: "2/3/4/5". The page gives the key to one fact, and a
    number that goes by another carries its own. `names` stand in for ids.
    """

    book: Rulebook
    lang: str
    facts: Facts | None = None
    names: Mapping[str, Text] = field(default_factory=dict)

    def word(self, key: str, /, **slots: object) -> str:
        """One of the tool's own words."""
        text = self.typeset(self.book.words[self.lang][key])
        text = _WORD_SLOT.sub(lambda found: str(slots.get(found[1], found[0])), text)
        for long, short in self._contractions():
            if text.startswith(f"{long} "):
                return short + text[len(long) :]
        return text

    def text(self, text: Text) -> str:
        """A text that has no placeholders, such as a title."""
        return self.typeset(text.get(self.lang, ""))

    def title(self, procedure: str) -> str:
        return markup.without_bold(self.text(self.book.procedures[procedure].text))

    def say(self, node: Node, chosen: Mapping[str, str] | None = None) -> str:
        """A node's own wording. `chosen` has the words for the candidates that it may name."""
        if isinstance(node, Call) and not node.text:
            return self.title(node.procedure)
        if isinstance(node, Tie) and not node.text:
            return self.word("at_random" if node.kind == "random" else "first_one")

        def fill(found: re.Match[str]) -> str:
            if chosen and found[1] in chosen:
                return chosen[found[1]]
            value = self.book.values.get(found[1])
            return self._value(value, markup.Placeholder.of(found).forms) if value else found[0]

        said = markup.PLACEHOLDER.sub(fill, self.text(node.text))
        for words, (long, short) in product((chosen or {}).values(), self._contractions()):
            before, _, opening = long.partition(" ")
            if words.startswith(f"{opening} "):
                said = said.replace(f" {before} {words}", f" {short}{words[len(opening) :]}")
        return said

    def condition(self, condition: Condition, chosen: Mapping[str, str] | None = None) -> str:
        if isinstance(condition, Clause):
            return self.say(condition, chosen)
        parts = [
            self.say(part, chosen)
            if isinstance(part, Clause)
            else f"({self.condition(part, chosen)})"
            for part in condition.parts
        ]
        return self.joined("and" if condition.kind == "all" else "or", parts)

    def heading(self, table: Table, chosen: Mapping[str, str] | None = None) -> str:
        """What a table is about; nothing for bare cases."""
        if table.text:
            return self.say(table, chosen)
        if table.die:
            return self.word("roll", sides=table.die)
        if fact := table.subject and field_at(self.book.facts, str(table.subject)):
            return self.text(fact.text)
        return self.word("every") if table.every else ""

    def row(self, table: Table, row: Row, chosen: Mapping[str, str] | None = None) -> str:
        """When a row applies; nothing for one that always does."""
        if row.condition:
            return self.condition(row.condition, chosen)
        if row.text:
            return self.say(row, chosen)
        return self.labels(row.values, table.subject.type if table.subject else Number())

    def label(self, value: Any, kind: Type | None = None) -> str:
        """A value or a candidate, by the name that players know."""
        if isinstance(value, list | tuple):
            item = kind.item if isinstance(kind, ListOf) else kind
            return ", ".join(self.label(one, item) for one in value)
        if isinstance(value, dict):
            inner = kind.fields.get("id") if isinstance(kind, Record) else None
            return self.label(id_of(value), inner.type if inner else None)
        if isinstance(value, bool):
            return self.word("yes" if value else "no")
        if isinstance(value, int):
            roman = isinstance(kind, Number) and kind.roman and 0 < value < 400
            return _roman(value) if roman else str(value).replace("-", "−")
        if isinstance(kind, OneOf) and value in kind.labels:
            if kind.labels[value]:
                return self.text(kind.labels[value])
            if not kind.literal:
                return self.title(value)
        return self.text(self.names[value]) if value in self.names else str(value)

    def labels(self, values: Sequence[Any], kind: Type) -> str:
        """Several values, with a run of numbers as a range."""
        if not isinstance(kind, Number):
            return ", ".join(self.label(value, kind) for value in values)
        runs = groupby(enumerate(sorted(values)), lambda pair: pair[1] - pair[0])
        spans = ([self.label(value, kind) for _, value in run] for _, run in runs)
        return ", ".join(span[0] if len(span) == 1 else f"{span[0]}–{span[-1]}" for span in spans)

    def joined(self, key: str, parts: Iterable[str]) -> str:
        """Parts linked by a word that has the slots {first} and {second}."""
        text, *others = parts
        for part in others:
            text = self.word(key, first=text, second=part)
        return text

    def varies_with(self, *nodes: Node) -> Field | None:
        """The fact to which the page must give the key, if a number here goes by it."""
        for node in nodes:
            for found in markup.find_placeholders(node.text.get(self.lang, "")):
                value = self.book.values.get(found.name)
                if value and not found.forms and len(self._cases(value)) > 1:
                    name = min(facts_read(self.book, value))
                    if name == _keyed_fact(self.book):
                        return field_at(self.book.facts, name)
        return None

    def key_to(self, fact: Field) -> str:
        """Says how to read a number that is listed for each case."""
        listed = "/".join(self.label(case, fact.type) for case in possible_values(fact.type))
        return self.word("varies", fact=self.text(fact.text), cases=listed)

    def typeset(self, text: str) -> str:
        words = self.book.words[self.lang]
        text = text.replace("'", "’")
        for sign in words["no_break_before"].split():
            text = text.replace(f" {sign}", f"\xa0{sign}")
        for sign in words["no_break_after"].split():
            text = text.replace(f"{sign} ", f"{sign}\xa0")
        return text

    def _contractions(self) -> list[tuple[str, str]]:
        """Pairs of words that the language runs together, where we are the ones who join them."""
        rules = self.typeset(self.book.words[self.lang]["contractions"]).split(",")
        return [
            (long.strip(), short.strip())
            for long, _, short in (r.partition("=") for r in rules)
            if short
        ]

    def _value(self, value: Value, forms: tuple[str, str] | None) -> str:
        found = self._cases(value)
        if forms is None:
            return self._listed(value, found)
        picked = {case: forms[result != 1] for case, result in found.items()}
        if len(set(picked.values())) == 1:
            return next(iter(picked.values()))
        fact = field_at(self.book.facts, min(facts_read(self.book, value)))
        if isinstance(value.type, Number) or fact is None:
            return forms[1]
        return ", ".join(
            self.word("in_case", text=form, cases=self.labels(held, fact.type))
            for form in dict.fromkeys(picked.values())
            if (held := [case for case in picked if picked[case] == form])
        )

    def _listed(self, value: Value, found: Mapping[Any, Any]) -> str:
        listed = "/".join(self.label(result, value.type) for result in found.values())
        if len(found) < 2 or (name := min(facts_read(self.book, value))) == _keyed_fact(self.book):
            return listed
        fact = field_at(self.book.facts, name)
        return self.word("brackets", first=listed, second=self.key_to(fact)) if fact else listed

    def _cases(self, value: Value) -> dict[Any, Any]:
        """The value for each case of the fact that it varies with; under None if it does not."""
        known = self.book.known if self.facts is None else self.facts
        result = self._work_out(value, known)
        if not isinstance(result, MissingFact):
            return {None: result}
        name = min(facts_read(self.book, value))
        fact = field_at(self.book.facts, name)
        listed = possible_values(fact.type) if fact else ()
        return {case: self._work_out(value, with_fact(known, name, case)) for case in listed}

    def _work_out(self, value: Value, facts: Facts) -> Any:
        try:
            return value_or_missing(value.expression, Scope(self.book, facts, {}, WorkMeter()))
        except OutOfWork:
            raise mistake(f"{value.id} takes too long to work out", value.place, "limit") from None


@lru_cache(maxsize=64)
def _keyed_fact(book: Rulebook) -> str | None:
    """Of the facts that printed numbers go by, the overview's, or else the first by name."""
    texts = (text for node in walk(*book.procedures.values()) for text in node.text.values())
    names = {
        found.name for text in texts for found in markup.find_placeholders(text) if not found.forms
    }
    facts = facts_read(book, *(book.values[name] for name in names & book.values.keys()))
    usual = book.settings.overview and book.settings.overview.by
    facts -= {book.settings.split.by} if book.known and book.settings.split else set()
    return usual if usual in facts else min(facts, default=None)


def capital(text: str) -> str:
    """The text as it starts a sentence."""
    start = len(markup.BOLD) if text.startswith(markup.BOLD) else 0
    return text[:start] + text[start : start + 1].upper() + text[start + 1 :]


def _roman(number: int) -> str:
    for size, letters in _ROMAN:
        if number >= size:
            return letters + _roman(number - size)
    return "I" * number
