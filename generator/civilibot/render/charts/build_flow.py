"""Turning the tree of a procedure into a flow of boxes."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import groupby
from typing import NamedTuple, assert_never

from civilibot.render.charts.flow import Box, BoxRow, Branch, Flow, Fork, Frame
from civilibot.render.prose.clauses import one_after_another
from civilibot.wording.conditions import with_mark
from civilibot.wording.path import RunPath
from civilibot.wording.phrases import Phrases
from civilibot.wording.spans import RichText, join_texts
from civilibot.wording.tree import (
    Ask,
    Case,
    Instruction,
    Instructions,
    JointTest,
    Pick,
    Query,
    Repeat,
    Say,
    Switch,
    Target,
    Test,
    Written,
    are_plain,
    is_note,
)
from civilibot.wording.values import number_key


class _Way(NamedTuple):
    """What follows one answer, and whether the path went that way."""

    flow: Flow
    lit: bool


def build_flow(
    phrases: Phrases, body: Instructions, pages: Mapping[str, int], path: RunPath
) -> tuple[Flow, Flow]:
    """The flow, and the closing notes, which stand under it with no arrow.

    `pages` says where each chart is printed. What the `path` went through is lit.
    """
    builder = _FlowBuilder(phrases, pages, path)
    remarks: list[Box] = []
    while len(body) > 1 and isinstance(body[-1], Say) and is_note(body[-1]):
        box = builder.plain_box(body[-1])
        remarks.insert(0, Box("remark", box.text + " " + box.leads, box.caption))
        body = body[:-1]
    flow = builder.flow_of(body, last=True) or (builder.nothing_box(),)
    return flow, () if path.entries else tuple(remarks)


def page_reference(phrases: Phrases, page: int, pointer: RichText) -> RichText:
    number = phrases.word("page", number=page).replace(" ", "\xa0")
    return f"\xa0({number}" + pointer + ")"


@dataclass(frozen=True)
class _FlowBuilder:
    """In its methods, `last` says that nothing follows, so that branches end and do not rejoin."""

    phrases: Phrases
    pages: Mapping[str, int]
    path: RunPath

    def flow_of(self, body: Instructions, last: bool) -> Flow:
        items = [item for one in body for item in self._items(one, last and one is body[-1])]
        # Dashes say that nothing happens, so a note on the way to an action goes without them.
        if len(body) > 1 and is_note(body[0]) and isinstance(items[0], Box):
            items[0] = replace(items[0], kind="call")
        return tuple(items)

    def plain_box(self, say: Say) -> Box:
        text = say.text.capitalised() if say.has_own_words else RichText()
        leads = "→\xa0" + self._reference(say.target) if say.target else RichText()
        if not say.has_own_words:
            leads += say.mark
        return Box(say.kind, text, self._key(text), leads, lit=self.path.met(say))

    def nothing_box(self, lit: bool = False) -> Box:
        return Box("note", self.phrases.rich_word("nothing").capitalised(), lit=lit)

    def _items(self, instruction: Instruction, last: bool) -> Flow:
        match instruction:
            case Say():
                return (self.plain_box(instruction),)
            case Ask():
                then = self.flow_of(instruction.then, last)
                otherwise = self.flow_of(instruction.otherwise, last)
                return (self._ask(instruction.test, then, otherwise, last),)
            case Switch():
                return self._switch(instruction, last)
            case Pick():
                return self._pick(instruction, last)
            case Repeat():
                title = self.phrases.rich_word("loop", text=instruction.text).capitalised()
                box = Box("loop", title, self._key(title), lit=self.path.met(instruction))
                return (Frame(box, self.flow_of(instruction.body, True) or (self.nothing_box(),)),)
            case Written():
                return self.flow_of(instruction.inner, last)
            case _:
                assert_never(instruction)

    def _reference(self, target: Target) -> RichText:
        if target.procedure not in self.pages:
            return target.title
        page = self.pages[target.procedure]
        return target.title + page_reference(self.phrases, page, target.pointer)

    def _key(self, *texts: RichText) -> RichText:
        key = number_key(self.phrases, *texts)
        return RichText.of(f"({key})" if key else "")

    def _ask(self, test: Test, then: Flow, otherwise: Flow, last: bool) -> Fork:
        """One question for each part of an `all`, where its "no" is short enough to repeat."""
        boxes = [item for item in otherwise if isinstance(item, Box)]
        is_short = len(otherwise) == len(boxes) < 2
        if isinstance(test, JointTest) and test.kind == "all" and is_short and not test.asked_whole:
            parts = [*test.parts[:-1], with_mark(self.phrases, test.parts[-1], test.mark)]
            for part in reversed(parts):
                failed = self.path.failed(part)
                repeated = tuple(replace(box, lit=failed) for box in boxes)
                held = _Way(then, self.path.held(part))
                fork = self._fork(part.query, held, _Way(repeated, failed), last)
                then = (fork,)
            return fork
        held = _Way(then, self.path.held(test))
        return self._fork(test.query, held, _Way(otherwise, self.path.failed(test)), last)

    def _fork(self, query: Query, held: _Way, failed: _Way, last: bool) -> Fork:
        yes, no = (failed, held) if query.opposite else (held, failed)
        text = query.text.capitalised()
        question = Box("question", text, self._key(text), lit=yes.lit or no.lit)
        return Fork(question, self._branch("yes", yes, last), self._branch("no", no, last))

    def _branch(self, answer: str, way: _Way, last: bool) -> Branch:
        flow = (self.nothing_box(way.lit),) if last and not way.flow else way.flow
        return Branch(self.phrases.word(answer), flow, way.lit)

    def _pick(self, pick: Pick, last: bool) -> Flow:
        rows = tuple(
            BoxRow(
                RichText.of(str(number) if len(pick.criteria) > 1 else ""),
                criterion.text.capitalised(),
                self.path.ruled_out_some(pick, criterion),
            )
            for number, criterion in enumerate(pick.criteria, 1)
        )
        found = self.path.found_candidate(pick)
        heading = self.phrases.rich_word("pick", what=pick.what).capitalised()
        priorities = Box("list", heading, self._key(*(r.text for r in rows)), rows=rows, lit=found)
        then = (priorities, *self.flow_of(pick.then, last))
        if not pick.query:
            return then
        otherwise = _Way(self.flow_of(pick.otherwise, last), self.path.found_none(pick))
        return (self._fork(pick.query, _Way(then, found), otherwise, last),)

    def _switch(self, switch: Switch, last: bool) -> Flow:
        heading = switch.heading.capitalised()
        lit = self.path.met(switch)
        results = [*(case.then for case in switch.cases), switch.otherwise or ()]
        if switch.kind != "first" and all(map(are_plain, results)):
            return (Box("table", heading, rows=self._table_rows(switch), lit=lit),)
        if switch.kind == "every":
            questions = self._each_in_turn(switch, last)
        else:
            questions = self._first_that_applies(switch, switch.cases, last)
        if not (heading and switch.headed):
            return questions
        return (Box("action" if switch.kind == "roll" else "note", heading, lit=lit), *questions)

    def _table_rows(self, switch: Switch) -> tuple[BoxRow, ...]:
        rows = []
        for case in switch.cases:
            label = case.label or self.phrases.rich_word("always")
            rows.append(BoxRow(label, self._result(case.then), self.path.took(switch, case)))
        if switch.otherwise is not None:
            label = self.phrases.rich_word("any_other")
            rows.append(BoxRow(label, self._result(switch.otherwise), self.path.took(switch, None)))
        if switch.kind != "every":
            rows = [_shared_row(list(run)) for _, run in groupby(rows, lambda r: r.text.merged())]
        return tuple(BoxRow(r.label.capitalised(), r.text.capitalised(), r.lit) for r in rows)

    def _result(self, body: Instructions) -> RichText:
        """A row's plain steps, on one line."""
        says = [say for say in body if isinstance(say, Say)]
        texts = []
        for say in says:
            if say.target is None:
                texts.append(say.text)
            elif say.has_own_words:
                texts.append(say.text + " →\xa0" + self._reference(say.target))
            else:
                texts.append(self._reference(say.target) + say.mark)
        if says and not any(say.has_own_words for say in says):
            return join_texts(" →\xa0", texts)
        return one_after_another(self.phrases, texts or [self.phrases.rich_word("nothing")])

    def _first_that_applies(self, switch: Switch, cases: Sequence[Case], last: bool) -> Flow:
        """A chain of questions. With no `otherwise`, the last row is what remains."""
        if not cases:
            return self.flow_of(switch.otherwise or (), last)
        case, *later = cases
        then = self.flow_of(case.then, last)
        took = self.path.took(switch, case)
        label = case.label if switch.headed else case.full_label
        if not later and switch.otherwise is None:
            return self._last_case(label, case, then, took)
        others = self._first_that_applies(switch, later, last)
        if case.test:
            return (self._ask(case.test, then, others, last),)
        took_later = any(self.path.took(switch, other) for other in (*later, None))
        query = Query(text=self.phrases.rich_word("question", text=label))
        return (self._fork(query, _Way(then, took), _Way(others, took_later), last),)

    def _last_case(self, label: RichText, case: Case, then: Flow, took: bool) -> Flow:
        """The row that remains needs no question. Its label opens its first box, if it can."""
        if not then:
            text = self.phrases.rich_word("colon", first=label, second=self.phrases.word("nothing"))
            return (Box("note", text.capitalised(), lit=took),)
        first, box = case.then[0], then[0]
        if isinstance(first, Say) and isinstance(box, Box):
            text = self.phrases.rich_word("colon", first=label, second=first.text)
            leads = box.leads if first.has_own_words else box.leads.without_marks()
            return (replace(box, text=text.capitalised(), leads=leads), *then[1:])
        return (Box("call", label.capitalised(), lit=took), *then)

    def _each_in_turn(self, switch: Switch, last: bool) -> Flow:
        flow: Flow = ()
        for case in switch.cases:
            is_last = last and case is switch.cases[-1]
            then = self.flow_of(case.then, is_last)
            if case.test:
                flow += (self._ask(case.test, then, (), is_last),)
            elif case.label:
                flow += self._last_case(case.label, case, then, self.path.took(switch, case))
            else:
                flow += then
        return flow


def _shared_row(rows: Sequence[BoxRow]) -> BoxRow:
    """Neighbouring rows that read the same, as one."""
    text = rows[0].text
    for row in rows[1:]:
        text += row.text.without_words().without_pointers()
    label = join_texts(", ", (row.label for row in rows))
    return BoxRow(label, text, any(row.lit for row in rows))
