"""What each kind of step does when it is run."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

from civilibot.engine.choose import Chooser
from civilibot.engine.evaluate import value_of, value_or_missing
from civilibot.engine.machine import Draw, Machine, Names
from civilibot.engine.scope import WorkMeter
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
    Note,
    Procedure,
    Question,
    Row,
    Step,
    Steps,
    Table,
    Update,
)
from civilibot.rules.types import Facts


class Run(Machine):
    def __init__(
        self,
        book: Rulebook,
        start: Procedure,
        facts: Facts,
        draw: Draw,
        meter: WorkMeter,
        steps: int | None = None,
    ) -> None:
        super().__init__(book, facts, draw, meter)
        self._allowed = steps or limits.STEPS_IN_A_RUN
        self.later(self._enter, start, {})

    def _enter(self, procedure: Procedure, arguments: Names) -> None:
        names = {
            name: arguments[name] if name in arguments else value_or_missing(usual, self.scope({}))
            for name, usual in procedure.takes.items()
        }
        self.meter.spend(len(names))
        self.record(names, "entered", procedure)
        self.depth += 1
        self.later(self._leave)
        self._plan(procedure.steps, names)

    def _leave(self) -> None:
        self.depth -= 1

    def _plan(self, steps: Steps, names: Names) -> None:
        if steps:
            self.later(self._step, steps, 0, names)

    def _step(self, steps: Steps, position: int, names: Names) -> None:
        if position + 1 < len(steps):
            self.later(self._step, steps, position + 1, names)
        step = steps[position]
        self._count(step)
        _RUNNERS[type(step)](self, step, names)

    def _question(self, question: Question, names: Names) -> None:
        answer = self._answer(question, question.condition, names)
        self._plan(question.then if answer else question.otherwise, names)

    def _answer(self, owner: Question | Row, condition: Condition, names: Names) -> bool:
        answer = self._holds(condition, names)
        self.record(names, "answered", owner, answer)
        return answer

    def _holds(self, condition: Condition, names: Names) -> bool:
        if isinstance(condition, Clause):
            self.meter.spend()
            answer = bool(value_of(condition.expression, self.scope(names)))
            self.record(names, "asked", condition, answer)
            return answer
        join = all if condition.kind == "all" else any
        return join(self._holds(part, names) for part in condition.parts)

    def _table(self, table: Table, names: Names) -> None:
        if table.die:
            self.chance(table.die, lambda drawn: self._read(table, names, drawn + 1))
        elif table.subject:
            self._read(table, names, value_of(table.subject, self.scope(names)))
        else:
            self._rows(table, names, None, 0)

    def _read(self, table: Table, names: Names, value: Any) -> None:
        self.record(names, "read", table, value)
        self._rows(table, names, value, 0)

    def _rows(self, table: Table, names: Names, value: Any, start: int) -> None:
        for position in range(start, len(table.rows)):
            row = table.rows[position]
            if self._applies(row, value, names):
                self.record(names, "took", table, row)
                if table.every:
                    self.later(self._rows, table, names, value, position + 1)
                self._plan(row.then, names)
                return
        if not table.every:
            self._no_row(table, names, value)

    def _applies(self, row: Row, value: Any, names: Names) -> bool:
        self.meter.spend()
        if row.condition:
            return self._answer(row, row.condition, names)
        return not row.values or value in row.values

    def _no_row(self, table: Table, names: Names, value: Any) -> None:
        if table.otherwise is None:
            subject = "" if value is None else f" to {value}"
            message = f"no row of this table applies{subject}; add one, or an `else:`"
            raise mistake(message, table.place, "no-case")
        self.record(names, "took", table)
        self._plan(table.otherwise, names)

    def _choice(self, choice: Choice, names: Names) -> None:
        Chooser(self, choice, names, partial(self._chosen, choice, names)).start()

    def _chosen(self, choice: Choice, names: Names, chosen: Any) -> None:
        if chosen is None:
            self._plan(choice.otherwise, names)
        else:
            self._plan(choice.then, {**names, choice.name: chosen})

    def _loop(self, loop: Loop, names: Names) -> None:
        value: Any = None if loop.kind == "while" else value_of(loop.expression, self.scope(names))
        self._pass(loop, names, range(value) if loop.kind == "repeat" else value, 0)

    def _pass(self, loop: Loop, names: Names, items: Sequence[Any] | None, done: int) -> None:
        """One pass of a loop. A `while` has no items."""
        if items is None:
            again = value_of(loop.expression, self.scope(names))
        else:
            again = bool(items[done : done + 1])
        inner = {**names, loop.name: items[done]} if again and items and loop.name else names
        self.record(inner, "looped", loop, again)
        if again:
            self._count(loop)
            self.later(self._pass, loop, names, items, done + 1)
            self._plan(loop.steps, inner)

    def _call(self, call: Call, names: Names) -> None:
        scope = self.scope(names)
        given = {name: value_or_missing(source, scope) for name, source in call.arguments.items()}
        self.record(names, "did", call)
        self._enter(self.book.procedures[call.procedure], given)

    def _action(self, action: Action, names: Names) -> None:
        scope = self.scope(names)
        parts = (p if isinstance(p, str) else value_of(p, scope) for p in action.event)
        event = "".join(str(p).lower() if isinstance(p, bool) else str(p) for p in parts)
        self.meter.spend(len(event) // 64 + len(action.event) // 4)
        self.events.append(event)
        self.record(names, "did", action, event)

    def _update(self, update: Update, names: Names) -> None:
        self.facts = updated(update, self.scope(names))
        self.record(names, "did", update)

    def _note(self, note: Note, names: Names) -> None:
        self.record(names, "did", note)

    def _count(self, step: Step) -> None:
        self.steps += 1
        self.meter.spend(2)
        if self.steps > self._allowed:
            message = f"this does not end: the run is past the limit of {self._allowed:,} steps"
            raise mistake(message, self._to_blame(step).place, "endless-loop")

    def _to_blame(self, step: Step) -> Step:
        """The outermost loop under way, or else this step."""
        under_way: list[Step] = [given[0] for task, given in self.planned() if task == self._pass]
        return under_way[-1] if under_way else step


_RUNNERS: dict[type, Callable[[Run, Any, Names], None]] = {
    Question: Run._question,
    Table: Run._table,
    Choice: Run._choice,
    Loop: Run._loop,
    Call: Run._call,
    Action: Run._action,
    Update: Run._update,
    Note: Run._note,
}
