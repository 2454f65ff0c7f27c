"""The rules as bands and blocks of text."""

from collections.abc import Iterable
from dataclasses import dataclass

from civilibot.render.prose.outline import write_paragraphs
from civilibot.render.prose.paragraphs import Paragraph
from civilibot.wording.phrases import Phrases
from civilibot.wording.sections import WordedSection
from civilibot.wording.spans import RichText
from civilibot.wording.tree import WordedProcedure


@dataclass(frozen=True)
class Block:
    """A procedure as running text."""

    procedure: WordedProcedure
    paragraphs: list[Paragraph]

    def serialised(self) -> str:
        procedure = self.procedure
        heading = [procedure.logic, procedure.title.serialised(), procedure.aside.serialised()]
        return "\n".join(heading + [paragraph.serialised() for paragraph in self.paragraphs])


@dataclass(frozen=True)
class Band:
    """A section. The block `inside` is printed in the band itself, and the others under it."""

    title: RichText
    colour: str
    inside: Block | None
    blocks: list[Block]

    def serialised(self) -> str:
        blocks = [self.inside, *self.blocks] if self.inside else self.blocks
        return "\n".join([self.title.serialised(), *(block.serialised() for block in blocks)])


def write_block(phrases: Phrases, procedure: WordedProcedure) -> Block:
    paragraphs = write_paragraphs(phrases, procedure.body) if procedure.body else []
    return Block(procedure, paragraphs)


def write_bands(phrases: Phrases, sections: Iterable[WordedSection]) -> list[Band]:
    return [
        Band(
            title=section.title,
            colour=section.colour,
            inside=write_block(phrases, section.in_band) if section.in_band else None,
            blocks=[write_block(phrases, procedure) for procedure in section.procedures],
        )
        for section in sections
    ]
