"""A procedure as text: its steps joined into sentences, its priorities kept as lists."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from itertools import groupby
from typing import Literal

from civilibot.engine.phrases import capital
from civilibot.render import rich
from civilibot.render.voice import Voice, is_simple, leads_to, printed
from civilibot.rules.model import (
    Call,
    Choice,
    Group,
    Loop,
    Note,
    Question,
    Row,
    Step,
    Steps,
    Table,
)

Lead = Callable[[str], str] | None
"""Puts words before the first sentence of some steps: "Otherwise, ..."."""


@dataclass(frozen=True)
class Line:
    """A paragraph or a list item, as rich text. A `lead` paragraph opens a numbered list."""

    text: str
    kind: Literal["text", "lead", "numbered", "bullet"] = "text"
    depth: int = 0


def outline(steps: Steps, voice: Voice) -> list[Line]:
    return _Writer(voice).steps(steps)


@dataclass(frozen=True)
class _Writer:
    """`followed` says that more rules come after these steps, so their end must show."""

    voice: Voice
    followed: bool = False

    def word(self, key: str, **slots: object) -> str:
        return self.voice.phrases.word(key, **slots)

    def steps(self, steps: Steps, lead: Lead = None) -> list[Line]:
        runs = _runs(steps)
        if not runs:
            return [Line(_sentence(self.word("nothing"), lead))]
        lines: list[Line] = []
        for index, run in enumerate(runs):
            later = any(not isinstance(step, Note) for rest in runs[index + 1 :] for step in rest)
            writer = replace(self, followed=self.followed or later)
            lines += writer.run(run, None if lines else lead)
        return lines

    def run(self, run: Steps, lead: Lead) -> list[Line]:
        match run[0]:
            case Question() as question:
                return self.question(question, lead)
            case Table() as table:
                return self.table(table, lead)
            case Choice() as choice:
                return self.choice(choice, lead)
            case Loop() as loop:
                return self.branch(self.voice.say(loop), loop.steps, lead, "comma")
        first, *others = self.clauses(run)
        return [Line(" ".join([_sentence(first, lead), *map(_sentence, others)]))]

    def clauses(self, run: Steps, beside: str = "") -> Iterator[str]:
        """Actions that follow one another make one clause, and each note its own."""
        for is_note, steps in groupby(printed(run), lambda step: isinstance(step, Note)):
            parts = [self.simple(step, beside) for step in steps]
            yield from parts if is_note else [self.voice.in_turn(parts)]

    def simple(self, step: Step, beside: str = "") -> str:
        text, target = self.voice.say(step), leads_to(step)
        if isinstance(step, Call) and not step.text:
            text = rich.bold(text)
        if target is None:
            return text
        if isinstance(step, Call) and self.voice.mentions(f"{text} {beside}", target):
            return text + rich.pointer(target)
        pointer = f"→\xa0{self.voice.phrases.title(target)}{rich.pointer(target)}"
        return f"{text} {pointer}" if isinstance(step, Note) else f"{text} ({pointer})"

    def question(self, question: Question, lead: Lead) -> list[Line]:
        condition, then = question.condition, printed(question.then)
        if not then:
            asked = self.voice.condition(condition)
            opening = _then(lead, lambda text: self.word("if_not", first=asked, second=text))
            return self.nested(question.otherwise, opening)
        if isinstance(condition, Group) and len(then) == 1 and is_simple(*then):
            lines = self.provided(condition, then[0], lead)
        else:
            writer = replace(self, followed=self.followed or bool(printed(question.otherwise)))
            lines = writer.branch(self.voice.condition(condition), then, lead, "if")
        return self.with_otherwise(lines, question.otherwise, "otherwise", is_simple(*then))

    def provided(self, group: Group, step: Step, lead: Lead) -> list[Line]:
        """An action, then its conditions as a list."""
        opening = self.word("provided", text=self.simple(step) + self.voice.mark(group))
        first, *others = map(self.voice.condition, group.parts)
        link = "and_item" if group.kind == "all" else "or_item"
        items = [first, *(self.word(link, text=text) for text in others)]
        return [Line(_sentence(opening, lead)), *(Line(text, "bullet") for text in items)]

    def branch(self, when: str, steps: Steps, lead: Lead, link: str) -> list[Line]:
        """Steps under a condition, a label or a loop. `link` is the word that joins the two."""
        steps = printed(steps)
        # Run on, an inner "otherwise" could be taken for the outer one.
        forks = any(isinstance(s, Question | Table) or getattr(s, "otherwise", ()) for s in steps)
        if forks or len(_runs(steps)) > 1:
            opening = self.word("if_only", text=when) if link == "if" else when
            return self.apart(lead(opening) if lead else opening, steps)
        return self.steps(steps, _then(lead, lambda t: self.word(link, first=when, second=t)))

    def nested(self, steps: Steps, lead: Callable[[str], str]) -> list[Line]:
        """Steps after "otherwise". Only one run may go on from there, or its reach is unclear."""
        if len(_runs(steps)) > 1:
            return self.apart(lead("").rstrip(", \xa0:"), steps)
        return self.steps(steps, lead)

    def apart(self, opening: str, steps: Steps) -> list[Line]:
        heading = self.word("colon", first=opening, second="").rstrip()
        return [Line(_sentence(heading)), *_deeper(replace(self, followed=False).steps(steps))]

    def with_otherwise(self, lines: list[Line], steps: Steps, word: str, near: bool) -> list[Line]:
        if not printed(steps):
            return lines
        others = self.nested(steps, lambda text: self.word(word, text=text))
        if near and len(lines) == len(others) == 1 and not isinstance(printed(steps)[0], Question):
            return [Line(f"{lines[0].text} {others[0].text}")]
        return lines + others

    def choice(self, choice: Choice, lead: Lead) -> list[Line]:
        rest, wanted = printed(choice.then), self.voice.wanted(choice)
        folded = bool(rest) and is_simple(rest[0]) and self.voice.names(rest[0], choice)
        if folded:
            opening = _Writer(self.voice.after(choice, wanted)).simple(rest[0])
            rest = rest[1:]
        else:
            opening = self.word("pick", what=wanted)
        lines = self.priorities(choice, opening, lead)
        if rest:
            acts = folded and is_simple(rest[0]) and not isinstance(rest[0], Note)
            link = (lambda text: self.word("afterwards", text=text)) if acts else None
            later = replace(self, voice=self.voice.after(choice)).steps(rest, link)
            adrift = lead and not all(self.speaks_of(step, choice) for step in rest)
            inset = adrift or self.followed or printed(choice.otherwise)
            lines += _deeper(later) if inset else later
        return self.with_otherwise(lines, choice.otherwise, "failing_that", near=False)

    def speaks_of(self, step: Step, choice: Choice) -> bool:
        """Whether a step opens on the candidate, so that it cannot be read without the choice."""
        return self.voice.names(step.condition if isinstance(step, Question) else step, choice)

    def priorities(self, choice: Choice, opening: str, lead: Lead) -> list[Line]:
        items = [self.voice.say(node) for node in (*choice.prefer, choice.tie) if node]
        if len(choice.prefer) > 1:
            numbered = [Line(capital(text), "numbered") for text in items]
            return [Line(_sentence(opening, lead), "lead"), *numbered]
        if items:
            bare_draw = not choice.prefer and choice.tie and choice.tie.kind == "random"
            link = "comma" if bare_draw else "brackets" if lead else "colon"
            opening = self.word(
                link, first=opening, second=self.voice.phrases.joined("then", items)
            )
        return [Line(_sentence(opening, lead))]

    def table(self, table: Table, lead: Lead) -> list[Line]:
        headed = bool(table.text or table.die or table.every or lead or self.voice.mark(table))
        heading = self.voice.heading(table) if headed else ""
        writer = replace(self, followed=True)
        if table.every:
            lines = [line for row in table.rows for line in writer.every_row(table, row)]
        elif table.subject or table.die:
            lines = writer.labelled_rows(table, alone=not heading)
        else:
            lines = writer.cases(table, None if heading else lead)
        if not heading:
            return lines
        opening = _sentence(self.word("colon", first=heading, second="").rstrip(), lead)
        return [Line(opening), *(lines if table.every else _deeper(lines))]

    def every_row(self, table: Table, row: Row) -> list[Line]:
        if when := self.voice.row(table, row):
            return _bulleted(self.branch(when, row.then, None, "if"))
        return [line for run in _runs(row.then) for line in _bulleted(self.steps(run))]

    def cases(self, table: Table, lead: Lead) -> list[Line]:
        lines = []
        for row in table.rows:
            lines += self.branch(self.voice.row(table, row), row.then, lead, "if")
            lead = lambda text: self.word("otherwise", text=text)  # noqa: E731
        return self.with_otherwise(lines, table.otherwise or (), "otherwise", near=False)

    def labelled_rows(self, table: Table, alone: bool) -> list[Line]:
        """Neighbouring rows that read the same share a line."""
        lines = []
        for said, same in groupby(table.rows, lambda row: self.result(table, row)):
            rows = list(same)
            if isinstance(said, Row):
                link = "if" if said.condition else "colon"
                lines += self.branch(self.label(table, said, alone), said.then, None, link)
                continue
            labels = [self.label(table, row, alone and row is rows[0]) for row in rows]
            results = [self.flat(row.then, label) for row, label in zip(rows, labels, strict=True)]
            if len(rows) > 1:
                labels = [one + rich.tags(text) for one, text in zip(labels, results, strict=True)]
                results = [rich.TAG.sub("", results[0])]
            lines.append(
                Line(_sentence(self.word("colon", first=", ".join(labels), second=results[0])))
            )
        if printed(table.otherwise or ()):
            lines += self.branch(
                rich.bold(self.word("any_other")), table.otherwise or (), None, "colon"
            )
        return lines

    def label(self, table: Table, row: Row, alone: bool) -> str:
        text = self.voice.row(table, row, alone)
        return text if row.condition else rich.bold(text)

    def result(self, table: Table, row: Row) -> str | Row:
        """What a row reads like; the row itself if it is more than a clause."""
        if row.condition or not is_simple(*row.then):
            return row
        return rich.plain(self.flat(row.then, self.voice.row(table, row)))

    def flat(self, steps: Steps, beside: str) -> str:
        first, *others = [*self.clauses(steps, beside)] or [self.word("nothing")]
        return ". ".join([first, *map(capital, others)])


def _runs(steps: Steps) -> list[Steps]:
    """Simple steps in a row, or one that is not. Each run starts a paragraph."""
    return [tuple(run) for _, run in groupby(printed(steps), lambda step: is_simple(step) or step)]


def _bulleted(lines: list[Line]) -> list[Line]:
    first, *others = lines
    inset = all(line.depth for line in others)
    return [Line(first.text, "bullet"), *(others if inset else _deeper(others))]


def _then(lead: Lead, inner: Callable[[str], str]) -> Callable[[str], str]:
    return lambda text: lead(inner(text)) if lead else inner(text)


def _sentence(text: str, lead: Lead = None) -> str:
    text = capital(lead(text) if lead else text)
    return text if rich.plain(text).endswith(tuple(".:!?…")) else f"{text}."


def _deeper(lines: list[Line]) -> list[Line]:
    return [replace(line, depth=line.depth + 1) for line in lines]
