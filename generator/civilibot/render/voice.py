"""The words of single steps, with their marks. The text and the charts both speak through it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace

from civilibot.engine.phrases import Phrases
from civilibot.render import rich
from civilibot.rules import markup
from civilibot.rules.model import (
    Action,
    Call,
    Choice,
    Clause,
    Condition,
    Node,
    Note,
    Row,
    Step,
    Steps,
    Table,
    Update,
)
from civilibot.rules.types import Boolean, Number


def printed(steps: Steps) -> Steps:
    """The steps, less those that only keep the books."""
    return tuple(step for step in steps if step.text or not isinstance(step, Update))


def is_simple(*steps: Step) -> bool:
    """Whether these steps neither branch nor repeat."""
    return all(isinstance(step, Action | Call | Update | Note) for step in steps)


def leads_to(step: Node) -> str | None:
    """The procedure that a step calls or points to."""
    return step.procedure if isinstance(step, Call) else getattr(step, "see", None)


@dataclass(frozen=True)
class Voice:
    """`chosen` has the words for the candidates picked so far. `every_ruling` marks minor ones."""

    phrases: Phrases
    every_ruling: bool = False
    chosen: Mapping[str, str] = field(default_factory=dict)

    def after(self, choice: Choice, words: str | None = None) -> "Voice":
        named = self.phrases.text(choice.chosen) if words is None else words
        return replace(self, chosen={**self.chosen, choice.name: named})

    def mark(self, node: Node) -> str:
        rulings = self.phrases.book.rulings
        return rich.mark(n for n in node.rulings if self.every_ruling or rulings[n].major)

    def say(self, node: Node) -> str:
        return self.phrases.say(node, self.chosen) + self.mark(node)

    def condition(self, condition: Condition) -> str:
        if isinstance(condition, Clause):
            return self.say(condition)
        parts = [
            self.say(part) if isinstance(part, Clause) else f"({self.condition(part)})"
            for part in condition.parts
        ]
        word = "and" if condition.kind == "all" else "or_else"
        return self.phrases.joined(word, parts) + self.mark(condition)

    def in_turn(self, parts: Sequence[str]) -> str:
        """Things done one after another: "a, b, then c"."""
        *first, last = parts
        return (
            self.phrases.word("then", first=self.phrases.joined("comma", first), second=last)
            if first
            else last
        )

    def wanted(self, choice: Choice) -> str:
        """What a choice looks for: "a space in reach and valid for its footprint"."""
        musts = [self.say(clause) for clause in choice.must]
        return " ".join([self.say(choice), *([self.phrases.joined("and", musts)] if musts else [])])

    def heading(self, table: Table) -> str:
        heading = self.phrases.heading(table, self.chosen)
        return heading and heading + self.mark(table)

    def row(self, table: Table, row: Row, alone: bool = False) -> str:
        """When a row applies. Read `alone`, a bare number takes the table's heading: "epoch II"."""
        if row.condition:
            return self.condition(row.condition)
        label = self.phrases.row(table, row, self.chosen)
        if alone and not row.text and row.values:
            kind = table.subject.type if table.subject else None
            if isinstance(kind, Number | Boolean):
                label = f"{self.phrases.heading(table, self.chosen)} {label}"
        return label + self.mark(row)

    def names(self, step: Node, choice: Choice) -> bool:
        """Whether a step's wording has a place for the candidate."""
        wording = step.text.get(self.phrases.lang, "")
        return any(found.name == choice.name for found in markup.find_placeholders(wording))

    def mentions(self, text: str, procedure: str) -> bool:
        return self.phrases.title(procedure).casefold() in rich.plain(text).casefold()
