"""Tables: their headings, the labels of their rows, and what a player may read or roll."""

from collections.abc import Callable, Sequence
from typing import Any, Literal

from civilibot.rules.model import Row, Steps, Table
from civilibot.rules.types import Boolean, Number, Type, field_at, possible_values
from civilibot.wording.conditions import word_condition
from civilibot.wording.lines import Wording
from civilibot.wording.spans import RichText, mentions
from civilibot.wording.tree import Case, Instructions, Reading, Switch

WordSteps = Callable[[Wording, Steps], Instructions]
"""Words the steps that another one holds."""


def word_table(wording: Wording, table: Table, word_steps: WordSteps) -> Switch:
    cases = tuple(
        word_row(wording, table, row, word_steps(wording, row.then)) for row in table.rows
    )
    mark = wording.mark(table)
    heading = table_heading(wording, table)
    if mark and not heading:
        heading = wording.phrases.rich_word("first_case")
    return Switch(
        step=table,
        kind=_kind_of(table),
        heading=heading + mark,
        headed=bool(table.text or table.die or table.every or mark),
        labels_need_heading=_labels_need_heading(wording, table),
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
    label = test.statement if test else _row_label(wording, table, row)
    full_label = label
    if row.values and table.subject and not row.text:
        heading = table_heading(wording, table)
        if isinstance(table.subject.type, Number | Boolean):
            full_label = heading + " " + label
        elif _labels_need_heading(wording, table):
            full_label = wording.phrases.rich_word("colon", first=heading, second=label)
    return Case(
        step=row,
        label=label,
        full_label=full_label,
        test=test,
        values=row.values,
        then=then,
    )


def _row_label(wording: Wording, table: Table, row: Row) -> RichText:
    """For a row with no condition. One that always applies needs a label only to carry more."""
    phrases = wording.phrases
    words = wording.words(row)
    mark = wording.mark(row)
    if row.values:
        values = RichText.of(phrases.labels(row.values, _subject_type(table)))
        return (words or values.standing_for(wording.origin(row))) + mark
    if words:
        return phrases.rich_word("brackets", first=phrases.word("always"), second=words) + mark
    return phrases.rich_word("always") + mark if mark else RichText()


def _labels_need_heading(wording: Wording, table: Table) -> bool:
    """A number takes its fact's name along. A name does not, unless the title already says it."""
    if table.subject is None or isinstance(table.subject.type, Number | Boolean):
        return False
    return not mentions(wording.title, str(table_heading(wording, table)))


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
    phrases = wording.phrases
    listing = [case for case in cases if case.values]
    if not listing and not table.die:
        return phrases.rich_word("any_other")
    if len(listing) == 1 and set(listing[0].values) == set(values):
        return listing[0].label
    # Rows overlap here, so the values are spelt out, and followed by what the rows add to them.
    label = RichText.of(phrases.labels(values, _subject_type(table)))
    for case in listing:
        label += " (" + case.label + ")" if case.step.text else case.label.without_words()
    return label
