"""The result of a comparison, in one language. Its fields are those of `diff --json`."""

from dataclasses import dataclass
from typing import Literal, TypeAlias

Kind: TypeAlias = Literal[
    "added", "removed", "reordered", "moved", "reworded", "changed", "follows"
]
About: TypeAlias = Literal["procedure", "value", "ruling", "overview", "facts", "other"]
Verdict: TypeAlias = Literal["behaviour", "no-difference-found", "not-comparable", "wording"]


@dataclass(frozen=True)
class Change:
    """Lines as players read them. The logic is given as written, where it differs."""

    kind: Kind
    where: str = ""
    before: tuple[str, ...] = ()
    now: tuple[str, ...] = ()
    logic_before: str | None = None
    logic_now: str | None = None


@dataclass(frozen=True)
class Outcome:
    events: tuple[str, ...]
    probability: str


@dataclass(frozen=True)
class Example:
    """A situation that tells the versions apart, for programs and then in words."""

    procedure: str
    rulings: dict[str, str]
    facts: dict[str, object]
    outcomes_before: tuple[Outcome, ...]
    outcomes_now: tuple[Outcome, ...]
    situation: tuple[str, ...]
    before: tuple[str, ...]
    now: tuple[str, ...]


@dataclass(frozen=True)
class Topic:
    """The changes to one thing. There is no verdict on what cannot be run in both versions."""

    about: About
    id: str
    title: str
    changes: tuple[Change, ...]
    verdict: Verdict | None = None
    example: Example | None = None


@dataclass(frozen=True)
class Report:
    """`other_languages` are those with a rewording that this one does not show."""

    lang: str
    old_version: str
    new_version: str
    topics: tuple[Topic, ...]
    other_languages: tuple[str, ...]

    @property
    def changed(self) -> bool:
        return bool(self.topics or self.other_languages)
