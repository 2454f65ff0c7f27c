"""The one tree of steps that is run, drawn and printed. Nodes compare by identity."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any, Literal, TypeAlias

from civilibot.rules.errors import Place
from civilibot.rules.expressions import Expression
from civilibot.rules.types import Text, Type


@dataclass(frozen=True, eq=False, kw_only=True)
class Node:
    """`rulings` are those it rests on. With `only`, it exists under those options alone."""

    place: Place
    text: Text = field(default_factory=dict)
    rulings: tuple[str, ...] = ()
    only: Mapping[str, str] = field(default_factory=dict)


@dataclass(frozen=True, eq=False, kw_only=True)
class Clause(Node):
    """A condition, worded as a statement."""

    expression: Expression


@dataclass(frozen=True, eq=False, kw_only=True)
class Group(Node):
    """Conditions joined by "and" or by "or"."""

    kind: Literal["all", "any"]
    parts: tuple["Condition", ...]


Condition: TypeAlias = Clause | Group


@dataclass(frozen=True, eq=False, kw_only=True)
class Question(Node):
    condition: Condition
    then: "Steps"
    otherwise: "Steps"


@dataclass(frozen=True, eq=False, kw_only=True)
class Row(Node):
    """Applies when the table's subject is among `values`, or on its condition, or else always."""

    values: tuple[Any, ...] = ()
    condition: Condition | None = None
    then: "Steps"


@dataclass(frozen=True, eq=False, kw_only=True)
class Table(Node):
    """Does the first row that applies, or with `every`, each one. `die` rolls the subject.

    `otherwise` is None where the author holds that some row always applies.
    """

    subject: Expression | None = None
    die: int | None = None
    every: bool = False
    rows: tuple[Row, ...]
    otherwise: "Steps | None" = None


@dataclass(frozen=True, eq=False, kw_only=True)
class Priority(Node):
    """Narrows candidates. `random` draws one of the expression's values, and keeps its holders."""

    kind: Literal["if", "most", "least", "random"]
    expression: Expression


@dataclass(frozen=True, eq=False, kw_only=True)
class Tie(Node):
    """Settles what the priorities leave: an even draw, or the order of the list."""

    kind: Literal["random", "first"]


@dataclass(frozen=True, eq=False, kw_only=True)
class Choice(Node):
    """Picks one candidate as `name`. `text` is "a space", and `chosen` is "that space"."""

    name: str
    source: Expression
    chosen: Text
    must: tuple[Clause, ...]
    prefer: tuple[Priority, ...]
    tie: Tie | None
    then: "Steps"
    otherwise: "Steps"


@dataclass(frozen=True, eq=False, kw_only=True)
class Loop(Node):
    """Runs its steps for each item (as `name`), so many times, or while a condition holds."""

    kind: Literal["for_each", "repeat", "while"]
    name: str | None = None
    expression: Expression
    steps: "Steps"


@dataclass(frozen=True, eq=False, kw_only=True)
class Action(Node):
    """Gives an event. `see` points the player to what comes next, without running it."""

    event: tuple[str | Expression, ...]
    see: str | None = None


@dataclass(frozen=True, eq=False, kw_only=True)
class Call(Node):
    procedure: str
    arguments: Mapping[str, Expression] = field(default_factory=dict)


@dataclass(frozen=True, eq=False, kw_only=True)
class Update(Node):
    """Changes the fact at the dotted name `target` for the rest of the run."""

    kind: Literal["set", "add", "remove"]
    target: str
    expression: Expression


@dataclass(frozen=True, eq=False, kw_only=True)
class Note(Node):
    """Printed, not run."""

    see: str | None = None


Step: TypeAlias = Question | Table | Choice | Loop | Action | Call | Update | Note
Steps: TypeAlias = tuple[Step, ...]


@dataclass(frozen=True, eq=False, kw_only=True)
class Procedure(Node):
    """`text` is its title. `takes` holds what a caller may replace, with the usual values."""

    id: str
    aside: Text = field(default_factory=dict)
    icon: str | None = None
    source: tuple[str, ...] = ()
    takes: Mapping[str, Expression] = field(default_factory=dict)
    steps: Steps

    @property
    def printed_only(self) -> bool:
        return all(isinstance(step, Note) for step in self.steps)


@dataclass(frozen=True, eq=False, kw_only=True)
class Value(Node):
    """A named value, which logic reads and wording prints."""

    id: str
    type: Type
    expression: Expression


@dataclass(frozen=True, eq=False, kw_only=True)
class Column(Node):
    """Shows its wording, or what a procedure `calls`, or `cells` (None is a blank to fill in)."""

    title: Text
    calls: str | None
    cells: Mapping[Any, Text | None]


AnyNode: TypeAlias = Step | Condition | Row | Priority | Tie | Procedure | Value | Column
"""Every concrete kind of node. A `match` over it can be checked for a missing kind."""
