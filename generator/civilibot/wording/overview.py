"""The overview: a row for each case of one fact, each worked out from the rules."""

from dataclasses import dataclass, replace
from typing import Any

from civilibot.engine.compiler import calls_made
from civilibot.engine.scope import Scope, WorkMeter
from civilibot.engine.update import with_fact
from civilibot.rules.book import Overview, Rulebook
from civilibot.rules.model import Call, Column
from civilibot.rules.types import possible_values
from civilibot.rules.walk import walk
from civilibot.wording.grid import Grid, GridCell, Stop
from civilibot.wording.lines import Wording
from civilibot.wording.spans import RichText
from civilibot.wording.steps import word_plain_step
from civilibot.wording.values import declared_fact


@dataclass(frozen=True)
class OverviewEntry:
    """A cell with its column's title. It may list what a procedure `calls`, or be `typed_in`."""

    title: RichText
    cell: GridCell
    calls: str | None
    typed_in: bool


def word_overview(wording: Wording) -> Grid | None:
    phrases = wording.phrases
    overview = phrases.book.settings.overview
    if not overview:
        return None
    fact = declared_fact(phrases.book, overview.by)
    headings = [phrases.rich_text(fact.text).capitalised()]
    for column in overview.columns:
        headings.append(phrases.rich_text(column.title) + wording.mark(column))
    rows = []
    for case in possible_values(fact.type):
        name = GridCell(phrases.rich_label(case, fact.type).capitalised().in_bold())
        rows.append([name, *(entry.cell for entry in overview_row(wording, overview.by, case))])
    return Grid(headings, rows)


def overview_row(wording: Wording, fact: str, case: Any) -> list[OverviewEntry]:
    """The row for one case of a fact; nothing if the overview goes by another."""
    phrases = wording.phrases
    overview = phrases.book.settings.overview
    if not overview or overview.by != fact:
        return []
    in_case = replace(wording, phrases=replace(phrases, facts=with_fact({}, fact, case)))
    return [
        OverviewEntry(
            title=phrases.rich_text(column.title),
            cell=_word_cell(in_case, overview, column, case),
            calls=column.calls,
            typed_in=case in column.cells,
        )
        for column in overview.columns
    ]


def is_listed(book: Rulebook, procedure: str) -> bool:
    """Whether a column of the overview lists what this procedure calls."""
    overview = book.settings.overview
    return overview is not None and any(column.calls == procedure for column in overview.columns)


def cases_that_call(wording: Wording, procedure: str) -> str:
    """The rows of the overview that list a procedure, unless all do: "II–IV"."""
    book = wording.phrases.book
    overview = book.settings.overview
    if not overview or book.known or _is_called_elsewhere(book, overview, procedure):
        return ""
    fact_type = declared_fact(book, overview.by).type
    cases = possible_values(fact_type)
    listing = [case for case in cases if procedure in _called_in_row(book, overview, case)]
    return wording.phrases.labels(listing, fact_type) if len(listing) < len(cases) else ""


def _word_cell(wording: Wording, overview: Overview, column: Column, case: Any) -> GridCell:
    book = wording.phrases.book
    if column.calls:
        calls = _calls_in_case(book, overview, column.calls, case)
        return GridCell(chain=tuple(_word_stop(wording, call) for call in calls))
    if case not in column.cells:
        return GridCell(wording.words(column))
    text = column.cells[case]
    return GridCell(blank=True) if text is None else GridCell(wording.phrases.rich_text(text))


def _word_stop(wording: Wording, call: Call) -> Stop:
    colour = wording.phrases.book.section_of(call.procedure).colour
    return Stop(call.procedure, word_plain_step(wording, call).words, colour)


def _calls_in_case(book: Rulebook, overview: Overview, procedure: str, case: Any) -> list[Call]:
    scope = Scope(book, with_fact({}, overview.by, case), {}, WorkMeter())
    return list(calls_made(book.procedures[procedure].steps, scope))


def _called_in_row(book: Rulebook, overview: Overview, case: Any) -> set[str]:
    return {
        call.procedure
        for column in overview.columns
        if column.calls
        for call in _calls_in_case(book, overview, column.calls, case)
    }


def _is_called_elsewhere(book: Rulebook, overview: Overview, procedure: str) -> bool:
    """The rare calls that the cards for each case leave out do not count."""
    rare_callers = book.settings.split.stop_at if book.settings.split else ()
    callers = [
        caller
        for name, caller in book.procedures.items()
        if name not in rare_callers and not is_listed(book, name)
    ]
    return any(isinstance(node, Call) and node.procedure == procedure for node in walk(*callers))
