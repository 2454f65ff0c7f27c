"""The state of a run, which can go back to its last draw and take the next chance.

What is left to do is a linked list that is never changed, only added to. So a draw can keep it
at no cost, and a long chain of calls cannot exhaust Python's own stack.
"""

from collections.abc import Callable, Iterator, Mapping
from typing import Any, NamedTuple, TypeAlias

from civilibot.engine.scope import Scope, WorkMeter
from civilibot.engine.trace import EntryKind, TraceEntry
from civilibot.rules.book import Rulebook
from civilibot.rules.model import AnyNode
from civilibot.rules.types import Facts

Names = Mapping[str, Any]
Task = Callable[..., None]
Draw = Callable[[int], int]
"""Given how many even chances there are, says which comes up, from 0."""

_Agenda: TypeAlias = "tuple[Task, tuple[Any, ...], _Agenda] | None"


class _Fork(NamedTuple):
    """A draw, with the state that the run was in. `events` and `trace` are lengths."""

    size: int
    task: Task
    arguments: tuple[Any, ...]
    agenda: _Agenda
    facts: Facts
    depth: int
    steps: int
    odds: int
    events: int
    trace: int


class Machine:
    """The chance of the draws made so far is one in `odds`."""

    def __init__(self, book: Rulebook, facts: Facts, draw: Draw, meter: WorkMeter) -> None:
        self.book, self.facts, self.meter = book, facts, meter
        self.events: list[str] = []
        self.trace: list[TraceEntry] = []
        self.draws: list[int] = []
        self.steps = self.depth = 0
        self.odds = 1
        self._draw = draw
        self._agenda: _Agenda = None
        self._forks: list[_Fork] = []

    def play(self) -> None:
        while self._agenda:
            task, arguments, self._agenda = self._agenda
            task(*arguments)

    def later(self, task: Task, *arguments: Any) -> None:
        """Do this once the task at hand, and all that it goes on to plan, is done."""
        self._agenda = (task, arguments, self._agenda)

    def planned(self) -> Iterator[tuple[Task, tuple[Any, ...]]]:
        """The tasks left, the next one first."""
        agenda = self._agenda
        while agenda:
            task, arguments, agenda = agenda
            yield task, arguments

    def chance(self, size: int, task: Task, *arguments: Any) -> None:
        """Go on with a task, whose last argument is the chance that comes up."""
        if size < 2:
            self.later(task, *arguments, 0)
            return
        self.odds *= size
        state = (self._agenda, self.facts, self.depth, self.steps, self.odds)
        self._forks.append(_Fork(size, task, arguments, *state, len(self.events), len(self.trace)))
        self.draws.append(self._draw(size))
        self.later(task, *arguments, self.draws[-1])

    def back_up(self) -> bool:
        """Return to the last draw that has a chance left to try, if there is one."""
        while self._forks and self.draws[-1] + 1 == self._forks[-1].size:
            del self._forks[-1], self.draws[-1]
        if not self._forks:
            return False
        fork = self._forks[-1]
        self._agenda, self.facts, self.depth = fork.agenda, fork.facts, fork.depth
        self.steps, self.odds = fork.steps, fork.odds
        del self.events[fork.events :], self.trace[fork.trace :]
        self.draws[-1] += 1
        self.later(fork.task, *fork.arguments, self.draws[-1])
        return True

    def scope(self, names: Names) -> Scope:
        return Scope(self.book, self.facts, names, self.meter)

    def record(
        self,
        names: Names,
        kind: EntryKind,
        node: AnyNode,
        value: Any = None,
        removed: tuple[Any, ...] = (),
    ) -> None:
        self.trace.append(TraceEntry(kind, node, self.depth, names, value, removed))
