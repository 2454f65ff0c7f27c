"""The web edition's chapters: each procedure's text with its chart."""

from dataclasses import dataclass
from typing import NamedTuple

from civilibot.render.aids.blocks import Block, write_block
from civilibot.render.charts.chart import Part, build_chart
from civilibot.wording.lines import Wording
from civilibot.wording.sections import word_sections
from civilibot.wording.spans import RichText


class ChapterEntry(NamedTuple):
    """A procedure's text and its chart. One that is only printed has no chart `parts`."""

    block: Block
    parts: list[Part]


@dataclass(frozen=True)
class Chapter:
    """One section of the rules."""

    title: RichText
    colour: str
    entries: list[ChapterEntry]

    @property
    def parts(self) -> list[Part]:
        return [part for entry in self.entries for part in entry.parts]


def make_chapters(wording: Wording, label_size: float, ink_saver: bool = False) -> list[Chapter]:
    phrases = wording.phrases
    chapters = []
    for section in word_sections(wording):
        entries = []
        for procedure in section.members:
            parts = []
            if procedure.is_run:
                parts = build_chart(procedure, phrases, label_size, ink_saver).parts()
            entries.append(ChapterEntry(write_block(phrases, procedure), parts))
        chapters.append(Chapter(section.heading, section.colour, entries))
    return chapters
