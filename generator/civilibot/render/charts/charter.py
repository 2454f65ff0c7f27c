"""Turning the steps of a procedure into a flow."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from itertools import groupby

from civilibot.engine.phrases import capital
from civilibot.render import rich
from civilibot.render.charts.flow import Box, Branch, Flow, Fork, Frame, Kind
from civilibot.render.charts.path import Path
from civilibot.render.voice import Voice, is_simple, leads_to, printed
from civilibot.rules.model import (
    Call,
    Choice,
    Condition,
    Group,
    Loop,
    Node,
    Note,
    Question,
    Row,
    Step,
    Steps,
    Table,
)
from civilibot.rules.walk import walk


@dataclass(frozen=True)
class Charter:
    """`pages` says where each chart is printed. What the `path` went through is lit."""

    voice: Voice
    pages: Mapping[str, int] = field(default_factory=dict)
    path: Path = field(default_factory=Path)

    def procedure(self, steps: Steps) -> tuple[Flow, Flow]:
        """The flow, and the closing notes, which stand under it with no arrow."""
        steps, remarks = printed(steps), list[Box]()
        while len(steps) > 1 and isinstance(steps[-1], Note):
            box = self.simple(steps[-1])
            remarks.insert(0, Box("remark", f"{box.text} {box.leads}", box.caption))
            steps = steps[:-1]
        flow = self.flow(steps, last=True) or (self.nothing(False),)
        return flow, tuple(remarks) if not self.path.entries else ()

    def flow(self, steps: Steps, last: bool) -> Flow:
        """`last` says that nothing follows, so that branches end and do not rejoin."""
        steps = printed(steps)
        items = [item for step in steps for item in self.step(step, last and step is steps[-1])]
        # Dashes say that nothing happens, so a note on the way to an action goes without them.
        if len(steps) > 1 and isinstance(steps[0], Note) and isinstance(items[0], Box):
            items[0] = replace(items[0], kind="call")
        return tuple(items)

    def step(self, step: Step, last: bool) -> Flow:
        match step:
            case Question():
                then, otherwise = self.flow(step.then, last), self.flow(step.otherwise, last)
                return (self.asking(step.condition, then, otherwise, last),)
            case Table():
                return self.table(step, last)
            case Choice():
                return self.choice(step, last)
            case Loop():
                title = self.word("loop", text=self.voice.say(step))
                box = Box("loop", capital(title), self.key(step), lit=self.path.met(step))
                return (Frame(box, self.flow(step.steps, True) or (self.nothing(False),)),)
        return (self.simple(step),)

    def word(self, key: str, **slots: object) -> str:
        return self.voice.phrases.word(key, **slots)

    def simple(self, step: Step) -> Box:
        kind: Kind = "note" if isinstance(step, Note) else "action"
        text, target = capital(self.voice.say(step)), leads_to(step)
        if isinstance(step, Call):
            kind, text = "call", text if step.text else ""
        leads = f"→\xa0{self.reference(target)}" if target else ""
        leads += "" if text else self.voice.mark(step)
        return Box(kind, text, self.key(step), leads, lit=self.path.met(step))

    def nothing(self, lit: bool) -> Box:
        return Box("note", capital(self.word("nothing")), lit=lit)

    def reference(self, procedure: str) -> str:
        title = self.voice.phrases.title(procedure)
        if procedure not in self.pages:
            return title
        page = self.word("page", number=self.pages[procedure]).replace(" ", "\xa0")
        return f"{title}\xa0({page}{rich.pointer(procedure)})"

    def key(self, *nodes: Node) -> str:
        """How to read a number that is given for each case."""
        fact = self.voice.phrases.varies_with(*nodes)
        return f"({self.voice.phrases.key_to(fact)})" if fact else ""

    def asking(self, condition: Condition, then: Flow, otherwise: Flow, last: bool) -> Fork:
        """One question for each part of an `all`, where its "no" is short enough to repeat."""
        short = len(otherwise) < 2 and all(isinstance(item, Box) for item in otherwise)
        if isinstance(condition, Group) and condition.kind == "all" and short:
            first, *others = condition.parts
            if others:
                rest = replace(condition, parts=tuple(others))
                then = (self.asking(rest, then, otherwise, last),)
            else:
                first = replace(first, rulings=(*first.rulings, *condition.rulings))
            yes, no = self.path.answers(condition.parts[0])
            otherwise = tuple(replace(box, lit=no) for box in otherwise if isinstance(box, Box))
            condition = first
        else:
            yes, no = self.path.answers(condition)
        caption = self.key(*walk(condition))
        return self.fork(
            self.voice.condition(condition), caption, (then, yes), (otherwise, no), last
        )

    def fork(
        self, text: str, caption: str, yes: tuple[Flow, bool], no: tuple[Flow, bool], last: bool
    ) -> Fork:
        one, other = (
            Branch(self.word(word), flow or ((self.nothing(lit),) if last else ()), lit)
            for word, (flow, lit) in (("yes", yes), ("no", no))
        )
        asked = capital(self.word("question", text=text))
        return Fork(Box("question", asked, caption, lit=one.lit or other.lit), one, other)

    def choice(self, choice: Choice, last: bool) -> Flow:
        chosen = self.path.seen(choice, "chose")
        found, failed = any(one is not None for one in chosen), None in chosen
        asks = bool(choice.must or printed(choice.otherwise))
        ranked = [node for node in (*choice.prefer, choice.tie) if node]
        rows = tuple(
            (
                str(number) if len(ranked) > 1 else "",
                capital(self.voice.say(node)),
                self.path.cut(node, choice),
            )
            for number, node in enumerate(ranked, 1)
        )
        heading = capital(self.word("pick", what=self.voice.say(choice)))
        inner = replace(self, voice=self.voice.after(choice))
        listed = Box("list", heading, self.key(*ranked), rows=rows, lit=found)
        then = (listed, *inner.flow(choice.then, last))
        if not asks:
            return then
        otherwise = self.flow(choice.otherwise, last)
        wanted, caption = self.voice.wanted(choice), self.key(*choice.must)
        return (self.fork(wanted, caption, (then, found), (otherwise, failed), last),)

    def table(self, table: Table, last: bool) -> Flow:
        heading = self.voice.heading(table)
        plain = all(is_simple(*row.then) for row in table.rows) and is_simple(
            *table.otherwise or ()
        )
        if plain and (table.subject or table.die or table.every):
            return (
                Box("table", capital(heading), rows=self.rows(table), lit=self.path.met(table)),
            )
        shown = heading and (table.text or not table.subject)
        title = (
            Box("action" if table.die else "note", capital(heading), lit=self.path.met(table)),
        )
        chain = self.each(table, last) if table.every else self.first(table, table.rows, last)
        return (*title, *chain) if shown else chain

    def rows(self, table: Table) -> tuple[tuple[str, str, bool], ...]:
        took = self.path.seen(table, "took")
        rows = [
            (self.voice.row(table, row) or self.word("always"), self.result(row.then), row in took)
            for row in table.rows
        ]
        if table.otherwise is not None:
            rows.append((self.word("any_other"), self.result(table.otherwise), None in took))
        if not table.every:
            runs = [(result, list(run)) for result, run in groupby(rows, lambda row: row[1])]
            rows = [
                (", ".join(r[0] for r in run), text, any(r[2] for r in run)) for text, run in runs
            ]
        return tuple((capital(label), capital(text), lit) for label, text, lit in rows)

    def result(self, steps: Steps) -> str:
        """A row's steps, on one line."""
        parts = []
        for step in printed(steps):
            text, target = self.voice.say(step), leads_to(step)
            if target and not step.text:
                text = self.reference(target) + self.voice.mark(step)
            elif target:
                text = f"{text} →\xa0{self.reference(target)}"
            parts.append(text)
        if parts and not any(step.text for step in steps):
            return " →\xa0".join(parts)
        return self.voice.in_turn(parts or [self.word("nothing")])

    def first(self, table: Table, rows: tuple[Row, ...], last: bool) -> Flow:
        """A chain of questions. With no `else`, the last row is what remains."""
        if not rows:
            return self.flow(table.otherwise or (), last)
        row, then = rows[0], self.flow(rows[0].then, last)
        took = self.path.seen(table, "took")
        label = self.voice.row(table, row, alone=not table.text)
        if len(rows) == 1 and table.otherwise is None:
            if then and isinstance(then[0], Box) and then[0].kind in ("action", "call"):
                text = self.word("colon", first=label, second=self.voice.say(printed(row.then)[0]))
                return (replace(then[0], text=capital(text)), *then[1:])
            return (Box("note", capital(label), lit=row in took), *then)
        others = self.first(table, rows[1:], last)
        if row.condition:
            return (self.asking(row.condition, then, others, last),)
        later = any(one is None or one in rows[1:] for one in took)
        return (self.fork(label, "", (then, row in took), (others, later), last),)

    def each(self, table: Table, last: bool) -> Flow:
        flow: Flow = ()
        for row in table.rows:
            final = last and row is table.rows[-1]
            then = self.flow(row.then, final)
            flow += (self.asking(row.condition, then, (), final),) if row.condition else then
        return flow
