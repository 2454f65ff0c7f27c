"""The one tree of steps that is run, drawn and printed. Nodes compare by identity."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any, Literal, TypeAlias

from civilibot.rules.errors import Place
from civilibot.rules.expressions import Expression
from civilibot.rules.sentences import Sentence
from civilibot.rules.types import Text, Type

PriorityKind: TypeAlias = Literal["if", "most", "least", "random"]
TieKind: TypeAlias = Literal["random", "first"]
LoopKind: TypeAlias = Literal["for_each", "repeat", "while"]
UpdateKind: TypeAlias = Literal["set", "add", "remove"]


@dataclass(frozen=True, eq=False, kw_only=True)
class Node:
    """What every part of the tree has: a place, a wording, and the `rulings` that it rests on.

    With `only`, it exists under those options alone.
    """

    place: Place
    text: Text = field(default_factory=dict)
    rulings: tuple[str, ...] = ()
    only: Mapping[str, str] = field(default_factory=dict)
    sentence: Sentence | None = None
    """The author's sentence that this node stands under, which knows it by its `tag`."""
    tag: str = ""


@dataclass(frozen=True, eq=False, kw_only=True)
class Askable(Node):
    """May have a `question` of its own. If that is `opposite`, "no" means that it holds."""

    question: Text = field(default_factory=dict)
    opposite: bool = False


@dataclass(frozen=True, eq=False, kw_only=True)
class Clause(Askable):
    """A condition, worded as a statement."""

    expression: Expression


@dataclass(frozen=True, eq=False, kw_only=True)
class Group(Askable):
    """Conditions joined by "and" or by "or"."""

    kind: Literal["all", "any"]
    parts: tuple["Condition", ...]


Condition: TypeAlias = Clause | Group


@dataclass(frozen=True, eq=False, kw_only=True)
class Question(Node):
    """A step that does `then` if its condition holds, and `otherwise` if not."""

    condition: Condition
    then: "Steps"
    otherwise: "Steps"


@dataclass(frozen=True, eq=False, kw_only=True)
class Row(Node):
    """A row of a table.

    It applies when the table's subject is among `values`, or on its condition, or else always.
    """

    values: tuple[Any, ...] = ()
    condition: Condition | None = None
    then: "Steps"


@dataclass(frozen=True, eq=False, kw_only=True)
class Table(Node):
    """A step that does the first row that applies, or with `every`, each one.

    `die` rolls the subject. `otherwise` is None where the author holds that some row always
    applies.
    """

    subject: Expression | None = None
    die: int | None = None
    every: bool = False
    rows: tuple[Row, ...]
    otherwise: "Steps | None" = None


@dataclass(frozen=True, eq=False, kw_only=True)
class Priority(Node):
    """A preference among candidates.

    `random` draws one of the expression's values, and keeps the candidates that have it.
    """

    kind: PriorityKind
    expression: Expression


@dataclass(frozen=True, eq=False, kw_only=True)
class Tie(Node):
    """What settles the candidates that the priorities leave: a draw, or the order of the list."""

    kind: TieKind


@dataclass(frozen=True, eq=False, kw_only=True)
class Choice(Node):
    """A step that picks one candidate as `name`.

    `text` is "a space", and `chosen` is "that space".
    """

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
    """A step that repeats others: for each item (as `name`), so many times, or on a condition."""

    kind: LoopKind
    name: str | None = None
    expression: Expression
    steps: "Steps"


@dataclass(frozen=True, eq=False, kw_only=True)
class Action(Node):
    """A step that gives an event. `see` points to what comes next, without running it."""

    event: tuple[str | Expression, ...]
    see: str | None = None

    @property
    def event_name(self) -> str:
        """The event's first word; nothing if that is worked out."""
        first = self.event[0]
        return first.partition(" ")[0] if isinstance(first, str) else ""


@dataclass(frozen=True, eq=False, kw_only=True)
class Call(Node):
    """A step that runs another procedure. `arguments` replace the usual values that it takes."""

    procedure: str
    arguments: Mapping[str, Expression] = field(default_factory=dict)


@dataclass(frozen=True, eq=False, kw_only=True)
class Update(Node):
    """A step that changes the fact at the dotted name `target` for the rest of the run."""

    kind: UpdateKind
    target: str
    expression: Expression


@dataclass(frozen=True, eq=False, kw_only=True)
class Note(Askable):
    """A step that is printed, and not run. A `conditional` one says when to go on to `see`."""

    conditional: bool = False
    play_answer: Expression | None = None
    """Lets Play answer a conditional note from the facts that it remembers. No run reads it."""
    see: str | None = None


Step: TypeAlias = Question | Table | Choice | Loop | Action | Call | Update | Note
Steps: TypeAlias = tuple[Step, ...]


@dataclass(frozen=True, eq=False, kw_only=True)
class Procedure(Node):
    """A list of steps, whose title is `text`.

    `takes` holds what a caller may replace, with the usual values.
    """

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
    """A named value, which logic reads and wording prints.

    Its `text` is printed while its number is not known, and `with_number` once it is.
    """

    with_number: Text = field(default_factory=dict)
    id: str
    type: Type
    expression: Expression


@dataclass(frozen=True, eq=False, kw_only=True)
class Column(Node):
    """A column of the overview.

    It shows its wording, or what a procedure `calls`, or `cells` (None is a blank to fill in).
    """

    title: Text
    calls: str | None
    cells: Mapping[Any, Text | None]
    hint: Text = field(default_factory=dict)


AnyNode: TypeAlias = Step | Condition | Row | Priority | Tie | Procedure | Value | Column
"""Every concrete kind of node. A `match` over it can be checked for a missing kind."""
