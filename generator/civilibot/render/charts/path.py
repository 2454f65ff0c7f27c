"""What a run went through in one procedure, for drawing it on the chart."""

from dataclasses import dataclass
from typing import Any

from civilibot.engine.trace import Trace
from civilibot.rules.model import (
    Choice,
    Clause,
    Condition,
    Node,
)


@dataclass(frozen=True)
class Path:
    entries: Trace = ()

    def seen(self, node: Node, kind: str) -> list[Any]:
        return [e.value for e in self.entries if e.node is node and e.kind == kind]

    def met(self, node: Node) -> bool:
        return any(entry.node is node for entry in self.entries)

    def cut(self, criterion: Node, choice: Choice) -> bool:
        """Whether a priority removed a candidate on the path."""
        node, kind = (choice, "chose") if criterion is choice.tie else (criterion, "narrowed")
        return any(e.node is node and e.kind == kind and e.removed for e in self.entries)

    def answers(self, condition: Condition) -> tuple[bool, bool]:
        """Whether the path answered yes, and whether it answered no."""
        if isinstance(condition, Clause):
            given = self.seen(condition, "asked")
            return True in given, False in given
        parts = [self.answers(part) for part in condition.parts]
        if condition.kind == "all":
            return parts[-1][0], any(no for _, no in parts)
        return any(yes for yes, _ in parts), parts[-1][1]
