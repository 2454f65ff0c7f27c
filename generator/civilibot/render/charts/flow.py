"""A procedure as a flow of boxes and forks, before anything has a place."""

from dataclasses import dataclass
from typing import Literal, TypeAlias

Kind: TypeAlias = Literal["question", "list", "table", "action", "call", "note", "loop", "remark"]


@dataclass(frozen=True)
class Box:
    """`text` and `caption` are centred; `rows` follow in two columns. `lit`: on the path taken."""

    kind: Kind
    text: str = ""
    caption: str = ""
    leads: str = ""
    rows: tuple[tuple[str, str, bool], ...] = ()
    lit: bool = False


@dataclass(frozen=True)
class Branch:
    label: str
    flow: "Flow"
    lit: bool = False


@dataclass(frozen=True)
class Fork:
    question: Box
    yes: Branch
    no: Branch


@dataclass(frozen=True)
class Frame:
    """A loop: what is inside is done again, as the title says."""

    title: Box
    body: "Flow"


Flow: TypeAlias = tuple[Box | Fork | Frame, ...]
