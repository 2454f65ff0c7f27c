"""A run's trace in the player's language, one line for each thing that it did."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import pairwise
from typing import Literal, TypeAlias, assert_never

from civilibot.engine.trace import Trace, TraceEntry
from civilibot.rules.markup import find_placeholders
from civilibot.rules.model import (
    Action,
    AnyNode,
    Call,
    Choice,
    Clause,
    Column,
    Group,
    Loop,
    Note,
    Priority,
    Procedure,
    Question,
    Row,
    Table,
    Tie,
    Update,
    Value,
)
from civilibot.rules.types import ListOf, Type
from civilibot.rules.walk import walk
from civilibot.wording.choices import word_criterion
from civilibot.wording.conditions import word_condition
from civilibot.wording.lines import Wording
from civilibot.wording.phrases import Phrases
from civilibot.wording.spans import RichText, capital
from civilibot.wording.steps import word_plain_step
from civilibot.wording.tables import table_heading

_DEEPEST_INDENT = 12

TraceLineKind: TypeAlias = Literal["title", "question", "choice", "criterion", "action", "note"]


@dataclass(frozen=True)
class TraceLine:
    """A step's words, then what came of it.

    `deed` is set where the step gave an event: its words alone, as they stand inside a sentence.
    """

    depth: int
    kind: TraceLineKind
    text: str
    result: str
    entry: TraceEntry
    deed: str = ""

    def __str__(self) -> str:
        indent = "  " * min(self.depth, _DEEPEST_INDENT)
        return f"{indent}{self.text} → {self.result}" if self.result else indent + self.text


def narrate(trace: Trace, phrases: Phrases) -> list[TraceLine]:
    narrator = _Narrator(phrases)
    lines: list[TraceLine] = []
    for entry, following in pairwise((*trace, None)):
        assert entry is not None
        # Conditions that are asked at once make one line, which the last one asked settles.
        group = narrator.asked_whole.get(entry.node)
        if group and following and narrator.asked_whole.get(following.node) is group:
            continue
        lines += narrator.tell(entry)
    return lines


class _Narrator:
    """Remembers the choices met so far, since later entries name their candidates."""

    def __init__(self, phrases: Phrases) -> None:
        self.phrases = phrases
        self.candidate_types: dict[str, Type | None] = {}
        self.choice: Choice | None = None
        self.asked_whole: dict[AnyNode, Group] = {}

    def tell(self, entry: TraceEntry) -> Iterator[TraceLine]:
        node = entry.node
        wording = self._wording_at(entry)
        match node:
            case Procedure():
                self._note_groups(node)
                yield _line(entry, "title", self.phrases.title(node.id))
            case Clause() if entry.kind == "asked":
                query = word_condition(wording, self.asked_whole.get(node, node)).query
                answer = self.phrases.label(entry.value != query.opposite)
                yield _line(entry, "question", query.text, answer)
            case Clause() | Priority():
                yield self._criterion_line(entry, node, wording)
            case Table():
                if entry.kind == "read":
                    subject_type = node.subject.type if node.subject else None
                    reading = self.phrases.label(entry.value, subject_type)
                    yield _line(entry, "question", table_heading(wording, node), reading)
            case Choice():
                yield from self._choice_lines(entry, node, wording)
            case Loop():
                if entry.value:
                    yield _line(entry, "question", wording.words(node))
            case Action() | Update() | Call() | Note():
                if node.text:
                    yield self._plain_line(entry, node, wording)
            case Question() | Group() | Row() | Tie() | Value() | Column():
                pass  # Their parts tell of them, or they are never run.
            case _:
                assert_never(node)

    def _note_groups(self, procedure: Procedure) -> None:
        """For each condition under a question for several, the outermost such group."""
        for group in walk(procedure):
            if isinstance(group, Group) and group.question:
                for part in walk(*group.parts):
                    self.asked_whole.setdefault(part, group)

    def _wording_at(self, entry: TraceEntry) -> Wording:
        candidates = {
            name: self.phrases.rich_label(candidate, self.candidate_types[name])
            for name, candidate in entry.names.items()
            if name in self.candidate_types
        }
        return Wording(self.phrases, candidates=candidates)

    def _plain_line(
        self, entry: TraceEntry, step: Action | Update | Call | Note, wording: Wording
    ) -> TraceLine:
        say = word_plain_step(wording, step)
        text = str(say.words)
        if say.target and say.kind == "note":
            text += f" → {say.target.title}"
        elif say.target and say.kind == "action":
            text += f" (→ {say.target.title})"
        line = _line(entry, "action" if say.kind == "action" else "note", text)
        if not isinstance(step, Action):
            return line
        return replace(line, result=self._particulars(step, entry, text), deed=str(say.words))

    def _particulars(self, action: Action, entry: TraceEntry, text: str) -> str:
        """What the event holds and the wording does not say: how many, or which."""
        placeholders = find_placeholders(action.text[self.phrases.lang])
        if any(placeholder.name in entry.names for placeholder in placeholders):
            return ""
        pattern = "".join(re.escape(p) if isinstance(p, str) else "(.*)" for p in action.event)
        match = re.fullmatch(pattern, entry.value, re.DOTALL)
        types = [part.type for part in action.event if not isinstance(part, str)]
        labels = map(self.phrases.label, match.groups() if match else (), types)
        return ", ".join(label for label in labels if label not in text.split())

    def _choice_lines(
        self, entry: TraceEntry, choice: Choice, wording: Wording
    ) -> Iterator[TraceLine]:
        phrases = self.phrases
        source_type = choice.source.type
        item_type = source_type.item if isinstance(source_type, ListOf) else None
        self.choice = choice
        self.candidate_types[choice.name] = item_type
        label = phrases.label(entry.value, item_type)
        if entry.kind == "offered":
            text = phrases.word("pick", what=wording.words(choice))
            yield _line(entry, "choice", text, label or phrases.word("no_candidate"))
        elif entry.removed and choice.tie:
            yield _line(entry, "criterion", word_criterion(wording, choice.tie).text, label)

    def _criterion_line(
        self, entry: TraceEntry, criterion: Clause | Priority, wording: Wording
    ) -> TraceLine:
        assert self.choice is not None
        phrases = self.phrases
        bullet = "•"
        if isinstance(criterion, Priority):
            bullet = f"{self.choice.prefer.index(criterion) + 1}."
        removed = phrases.label(entry.removed, self.candidate_types[self.choice.name])
        result = phrases.word("removes", who=removed) if removed else phrases.word("keeps_all")
        text = f"{bullet} {wording.words(criterion).capitalised()}"
        return _line(entry, "criterion", text, result)


def _line(
    entry: TraceEntry, kind: TraceLineKind, text: RichText | str, result: str = ""
) -> TraceLine:
    depth = entry.depth + 1 if kind == "criterion" else entry.depth
    return TraceLine(depth, kind, capital(str(text)), result, entry)
