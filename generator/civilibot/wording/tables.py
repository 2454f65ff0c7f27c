"""Tables: their headings, the labels of their rows, and what a player may read or roll."""

from collections.abc import Callable, Sequence
from typing import Any, Literal

from civilibot.rules.model import Row, Steps, Table
from civilibot.rules.types import Boolean, Number, Type, field_at, possible_values
from civilibot.wording.conditions import word_condition
from civilibot.wording.lines import Wording
from civilibot.wording.spans import RichText
from civilibot.wording.tree import Case, Instructions, Reading, Switch

WordSteps = Callable[[Wording, Steps], Instructions]
"""Words the steps that another one holds."""


def word_table(wording: Wording, table: Table, word_steps: WordSteps) -> Switch:
    cases = tuple(
        word_row(wording, table, row, word_steps(wording, row.then)) for row in table.rows
    )
    mark = wording.mark(table)
    heading = table_heading(wording, table)
    return Switch(
        step=table,
        kind=_kind_of(table),
        heading=heading and heading + mark,
        headed=bool(table.text or table.die or table.every or mark),
        cases=cases,
        otherwise=None if table.otherwise is None else word_steps(wording, table.otherwise),
        readings=_readings(wording, table, cases),
        die=table.die,
    )


def table_heading(wording: Wording, table: Table) -> RichText:
    """What a table is about; nothing for bare cases."""
    phrases = wording.phrases
    fact = table.subject and field_at(phrases.book.facts, str(table.subject))
    if table.text:
        heading = wording.words(table)
    elif table.die:
        heading = phrases.rich_word("roll", sides=table.die)
    elif fact:
        heading = phrases.rich_text(fact.text)
    elif table.every:
        heading = phrases.rich_word("every")
    else:
        heading = RichText()
    return heading.standing_for(wording.origin(table))


def word_row(wording: Wording, table: Table, row: Row, then: Instructions = ()) -> Case:
    test = word_condition(wording, row.condition) if row.condition else None
    if test:
        label = full_label = test.statement
    elif row.text:
        label = full_label = wording.line(row)
    else:
        values = wording.phrases.labels(row.values, _subject_type(table))
        label = full_label = RichText.of(values).standing_for(wording.origin(row))
        if row.values and table.subject and isinstance(table.subject.type, Number | Boolean):
            full_label = table_heading(wording, table) + " " + label
        label += wording.mark(row)
        full_label += wording.mark(row)
    return Case(
        step=row, label=label, full_label=full_label, test=test, values=row.values, then=then
    )


def _kind_of(table: Table) -> Literal["lookup", "roll", "first", "every"]:
    if table.every:
        return "every"
    if table.die:
        return "roll"
    return "lookup" if table.subject else "first"


def _subject_type(table: Table) -> Type:
    return table.subject.type if table.subject else Number()


def _readings(wording: Wording, table: Table, cases: Sequence[Case]) -> tuple[Reading, ...]:
    """What the subject may be. Values that lead to the same rows share a reading."""
    if not table.subject and not table.die:
        return ()
    values_by_cases: dict[tuple[Case, ...], list[Any]] = {}
    for value in _subject_values(table):
        possible = tuple(case for case in cases if not case.values or value in case.values)
        if possible or table.otherwise is not None:
            values_by_cases.setdefault(possible, []).append(value)
    return tuple(
        Reading(_reading_label(wording, table, possible, values), possible, _faces(table, values))
        for possible, values in values_by_cases.items()
    )


def _faces(table: Table, values: Sequence[Any]) -> tuple[int, ...]:
    return tuple(values) if table.die else ()


def _subject_values(table: Table) -> Sequence[Any]:
    """None stands for any value that no row lists."""
    if table.subject is None:
        return range(1, (table.die or 0) + 1)
    listed = list(dict.fromkeys(value for row in table.rows for value in row.values))
    possible = possible_values(table.subject.type)
    if possible and all(value in listed for value in possible):
        return listed
    return [*listed, None]


def _reading_label(
    wording: Wording, table: Table, cases: Sequence[Case], values: Sequence[Any]
) -> RichText:
    listing = [case for case in cases if case.values]
    if not listing and not table.die:
        return wording.phrases.rich_word("any_other")
    if listing and set(listing[0].values) == set(values):
        return listing[0].label.only_words()
    return RichText.of(wording.phrases.labels(values, _subject_type(table)))
