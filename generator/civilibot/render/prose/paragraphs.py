"""The paragraphs that a procedure's text is made of."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from typing import Literal, TypeAlias

from civilibot.wording.spans import RichText

Lead: TypeAlias = Callable[[RichText], RichText]
"""Puts words before the first sentence of a passage: "Otherwise, ..."."""

_SENTENCE_ENDS = tuple(".:!?…")


@dataclass(frozen=True)
class Paragraph:
    """A paragraph or a list item. One of kind `lead` opens a numbered list."""

    text: RichText
    kind: Literal["text", "lead", "numbered", "bullet"] = "text"
    depth: int = 0

    def serialised(self) -> str:
        return f"{self.kind} {self.depth}\n{self.text.serialised()}"


def as_sentence(text: RichText) -> RichText:
    """A fragment with its capital and its full stop."""
    text = text.capitalised()
    return text if str(text).endswith(_SENTENCE_ENDS) else text + "."


def set_in(paragraphs: Iterable[Paragraph]) -> list[Paragraph]:
    return [replace(paragraph, depth=paragraph.depth + 1) for paragraph in paragraphs]


def hanging(paragraphs: list[Paragraph]) -> list[Paragraph]:
    """The first paragraph, with all the others set in under it."""
    first, *others = paragraphs
    return paragraphs if all(other.depth for other in others) else [first, *set_in(others)]


def as_bullet(paragraphs: list[Paragraph]) -> list[Paragraph]:
    first, *others = hanging(paragraphs)
    return [Paragraph(first.text, "bullet"), *others]
