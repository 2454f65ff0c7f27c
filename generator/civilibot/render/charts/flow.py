"""A procedure as a flow of boxes and forks, before anything has a place."""

from dataclasses import dataclass, field
from typing import Literal, NamedTuple, TypeAlias

from civilibot.wording.spans import RichText

BoxKind: TypeAlias = Literal[
    "question", "list", "table", "action", "call", "note", "loop", "remark"
]


class BoxRow(NamedTuple):
    """A priority, or a row of a table."""

    label: RichText
    text: RichText
    lit: bool


@dataclass(frozen=True)
class Box:
    """`text`, `caption` and `leads` are centred, and `rows` follow. It is `lit` on a path taken."""

    kind: BoxKind
    text: RichText = field(default_factory=RichText)
    caption: RichText = field(default_factory=RichText)
    leads: RichText = field(default_factory=RichText)
    rows: tuple[BoxRow, ...] = ()
    lit: bool = False


@dataclass(frozen=True)
class Branch:
    """One answer to a question, and what follows from it."""

    label: str
    flow: "Flow"
    lit: bool = False


@dataclass(frozen=True)
class Fork:
    """A question with its two answers."""

    question: Box
    yes: Branch
    no: Branch


@dataclass(frozen=True)
class Frame:
    """A loop: what is inside is done again, as the title says."""

    title: Box
    body: "Flow"


Flow: TypeAlias = tuple[Box | Fork | Frame, ...]
