"""A step in the words of the card. No other part of a comparison words a step by itself."""

from dataclasses import dataclass, replace
from typing import assert_never

from civilibot.engine.phrases import Phrases, capital
from civilibot.engine.switch import apply_rulings
from civilibot.publish.diff.plain_text import INDENT, to_plain_line
from civilibot.render.outline import outline
from civilibot.render.voice import Voice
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
    Step,
    Table,
    Tie,
    Update,
    Value,
)
from civilibot.rules.types import field_at
from civilibot.rules.walk import child_lists, rewrite_nodes


@dataclass(frozen=True)
class StepWording:
    """Words the nodes at one place of a procedure, where it knows the candidates chosen so far."""

    voice: Voice

    @classmethod
    def start(cls, phrases: Phrases) -> "StepWording":
        return cls(Voice(phrases))

    @property
    def phrases(self) -> Phrases:
        return self.voice.phrases

    def enter_choice(self, choice: Choice) -> "StepWording":
        return StepWording(self.voice.after(choice))

    def list_template_parts(self, node: AnyNode) -> list[str]:
        """A node's wording as typed, and the words for each candidate that it names."""
        wording = to_plain_line(node.text.get(self.phrases.lang, ""))
        names = [placeholder.name for placeholder in find_placeholders(wording)]
        return [wording, *(self.voice.chosen.get(name, "") for name in names)]

    def word_node(self, node: AnyNode, parent: AnyNode) -> str:
        """One line for the node itself, without the steps inside it."""
        return capital(to_plain_line(self._word_as_rich_text(node, parent)))

    def word_with_contents(self, node: AnyNode, parent: AnyNode) -> tuple[str, ...]:
        """The lines of a step or a row with all that it holds. Nothing if it can hold no step."""
        if isinstance(node, Row) and isinstance(parent, Table):
            row = replace(node, only={})
            table_of_one_row = replace(parent, rows=(row,), otherwise=None, only=node.only)
            return self.word_as_on_card(table_of_one_row)
        if isinstance(node, Step) and child_lists(node):
            return self.word_as_on_card(node)
        return ()

    def word_as_on_card(self, node: Step | Procedure) -> tuple[str, ...]:
        """The lines that the card would print, under the options that the node needs."""
        options = apply_rulings(self.phrases.book, node.only).options.items()
        node = rewrite_nodes(node, lambda inner: [inner] if inner.only.items() <= options else [])
        steps = node.steps if isinstance(node, Procedure) else (node,)
        lines = []
        number = 0
        for line in outline(steps, self.voice):
            number = number + 1 if line.kind == "numbered" else 0
            marker = ""
            if line.kind == "numbered":
                marker = f"{number}.\xa0"
            elif line.kind == "bullet":
                marker = "•\xa0"
            lines.append(INDENT * line.depth + marker + to_plain_line(line.text))
        return tuple(lines)

    def _word_as_rich_text(self, node: AnyNode, parent: AnyNode) -> str:
        voice = self.voice
        phrases = self.phrases
        match node:
            case Question():
                return voice.condition(node.condition)
            case Clause() | Group():
                return voice.condition(node)
            case Row():
                assert isinstance(parent, Table)
                return voice.row(parent, node, alone=True) or phrases.word("always")
            case Table():
                return voice.heading(node) or phrases.word("change_cases")
            case Choice():
                return phrases.word("pick", what=voice.say(node))
            case Update():
                return voice.say(node) if node.text else self._word_silent_update(node)
            case Action() | Note():
                pointer = f" (→\xa0{phrases.title(node.see)})" if node.see else ""
                return voice.say(node) + pointer
            case Call() | Loop() | Priority() | Tie() | Procedure() | Value() | Column():
                return voice.say(node)
            case _:
                assert_never(node)

    def _word_silent_update(self, update: Update) -> str:
        """An update with no wording is not on the card, so it goes by the fact that it changes."""
        fact = field_at(self.phrases.book.facts, update.target)
        label = self.phrases.text(fact.text) if fact else ""
        return self.phrases.word("change_update", fact=label or update.target)
