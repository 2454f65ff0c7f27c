"""A trace in the player's language."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any, Literal

from civilibot.engine.phrases import Phrases, capital
from civilibot.engine.trace import Trace, TraceEntry
from civilibot.rules.markup import find_placeholders, without_bold
from civilibot.rules.model import Action, Call, Choice, Note, Priority, Table
from civilibot.rules.types import ListOf, Type

_DEEPEST_INDENT = 12


@dataclass(frozen=True)
class Told:
    """One line of a trace: a step's words, then what came of it."""

    depth: int
    kind: Literal["title", "question", "choice", "criterion", "action", "note"]
    text: str
    result: str
    entry: TraceEntry

    def __str__(self) -> str:
        indent = "  " * min(self.depth, _DEEPEST_INDENT)
        return f"{indent}{self.text}{' → ' if self.result else ''}{self.result}"


def narrate(trace: Trace, phrases: Phrases) -> list[Told]:
    narrator = _Narrator(phrases)
    return [
        Told(entry.depth + deeper, kind, capital(without_bold(text)), without_bold(result), entry)
        for entry in trace
        for deeper, kind, text, result in narrator.tell(entry)
    ]


_Line = tuple[int, Any, str, str]


class _Narrator:
    def __init__(self, phrases: Phrases) -> None:
        self.phrases = phrases
        self.kinds: dict[str, Type | None] = {}
        self.choice: Choice | None = None

    def tell(self, entry: TraceEntry) -> Iterator[_Line]:
        phrases, node = self.phrases, entry.node
        named = {
            n: phrases.label(v, self.kinds[n]) for n, v in entry.names.items() if n in self.kinds
        }
        text = phrases.say(node, named)
        match entry.kind:
            case "entered":
                yield 0, "title", phrases.text(node.text), ""
            case "asked":
                yield 0, "question", phrases.word("question", text=text), phrases.label(entry.value)
            case "read" if isinstance(node, Table):
                shown = phrases.label(entry.value, node.subject.type if node.subject else None)
                yield 0, "question", phrases.heading(node, named), shown
            case "offered" | "narrowed" | "chose":
                yield from self._choice(entry, text)
            case "looped" if entry.value:
                yield 0, "question", text, ""
            case "did" if isinstance(node, Note):
                yield 0, "note", f"{text} → {phrases.title(node.see)}" if node.see else text, ""
            case "did" if isinstance(node, Action):
                pointer = f" (→ {phrases.title(node.see)})" if node.see else ""
                yield 0, "action", text + pointer, self._particulars(node, entry, text)
            case "did" if node.text:
                yield 0, "note" if isinstance(node, Call) else "action", text, ""

    def _particulars(self, action: Action, entry: TraceEntry, said: str) -> str:
        """What the event holds and the wording does not say: how many, or which."""
        wording = action.text[self.phrases.lang]
        if any(found.name in entry.names for found in find_placeholders(wording)):
            return ""
        shape = "".join(re.escape(p) if isinstance(p, str) else "(.*)" for p in action.event)
        values = re.fullmatch(shape, entry.value, re.DOTALL)
        kinds = [part.type for part in action.event if not isinstance(part, str)]
        labels = map(self.phrases.label, values.groups() if values else (), kinds)
        return ", ".join(one for one in labels if one not in without_bold(said).split())

    def _choice(self, entry: TraceEntry, text: str) -> Iterator[_Line]:
        phrases = self.phrases
        if isinstance(entry.node, Choice):
            self.choice = entry.node
        assert self.choice is not None
        source = self.choice.source.type
        kind = self.kinds[self.choice.name] = source.item if isinstance(source, ListOf) else None
        if entry.kind == "offered":
            listed = phrases.label(entry.value, kind) or phrases.word("no_candidate")
            yield 0, "choice", phrases.word("pick", what=text), listed
        elif entry.kind == "narrowed":
            node = entry.node
            mark = f"{self.choice.prefer.index(node) + 1}." if isinstance(node, Priority) else "•"
            removed = phrases.label(entry.removed, kind)
            result = phrases.word("removes", who=removed) if removed else phrases.word("keeps_all")
            yield 1, "criterion", f"{mark} {capital(text)}", result
        elif entry.removed and self.choice.tie:
            yield 1, "criterion", phrases.say(self.choice.tie), phrases.label(entry.value, kind)
