"""The chart of one procedure, ready to draw or to set on a page."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import NamedTuple

from civilibot.engine.fingerprint import fingerprint, logic_digest
from civilibot.engine.phrases import capital
from civilibot.engine.trace import Trace
from civilibot.render import rich
from civilibot.render.charts import labels, parts
from civilibot.render.charts.charter import Charter
from civilibot.render.charts.dot import MARGIN, Style, to_dot
from civilibot.render.charts.flow import Box
from civilibot.render.charts.layout import WIDTH, Figure, Placed
from civilibot.render.charts.path import Path
from civilibot.render.outline import outline
from civilibot.render.voice import Voice
from civilibot.rules.book import Rulebook
from civilibot.rules.model import Procedure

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

    title: str
    dot: str
    width: float
    height: float
    alternative: str
    lines: tuple[str, ...]
    links: tuple[Link, ...]
    digest: str


@dataclass(frozen=True)
class Chart:
    procedure: Procedure
    voice: Voice
    style: Style
    figures: tuple[Figure, ...]

    @property
    def titles(self) -> list[str]:
        title = self.voice.phrases.title(self.procedure.id)
        letters = map(parts.letter, range(1, len(self.figures)))
        return [title, *(f"{title} · {letter}" for letter in letters)]

    @property
    def dot(self) -> str:
        """The whole chart under its title, with its parts side by side."""
        first, *others = self.titles
        aside = self.voice.phrases.text(self.procedure.aside)
        titles = [f"{first} ({aside})" if aside else first, *others]
        return to_dot(self.procedure.id, self.figures, self.style, titles)

    @property
    def alternative(self) -> str:
        """What the chart says, for one who cannot see it."""
        said = (rich.plain(line.text) for line in outline(self.procedure.steps, self.voice))
        text = " ".join(line if line[-1] in ".:" else f"{line}." for line in said)
        return self.voice.phrases.word("chart_of", title=self.titles[0], text=text)

    def parts(self) -> list[Part]:
        logic = logic_digest(self.voice.phrases.book, self.procedure)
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
                    links=tuple(link for placed in figure.boxes for link in _links(placed)),
                    digest=fingerprint(logic, *lines, str([e.lit for e in figure.edges])),
                )
            )
        return found


def charted(book: Rulebook) -> list[Procedure]:
    """The procedures that have a chart, in the order of the card, the turn first."""
    names = [book.settings.turn, *(n for s in book.settings.sections for n in s.members)]
    procedures = (book.procedures[name] for name in dict.fromkeys(names))
    return [procedure for procedure in procedures if not procedure.printed_only]


def chart(
    procedure: Procedure,
    voice: Voice,
    size: float,
    ink_saver: bool = False,
    pages: Mapping[str, int] | None = None,
    path: Trace | None = None,
    remark: str = "",
) -> Chart:
    """`pages` gives the page of each chart, and of each later part under "ID-LETTER"."""
    phrases, pages = voice.phrases, pages or {}

    def pointing(letter: str, back: bool) -> str:
        name = f"{procedure.id}-{letter}"
        if name in pages:
            page = phrases.word("page", number=pages[name]).replace(" ", "\xa0")
            letter = f"{letter}\xa0({page}{rich.pointer(name)})"
        return capital(phrases.word("part_and_back" if back else "part", letter=letter))

    flow, remarks = Charter(voice, pages, Path(path or ())).procedure(procedure.steps)
    remarks += (Box("remark", remark),) if remark else ()
    figures = parts.figures(flow, remarks, size, COLUMN_HEIGHT, pointing)
    style = Style(phrases.book.section_of(procedure.id).colour, size, ink_saver, path is not None)
    return Chart(procedure, voice, style, tuple(figures))


def _lines(figure: Figure) -> Iterator[str]:
    for placed in figure.boxes:
        if placed.label:
            cells = (cell for strip in placed.label.strips for cell in strip.cells)
            yield " ".join(rich.plain(cell.text) for cell in cells if cell.text)
    yield from (edge.text for edge in figure.edges if edge.text)


def _links(placed: Placed) -> Iterator[Link]:
    if not placed.label:
        return
    y, size = placed.y + labels.PADDING_Y + MARGIN, placed.label.size
    for strip in placed.label.strips:
        x = placed.x + labels.PADDING_X + MARGIN
        for cell in strip.cells:
            bold = cell.style == "bold"
            spare = cell.width - labels.width_of(cell.text, size, bold)
            start = x + (spare / 2 if cell.align == "center" else 0)
            for tag in rich.TAG.finditer(cell.text):
                before = cell.text[: tag.start()]
                width = labels.width_of(re.split("[ (]", before)[-1], size, bold)
                end = start + labels.width_of(before, size, bold)
                yield Link(tag[1] == "\x02", tag[2], end - width, y, width, strip.height)
            x += cell.width
        y += strip.height
