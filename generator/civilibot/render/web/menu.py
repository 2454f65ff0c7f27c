"""Play's menu: what can happen, in the order in which a player is likely to need it."""

from collections.abc import Sequence
from dataclasses import dataclass

from civilibot.render.aids.blocks import Block
from civilibot.render.aids.chapters import Chapter
from civilibot.rules.book import Rulebook
from civilibot.wording.contents import procedures_reached_by_the_turn
from civilibot.wording.spans import RichText
from civilibot.wording.tree import Say, WordedProcedure, walk_tree


@dataclass(frozen=True)
class MenuSection:
    """Each of `starts` gets a button. The `notes` have nothing to walk through, and are shown."""

    title: RichText
    colour: str
    starts: list[WordedProcedure]
    notes: list[Block]


def make_menu(book: Rulebook, chapters: Sequence[Chapter]) -> list[MenuSection]:
    """What the turn never leads to comes first, then the parts of the turn, then mere notes."""
    in_turn = procedures_reached_by_the_turn(book)
    events = []
    parts_of_turn = []
    only_notes = []
    for chapter in chapters:
        blocks = [entry.block for entry in chapter.entries]
        starts = [block.procedure for block in blocks if _can_be_walked(block.procedure)]
        notes = [block for block in blocks if not _can_be_walked(block.procedure)]
        section = MenuSection(chapter.title, chapter.colour, starts, notes)
        if any(procedure.id not in in_turn for procedure in starts):
            events.append(section)
        elif starts:
            parts_of_turn.append(section)
        elif notes:
            only_notes.append(section)
    return events + parts_of_turn + only_notes


def _can_be_walked(procedure: WordedProcedure) -> bool:
    steps = walk_tree(procedure.body)
    return procedure.is_run or any(isinstance(step, Say) and step.target for step in steps)
