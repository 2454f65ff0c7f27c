"""The flowcharts, set as sheets of two columns."""

from dataclasses import dataclass

from civilibot.render.aids.frame import make_footer, measure_page, render_aid
from civilibot.render.charts.chart import Chart, Part, build_chart
from civilibot.render.charts.draw import Drawings
from civilibot.render.charts.parts import letter
from civilibot.render.document import Document, LanguagePages
from civilibot.render.edition import Edition
from civilibot.wording.contents import charted_procedures
from civilibot.wording.keys import dagger_key
from civilibot.wording.required import required_in_full
from civilibot.wording.spans import RichText
from civilibot.wording.steps import word_procedure

# These heights, in points, are also given to the stylesheet.
_HEADING, _GAP, _MASTHEAD = 22, 12, 86
_COLUMNS = 2


@dataclass(frozen=True)
class ColumnItem:
    """One part of a chart, under its heading."""

    id: str
    part: Part
    aside: RichText
    colour: str

    @property
    def height(self) -> float:
        return _HEADING + self.part.height + _GAP


def make_flowcharts(edition: Edition, lang: str, paper: str, drawings: Drawings) -> Document:
    book = edition.book
    wording = edition.wording(lang)
    phrases = wording.phrases
    sheet = edition.print_settings("flowcharts")
    footer = make_footer(phrases, [dagger_key(phrases)])
    page = measure_page(paper, sheet, [footer], least=9, gap=9)
    procedures = [word_procedure(wording, name) for name in charted_procedures(book)]
    pages = {procedure.id: 1 for procedure in procedures}
    # A call names a page, which depends on the charts' heights, which depend on what calls say.
    for _ in range(6):
        charts = [
            build_chart(p, phrases, sheet.size[paper], edition.ink_saver, pages) for p in procedures
        ]
        columns = _evened([item for one in charts for item in _items(one)], page.room)
        found = {item.id: n // _COLUMNS + 1 for n, column in enumerate(columns) for item in column}
        if found == pages:
            break
        pages = found
    else:
        raise AssertionError("the page numbers of the flowcharts do not settle")
    html = render_aid(
        "flowcharts",
        edition,
        paper,
        page,
        required_in_full(wording, charted_procedures(book)),
        sides=[{"id": "side", "phrases": phrases, "footer": footer}],
        sheets=[columns[start : start + _COLUMNS] for start in range(0, len(columns), _COLUMNS)],
        svgs=drawings.svgs(item.part.dot for column in columns for item in column),
        heights={"heading": _HEADING, "gap": _GAP, "masthead": _MASTHEAD},
    )
    return Document(
        name=f"{book.settings.id}-flowcharts-{lang}-{paper}",
        aid="flowcharts",
        paper=paper,
        html=html,
        sheet=sheet,
        sides=(LanguagePages("side", lang, sheet.pages),),
        folder=book.folder,
    )


def _items(one: Chart) -> list[ColumnItem]:
    name, aside = one.procedure.id, one.procedure.aside
    return [
        ColumnItem(
            f"{name}-{letter(index)}" if index else name,
            part,
            RichText() if index else aside,
            one.style.colour,
        )
        for index, part in enumerate(one.parts())
    ]


def _evened(items: list[ColumnItem], room: float) -> list[list[ColumnItem]]:
    """Columns in reading order, as even as they can be on the fewest pages."""
    best = _filled(items, room)
    slots = -(-len(best) // _COLUMNS) * _COLUMNS
    while (room := room - 10) > 0 and len(shorter := _filled(items, room)) <= slots:
        if any(sum(item.height for item in column) - _GAP > room for column in shorter):
            break
        best = shorter
    return best


def _filled(items: list[ColumnItem], room: float) -> list[list[ColumnItem]]:
    columns: list[list[ColumnItem]] = [[]]
    for item in items:
        used = sum(held.height for held in columns[-1]) + _MASTHEAD * (len(columns) <= _COLUMNS)
        if columns[-1] and used + item.height - _GAP > room:
            columns.append([])
        columns[-1].append(item)
    return columns
