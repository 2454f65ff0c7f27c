"""A procedure as the screens of Play: each shows one step, and each answer names the next."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import Any, Literal, TypeAlias

from civilibot.engine.phrases import capital
from civilibot.render.voice import Voice, leads_to, printed
from civilibot.rules.model import (
    Call,
    Choice,
    Clause,
    Condition,
    Loop,
    Node,
    Note,
    Question,
    Row,
    Step,
    Steps,
    Table,
)
from civilibot.rules.types import Number, possible_values

Next: TypeAlias = int | None
"""The number of a screen, or None at the end of the procedure."""


@dataclass(frozen=True)
class Answer:
    """`enters` is a procedure to go through first. `faces` are the rolls that give this answer."""

    label: str
    next: Next
    enters: str | None = None
    faces: tuple[int, ...] = ()


@dataclass(frozen=True)
class Screen:
    """A `call` is not shown: its only answer is taken at once. `draw` offers a random draw."""

    kind: Literal["question", "table", "choice", "loop", "action", "note", "call"]
    text: str
    answers: tuple[Answer, ...]
    captions: tuple[str, ...] = ()
    priorities: tuple[str, ...] = ()
    draw: bool = False
    die: int | None = None


@dataclass(frozen=True)
class Script:
    """Adds to `screens`, last step first, so that each one knows where it leads."""

    voice: Voice
    screens: list[Screen] = field(default_factory=list)
    _written: dict[tuple[Steps, Next], Next] = field(default_factory=dict)

    def steps(self, steps: Steps, after: Next) -> Next:
        if (steps, after) not in self._written:
            first = after
            for step in reversed(printed(steps)):
                first = self._step(step, first)
            self._written[steps, after] = first
        return self._written[steps, after]

    def _step(self, step: Step, after: Next) -> Next:
        match step:
            case Question():
                yes, no = self.steps(step.then, after), self.steps(step.otherwise, after)
                return self._ask(step.condition, yes, no)
            case Table():
                if step.subject or step.die:
                    return self._read(step, after)
                return self._rows(step, step.rows, after)
            case Choice():
                return self._choice(step, after)
            case Loop():
                return self._loop(step, after)
            case Call():
                text = capital(self.voice.say(step)) if step.text else ""
                return self._add(Screen("call", text, (Answer("", after, step.procedure),)))
        return self._simple(step, after)

    def _simple(self, step: Step, after: Next) -> Next:
        is_note, target = isinstance(step, Note), leads_to(step)
        answers = [Answer(self._word("web_go_on" if is_note or target else "web_done"), after)]
        if target:
            answers.insert(0, Answer(f"→\xa0{self.voice.phrases.title(target)}", after, target))
        text, keys = capital(self.voice.say(step)), self._keys(step)
        return self._add(Screen("note" if is_note else "action", text, tuple(answers), keys))

    def _ask(self, condition: Condition, yes: Next, no: Next, heading: str = "") -> Next:
        """One question for each clause, and none once the answer is settled."""
        if isinstance(condition, Clause):
            text = self._word("question", text=self.voice.say(condition))
            answers = (Answer(self._word("yes"), yes), Answer(self._word("no"), no))
            captions = (*filter(None, [heading]), *self._keys(condition))
            return self._add(Screen("question", text, answers, captions))
        for part in reversed(condition.parts):
            marked = replace(part, rulings=(*part.rulings, *condition.rulings))
            first = self._ask(marked, yes, no, heading)
            yes, no = (first, no) if condition.kind == "all" else (yes, first)
        return first

    def _rows(self, table: Table, rows: Sequence[Row], after: Next) -> Next:
        """Goes down rows of which only the conditions are left to check."""
        heading = "" if table.subject or table.die else capital(self.voice.heading(table))
        rest = after if table.every else self.steps(table.otherwise or (), after)
        for row in reversed(rows):
            then = self.steps(row.then, rest if table.every else after)
            rest = self._ask(row.condition, then, rest, heading) if row.condition else then
        return rest

    def _read(self, table: Table, after: Next) -> Next:
        """Asks for the table's subject. Values that go to the same rows share a button."""
        answers = [
            Answer(
                capital(self._label(table, rows, values)),
                self._rows(table, rows, after),
                faces=tuple(values) if table.die else (),
            )
            for rows, values in _readings(table).items()
        ]
        heading = self.voice.heading(table) or self._word("web_which")
        return self._add(Screen("table", capital(heading), tuple(answers), die=table.die))

    def _label(self, table: Table, rows: Sequence[Row], values: list[Any]) -> str:
        phrases = self.voice.phrases
        named = [row for row in rows if row.values]
        if not named and not table.die:
            return phrases.word("any_other")
        if named and set(named[0].values) == set(values):
            return phrases.row(table, named[0], self.voice.chosen)
        return phrases.labels(values, table.subject.type if table.subject else Number())

    def _choice(self, choice: Choice, after: Next) -> Next:
        found = replace(self, voice=self.voice.after(choice)).steps(choice.then, after)
        ranked = [node for node in (*choice.prefer, choice.tie) if node]
        screen = Screen(
            "choice",
            self._word("pick", what=self.voice.wanted(choice)),
            (
                Answer(self._word("web_chosen"), found),
                Answer(self._word("web_no_choice"), self.steps(choice.otherwise, after)),
            ),
            captions=self._keys(choice, *choice.must, *ranked),
            priorities=tuple(capital(self.voice.say(node)) for node in ranked),
            draw=any(node.kind == "random" for node in ranked),
        )
        return self._add(screen)

    def _loop(self, loop: Loop, after: Next) -> Next:
        """Its steps lead back to it, so it takes its number before it has its answers."""
        text = self._word("loop", text=self.voice.say(loop))
        head = self._add(Screen("loop", text, (), self._keys(loop)))
        again = Answer(self._word("web_once_more"), self.steps(loop.steps, head))
        answers = (again, Answer(self._word("web_no_more"), after))
        self.screens[head] = replace(self.screens[head], answers=answers)
        return head

    def _add(self, screen: Screen) -> int:
        self.screens.append(screen)
        return len(self.screens) - 1

    def _word(self, key: str, **slots: object) -> str:
        return capital(self.voice.phrases.word(key, **slots))

    def _keys(self, *nodes: Node) -> tuple[str, ...]:
        """How to read a number that is still given for each case of some fact."""
        fact = self.voice.phrases.varies_with(*nodes)
        return (capital(self.voice.phrases.key_to(fact)),) if fact else ()


def _readings(table: Table) -> dict[tuple[Row, ...], list[Any]]:
    """What the subject may be, grouped by the rows that may then apply. None is any other."""
    found: dict[tuple[Row, ...], list[Any]] = {}
    for value in _values(table):
        rows = tuple(row for row in table.rows if not row.values or value in row.values)
        if rows or table.otherwise is not None or table.every:
            found.setdefault(rows, []).append(value)
    return found


def _values(table: Table) -> Sequence[Any]:
    if table.subject is None:
        return range(1, (table.die or 0) + 1)
    listed = dict.fromkeys(value for row in table.rows for value in row.values)
    possible = possible_values(table.subject.type)
    return [*listed] if possible and all(case in listed for case in possible) else [*listed, None]
