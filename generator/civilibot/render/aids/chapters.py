"""What the booklet and the web edition share: procedures with their charts, and the rulings."""

from dataclasses import dataclass
from typing import get_args, get_type_hints

from civilibot.render.aids import blocks
from civilibot.render.charts.chart import Part, chart
from civilibot.render.voice import Voice
from civilibot.rules.book import Rulebook, Ruling
from civilibot.rules.walk import walk

_KINDS = get_args(get_type_hints(Ruling)["kind"])


@dataclass(frozen=True)
class Chapter:
    title: str
    colour: str
    entries: list[tuple[blocks.Block, list[Part]]]

    @property
    def parts(self) -> list[Part]:
        return [part for _, held in self.entries for part in held]


def chapters_of(voice: Voice, size: float, ink_saver: bool = False) -> list[Chapter]:
    """One for each section. `size` is that of the charts' labels."""
    phrases = voice.phrases

    def entry(name: str) -> tuple[blocks.Block, list[Part]]:
        procedure = phrases.book.procedures[name]
        parts = [] if procedure.printed_only else chart(procedure, voice, size, ink_saver).parts()
        return blocks.block(procedure, voice), parts

    return [
        Chapter(blocks.section_title(one, phrases), one.colour, list(map(entry, one.members)))
        for one in phrases.book.settings.sections
        if one.members
    ]


def ruling_numbers(book: Rulebook) -> dict[str, int]:
    """The rulings in their printed order, by kind, each with its number."""
    rulings = sorted(book.rulings.values(), key=lambda ruling: _KINDS.index(ruling.kind))
    return {ruling.id: number for number, ruling in enumerate(rulings, 1)}


def ruling_users(book: Rulebook) -> dict[str, list[str]]:
    """For each ruling, the procedures that rest on it."""
    marks = {name: {r for n in walk(p) for r in n.rulings} for name, p in book.procedures.items()}
    return {ruling: [name for name in marks if ruling in marks[name]] for ruling in book.rulings}
