"""A procedure as the screens of Play: each shows one step, and each answer names the next."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import Literal, TypeAlias, assert_never

from civilibot.wording.conditions import with_mark
from civilibot.wording.phrases import Phrases
from civilibot.wording.spans import RichText
from civilibot.wording.tree import (
    Ask,
    Case,
    Instruction,
    Instructions,
    JointTest,
    Pick,
    Repeat,
    Say,
    Switch,
    Target,
    Test,
    Written,
)
from civilibot.wording.values import number_key

Next: TypeAlias = int | None
"""The number of a screen, or None at the end of the procedure."""


@dataclass(frozen=True)
class Answer:
    """`enters` is a procedure to go through first. `faces` are the rolls that give this answer."""

    label: RichText
    next: Next
    enters: Target | None = None
    faces: tuple[int, ...] = ()


@dataclass(frozen=True)
class Screen:
    """A `call` is not shown: its only answer is taken at once. `draw` offers a random draw."""

    kind: Literal["question", "table", "choice", "loop", "action", "note", "call"]
    text: RichText
    answers: tuple[Answer, ...]
    captions: tuple[RichText, ...] = ()
    priorities: tuple[RichText, ...] = ()
    draw: bool = False
    die: int | None = None


@dataclass(frozen=True)
class ScreenWriter:
    """Adds to `screens`, last step first, so that each one knows where it leads."""

    phrases: Phrases
    screens: list[Screen] = field(default_factory=list)
    _written: dict[tuple[Instructions, Next], Next] = field(default_factory=dict)

    def write(self, body: Instructions, after: Next) -> Next:
        """Returns the first screen of these steps."""
        if (body, after) not in self._written:
            first = after
            for instruction in reversed(body):
                first = self._write_one(instruction, first)
            self._written[body, after] = first
        return self._written[body, after]

    def _write_one(self, instruction: Instruction, after: Next) -> Next:
        match instruction:
            case Say():
                return self._write_say(instruction, after)
            case Ask():
                held = self.write(instruction.then, after)
                failed = self.write(instruction.otherwise, after)
                return self._write_test(instruction.test, held, failed, RichText())
            case Switch():
                if instruction.readings:
                    return self._write_readings(instruction, after)
                return self._write_cases(instruction, instruction.cases, after)
            case Pick():
                return self._write_pick(instruction, after)
            case Repeat():
                return self._write_repeat(instruction, after)
            case Written():
                return self.write(instruction.inner, after)
            case _:
                assert_never(instruction)

    def _write_say(self, say: Say, after: Next) -> Next:
        text = say.text.capitalised() if say.has_own_words or say.mark else RichText()
        target = say.target
        if target and say.kind == "call":
            return self._add(Screen("call", text, (Answer(RichText(), after, target),)))
        onward = "web_go_on" if say.kind == "note" or target else "web_done"
        answers = [Answer(self._word(onward), after)]
        if target:
            answers.insert(0, Answer("→\xa0" + target.title, after, target))
        return self._add(
            Screen(
                "note" if say.kind == "note" else "action", text, tuple(answers), self._keys(text)
            )
        )

    def _write_test(self, test: Test, held: Next, failed: Next, heading: RichText) -> Next:
        """One question for each part, and none once the answer is settled."""
        if isinstance(test, JointTest) and not test.asked_whole:
            for part in reversed(test.parts):
                marked = with_mark(self.phrases, part, test.mark)
                first = self._write_test(marked, held, failed, heading)
                held, failed = (first, failed) if test.kind == "all" else (held, first)
            return first
        yes, no = (failed, held) if test.query.opposite else (held, failed)
        answers = (Answer(self._word("yes"), yes), Answer(self._word("no"), no))
        text = test.query.text.capitalised()
        captions = (heading, *self._keys(text)) if heading else self._keys(text)
        return self._add(Screen("question", text, answers, captions))

    def _write_cases(self, switch: Switch, cases: Sequence[Case], after: Next) -> Next:
        """Goes down rows of which only the tests are left to check."""
        heading = RichText() if switch.readings else switch.heading.capitalised()
        does_each = switch.kind == "every"
        rest = after if does_each else self.write(switch.otherwise or (), after)
        for case in reversed(cases):
            then = self.write(case.then, rest if does_each else after)
            if case.test:
                rest = self._write_test(case.test, then, rest, heading)
            else:
                rest = self._write_notice(case.label, then) if does_each and case.label else then
        is_said = any(case.test for case in cases)
        return self._write_notice(heading, rest) if heading and not is_said else rest

    def _write_notice(self, text: RichText, after: Next) -> Next:
        return self._add(
            Screen("note", text.capitalised(), (Answer(self._word("web_go_on"), after),))
        )

    def _write_readings(self, switch: Switch, after: Next) -> Next:
        answers = tuple(
            Answer(
                reading.label.capitalised(),
                self._write_cases(switch, reading.cases, after),
                faces=reading.faces,
            )
            for reading in switch.readings
        )
        heading = switch.heading.capitalised() or self._word("web_which")
        return self._add(Screen("table", heading, answers, die=switch.die))

    def _write_pick(self, pick: Pick, after: Next) -> Next:
        chosen = Answer(self._word("web_chosen"), self.write(pick.then, after))
        none_fits = Answer(self._word("web_no_choice"), self.write(pick.otherwise, after))
        text = self._word("pick", what=pick.wanted)
        priorities = tuple(criterion.text.capitalised() for criterion in pick.criteria)
        screen = Screen(
            "choice",
            text,
            (chosen, none_fits),
            captions=self._keys(text, *priorities),
            priorities=priorities,
            draw=any(criterion.random for criterion in pick.criteria),
        )
        return self._add(screen)

    def _write_repeat(self, repeat: Repeat, after: Next) -> Next:
        """Its steps lead back to it, so it takes its number before it has its answers."""
        text = self._word("loop", text=repeat.text)
        head = self._add(Screen("loop", text, (), self._keys(text)))
        again = Answer(self._word("web_once_more"), self.write(repeat.body, head))
        done = Answer(self._word("web_no_more"), after)
        self.screens[head] = replace(self.screens[head], answers=(again, done))
        return head

    def _add(self, screen: Screen) -> int:
        self.screens.append(screen)
        return len(self.screens) - 1

    def _word(self, key: str, **slots: object) -> RichText:
        return self.phrases.rich_word(key, **slots).capitalised()

    def _keys(self, *texts: RichText) -> tuple[RichText, ...]:
        """How to read a number that is still given for each case of some fact."""
        key = number_key(self.phrases, *texts)
        return (RichText.of(key).capitalised(),) if key else ()
