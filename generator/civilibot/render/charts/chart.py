"""The chart of one procedure, ready to draw or to set on a page."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import NamedTuple

from civilibot.engine.fingerprint import fingerprint
from civilibot.render.charts import labels, parts
from civilibot.render.charts.build_flow import build_flow, page_reference
from civilibot.render.charts.dot import MARGIN, Style, to_dot
from civilibot.render.charts.flow import Box
from civilibot.render.charts.layout import WIDTH, Figure, Placed
from civilibot.render.charts.path_only import keep_only_path
from civilibot.render.prose.outline import write_paragraphs
from civilibot.wording.path import RunPath
from civilibot.wording.phrases import Phrases
from civilibot.wording.spans import Pointer, RichText, RulingMark
from civilibot.wording.tree import WordedProcedure

COLUMN_HEIGHT = 520
"""The tallest that a part may be, in points. It fits under a heading on either paper."""


class Link(NamedTuple):
    """A spot of a drawing, in points, that leads to a procedure or else to a ruling."""

    to_procedure: bool
    target: str
    x: float
    y: float
    width: float
    height: float


@dataclass(frozen=True)
class Part:
    """One column of a chart. `lines` are the words of each box and edge, for the read-back."""

    title: RichText
    dot: str
    width: float
    height: float
    alternative: str
    lines: tuple[str, ...]
    texts: tuple[RichText, ...]
    links: tuple[Link, ...]
    digest: str


@dataclass(frozen=True)
class Chart:
    procedure: WordedProcedure
    phrases: Phrases
    style: Style
    figures: tuple[Figure, ...]

    @property
    def titles(self) -> list[RichText]:
        title = self.procedure.title
        letters = map(parts.letter, range(1, len(self.figures)))
        return [title, *(self.procedure.name + f" · {letter}" for letter in letters)]

    @property
    def captions(self) -> list[RichText]:
        """The titles as a chart file shows them, the first with the aside."""
        first, *others = self.titles
        aside = self.procedure.aside
        return [first + " (" + aside + ")" if aside else first, *others]

    @property
    def texts(self) -> list[RichText]:
        """All that `dot` draws."""
        return self.captions + [text for figure in self.figures for text in _texts(figure)]

    @property
    def dot(self) -> str:
        """The whole chart under its title, with its parts side by side."""
        return to_dot(self.procedure.id, self.figures, self.style, self.captions)

    @property
    def alternative(self) -> str:
        """What the chart says, for one who cannot see it."""
        said = (str(one.text) for one in write_paragraphs(self.phrases, self.procedure.body))
        text = " ".join(line if line[-1] in ".:" else f"{line}." for line in said)
        return self.phrases.word("chart_of", title=self.titles[0], text=text)

    def parts(self) -> list[Part]:
        found = []
        for index, (title, figure) in enumerate(zip(self.titles, self.figures, strict=True)):
            lines = tuple(_lines(figure))
            found.append(
                Part(
                    title=title,
                    dot=to_dot(self.procedure.id, [figure], self.style),
                    width=WIDTH + 2 * MARGIN,
                    height=figure.height + 2 * MARGIN,
                    alternative=f"{title}. {' '.join(lines)}" if index else self.alternative,
                    lines=lines,
                    texts=tuple(_texts(figure)),
                    links=tuple(link for placed in figure.boxes for link in _links(placed)),
                    digest=fingerprint(self.procedure.logic, *lines, _lit_edges(figure)),
                )
            )
        return found


def build_chart(
    procedure: WordedProcedure,
    phrases: Phrases,
    size: float,
    ink_saver: bool = False,
    pages: Mapping[str, int] | None = None,
    path: RunPath | None = None,
    remark: str = "",
    only_path: bool = False,
) -> Chart:
    """`pages` gives the page of each chart, and of each later part under "ID-LETTER".

    With `only_path`, the branches and rows that the `path` did not take are left out.
    """
    pages = pages or {}

    def point_to_part(letter: str, back: bool) -> RichText:
        name = f"{procedure.id}-{letter}"
        place = RichText.of(letter)
        if name in pages:
            place += page_reference(phrases, pages[name], RichText.of(Pointer(name)))
        return phrases.rich_word("part_and_back" if back else "part", letter=place).capitalised()

    flow, remarks = build_flow(phrases, procedure.body, pages, path or RunPath())
    if only_path:
        flow = keep_only_path(flow)
    if remark:
        remarks += (Box("remark", RichText.of(remark)),)
    figures = parts.figures(flow, remarks, size, COLUMN_HEIGHT, point_to_part)
    style = Style(procedure.colour, size, ink_saver, path is not None)
    return Chart(procedure, phrases, style, tuple(figures))


def _lit_edges(figure: Figure) -> str:
    return "".join("x" if edge.lit else "-" for edge in figure.edges)


def _texts(figure: Figure) -> Iterator[RichText]:
    for placed in figure.boxes:
        for strip in placed.label.strips if placed.label else ():
            yield from (cell.text for cell in strip.cells)


def _lines(figure: Figure) -> Iterator[str]:
    for placed in figure.boxes:
        if placed.label:
            cells = (cell for strip in placed.label.strips for cell in strip.cells)
            yield " ".join(labels.as_drawn(cell.text) for cell in cells if cell.text)
    yield from (edge.text for edge in figure.edges if edge.text)


def _links(placed: Placed) -> Iterator[Link]:
    if not placed.label:
        return
    y, size = placed.y + labels.PADDING_Y + MARGIN, placed.label.size
    for strip in placed.label.strips:
        x = placed.x + labels.PADDING_X + MARGIN
        for cell in strip.cells:
            bold = cell.style == "bold"
            spare = cell.width - labels.width_of(labels.as_drawn(cell.text), size, bold)
            start = x + (spare / 2 if cell.align == "center" else 0)
            before = ""
            for span in cell.text.merged():
                before += labels.as_drawn(RichText.of(span))
                width = labels.width_of(re.split("[ (]", before)[-1], size, bold)
                end = start + labels.width_of(before, size, bold)
                if isinstance(span, RulingMark):
                    yield Link(False, span.rulings[0], end - width, y, width, strip.height)
                elif isinstance(span, Pointer):
                    yield Link(True, span.procedure, end - width, y, width, strip.height)
            x += cell.width
        y += strip.height
