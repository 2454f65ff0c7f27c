"""One run of a procedure, with chance left to the caller."""

from collections.abc import Iterator, Mapping
from functools import partial
from typing import Any

from civilibot.engine.choose import Draw, choose
from civilibot.engine.evaluate import Meter, Scope, value_of, value_or_missing
from civilibot.engine.trace import Entry, Kind
from civilibot.engine.update import updated
from civilibot.rules import limits
from civilibot.rules.book import Rulebook
from civilibot.rules.errors import mistake
from civilibot.rules.model import (
    Action,
    Call,
    Choice,
    Clause,
    Condition,
    Loop,
    Node,
    Procedure,
    Question,
    Row,
    Step,
    Steps,
    Table,
    Update,
)
from civilibot.rules.types import Facts

Names = Mapping[str, Any]
Nested = Iterator[tuple[Steps, Names]]
"""The lists of steps that a step has run for it, each before it goes on."""


class Run:
    """Keeps its own stack, so that a long chain of calls cannot exhaust Python's."""

    def __init__(
        self, book: Rulebook, facts: Facts, draw: Draw, meter: Meter, steps: int | None = None
    ) -> None:
        self.book, self.facts, self.draw, self.meter = book, facts, draw, meter
        self.allowed = steps or limits.STEPS_IN_A_RUN
        self.events: list[str] = []
        self.trace: list[Entry] = []
        self.steps = self.depth = 0
        self.looping: list[Node] = []

    def play(self, procedure: Procedure) -> None:
        stack = [self._enter(procedure, {})]
        while stack:
            nested = next(stack[-1], None)
            if nested is None:
                stack.pop()
            else:
                stack.append(self._sequence(*nested))

    def _enter(self, procedure: Procedure, arguments: Names) -> Nested:
        names = {
            name: arguments[name] if name in arguments else value_or_missing(usual, self._scope({}))
            for name, usual in procedure.takes.items()
        }
        self._record(names, "entered", procedure)
        self.depth += 1
        yield procedure.steps, names
        self.depth -= 1

    def _sequence(self, steps: Steps, names: Names) -> Nested:
        for step in steps:
            self._count(step)
            yield from self._step(step, names)

    def _step(self, step: Step, names: Names) -> Nested:
        match step:
            case Question():
                answer = self._answer(step, step.condition, names)
                yield step.then if answer else step.otherwise, names
            case Table():
                yield from self._table(step, names)
            case Choice():
                chosen = choose(step, self._scope(names), self.draw, partial(self._record, names))
                if chosen is None:
                    yield step.otherwise, names
                else:
                    yield step.then, {**names, step.name: chosen}
            case Loop():
                yield from self._loop(step, names)
            case Call():
                yield from self._call(step, names)
            case Action():
                self.events.append(self._event(step, names))
                self._record(names, "did", step, self.events[-1])
            case _:
                if isinstance(step, Update):
                    self.facts = updated(step, self._scope(names))
                self._record(names, "did", step)

    def _answer(self, owner: Question | Row, condition: Condition, names: Names) -> bool:
        answer = self._holds(condition, names)
        self._record(names, "answered", owner, answer)
        return answer

    def _holds(self, condition: Condition, names: Names) -> bool:
        if isinstance(condition, Clause):
            answer = bool(value_of(condition.expression, self._scope(names)))
            self._record(names, "asked", condition, answer)
            return answer
        join = all if condition.kind == "all" else any
        return join(self._holds(part, names) for part in condition.parts)

    def _table(self, table: Table, names: Names) -> Nested:
        value = None
        if table.subject:
            value = value_of(table.subject, self._scope(names))
        elif table.die:
            value = self.draw(table.die) + 1
        if value is not None:
            self._record(names, "read", table, value)
        for row in table.rows:
            if self._applies(row, value, names):
                self._record(names, "took", table, row)
                yield row.then, names
                if not table.every:
                    return
        if table.every:
            return
        if table.otherwise is None:
            subject = "" if value is None else f" to {value}"
            message = f"no row of this table applies{subject}; add one, or an `else:`"
            raise mistake(message, table.place, "no-case")
        self._record(names, "took", table)
        yield table.otherwise, names

    def _applies(self, row: Row, value: Any, names: Names) -> bool:
        if row.condition:
            return self._answer(row, row.condition, names)
        return not row.values or value in row.values

    def _loop(self, loop: Loop, names: Names) -> Nested:
        self.looping.append(loop)
        for inner in self._passes(loop, names):
            self._count(loop)
            self._record(inner, "looped", loop, True)
            yield loop.steps, inner
        self._record(names, "looped", loop, False)
        self.looping.pop()

    def _passes(self, loop: Loop, names: Names) -> Iterator[Names]:
        if loop.kind == "while":
            while value_of(loop.expression, self._scope(names)):
                yield names
            return
        value = value_of(loop.expression, self._scope(names))
        for item in value if loop.name else range(value):
            yield {**names, loop.name: item} if loop.name else names

    def _call(self, call: Call, names: Names) -> Nested:
        scope = self._scope(names)
        given = {name: value_or_missing(source, scope) for name, source in call.arguments.items()}
        self._record(names, "did", call)
        yield from self._enter(self.book.procedures[call.procedure], given)

    def _event(self, action: Action, names: Names) -> str:
        scope = self._scope(names)
        parts = (p if isinstance(p, str) else value_of(p, scope) for p in action.event)
        return "".join(str(p).lower() if isinstance(p, bool) else str(p) for p in parts)

    def _count(self, step: Step) -> None:
        self.steps += 1
        self.meter.spend(3)
        if self.steps > self.allowed:
            culprit = self.looping[0] if self.looping else step
            message = f"this does not end: the run is past the limit of {self.allowed:,} steps"
            raise mistake(message, culprit.place, "endless-loop")

    def _scope(self, names: Names) -> Scope:
        return Scope(self.book, self.facts, names, self.meter)

    def _record(
        self, names: Names, kind: Kind, node: Node, value: Any = None, removed: tuple[Any, ...] = ()
    ) -> None:
        self.trace.append(Entry(kind, node, self.depth, names, value, removed))
