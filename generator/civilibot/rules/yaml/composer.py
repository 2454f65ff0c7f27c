"""Building a tree from the YAML parser's events, which bounds its depth and size on the way."""

import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import yaml

from civilibot.rules import limits
from civilibot.rules.errors import LimitReached, Place, Problem, Problems, mistake
from civilibot.rules.yaml import traps
from civilibot.rules.yaml.nodes import Entries, Items, Scalar, Tree, is_blank
from civilibot.rules.yaml.quotes import needs_quotes

_COMMENT = re.compile(r"\s+#.*")
_NUMBERED = re.compile(r"\s+#\d.*")


class Allowance:
    """The values that the files of one rule set may still hold."""

    def __init__(self) -> None:
        self.left = limits.VALUES_IN_A_RULE_SET


class Composer:
    def __init__(self, path: Path, text: str, problems: Problems, allowance: Allowance) -> None:
        self.path, self.text, self.problems, self.allowance = path, text, problems, allowance
        self.file, self.lines = str(path), [*text.split("\n"), "", ""]
        loader = getattr(yaml, "CBaseLoader", yaml.BaseLoader)(text)
        self.events: Iterator[Any] = iter(loader.get_event, None)
        self.anchors: dict[str, tuple[Tree, int, int]] = {}
        self.size = self.aliased = self.deepest = 0
        self.most = min(limits.VALUES_IN_A_FILE, allowance.left)

    def document(self) -> Tree | None:
        try:
            starts = (event for event in self.events if type(event) is yaml.DocumentStartEvent)
            trees = [self._tree(next(self.events), 0) for _ in starts]
        except yaml.YAMLError as error:
            raise traps.explain(error, self.path, self.text) from None
        finally:
            self.allowance.left -= self.size
        trees = [tree for tree in trees if not is_blank(tree)]
        if len(trees) > 1:
            raise mistake('a second document starts here; remove the "---" line', trees[1].place)
        return trees[0] if trees else None

    def _tree(self, event: Any, depth: int) -> Tree:
        place, kind = self._place(event), type(event)
        if kind is yaml.AliasEvent:
            return self._alias(str(event.anchor), place, depth)
        if event.tag:
            raise needs_quotes('YAML drops a first word that starts with "!"', place)
        before, deepest = self.size, self.deepest
        if event.anchor:
            self.deepest = 0
        self._grow(1, depth, place)
        tree = self._scalar(event) if kind is yaml.ScalarEvent else self._collection(event, depth)
        tree.place = place
        if event.anchor:
            self.anchors[event.anchor] = (tree, self.size - before, self.deepest - depth)
            self.deepest = max(self.deepest, deepest)
        return tree

    def _place(self, event: Any) -> Place:
        start, end = event.start_mark, event.end_mark
        first, column = start.line, start.column
        line = self.lines[first]
        if end.line == first:
            # A block of keys or items starts with no width of its own.
            width = end.column - column or len(line) - column
            return Place(self.file, first + 1, column + 1, width, line)
        more = tuple(self.lines[first + 1 : end.line + bool(end.column)])
        return Place(self.file, first + 1, column + 1, len(line) - column, line, more)

    def _collection(self, event: Any, depth: int) -> Tree:
        children = []
        for inner in self.events:
            if isinstance(inner, yaml.CollectionEndEvent):
                break
            children.append(self._tree(inner, depth + 1))
        if type(event) is yaml.SequenceStartEvent:
            return Items(children)
        entries = self._entries(children)
        entries.in_braces = bool(event.flow_style)
        return entries

    def _scalar(self, event: Any) -> Scalar:
        scalar = Scalar(event.value)
        if event.style:
            scalar.plain = False
        else:
            end = event.end_mark
            line = self.lines[end.line]
            if end.column < len(line):
                comment = _COMMENT.match(line, end.column)
            else:
                comment = _NUMBERED.match(self.lines[end.line + 1], _indent(line))
            if comment:
                scalar.comment = comment[0]
        if event.anchor:
            scalar.anchor = event.anchor
        return scalar

    def _entries(self, children: list[Tree]) -> Entries:
        entries, merged = Entries(), list[Tree]()
        for key, value in zip(children[::2], children[1::2], strict=True):
            if not isinstance(key, Scalar):
                raise needs_quotes("YAML reads these brackets as a key", key.place)
            if key == "<<":
                merged += value if isinstance(value, Items) else [value]
            elif key in entries:
                first = next(name for name in entries if name == key).place.line
                message = f'"{key}" is already given on line {first}; keep one of the two'
                self.problems.add(mistake(message, key.place, "repeated-key"))
            else:
                entries[key] = value
        for source in merged:
            if not isinstance(source, Entries):
                raise mistake('"<<" can only bring in "key: value" lines', source.place)
            entries.update({key: value for key, value in source.items() if key not in entries})
        return entries

    def _alias(self, name: str, place: Place, depth: int) -> Tree:
        if name not in self.anchors:
            raise needs_quotes(f'YAML reads "*{name}" as an alias, and none is set', place)
        tree, size, height = self.anchors[name]
        self.aliased += size
        if self.aliased > limits.VALUES_FROM_ALIASES:
            limit = limits.VALUES_FROM_ALIASES
            raise mistake(f"aliases expand past the limit of {limit:,} values", place, "limit")
        self._grow(size, depth + height, place)
        return tree

    def _grow(self, size: int, depth: int, place: Place) -> None:
        self.size += size
        if depth > self.deepest:
            self.deepest = depth
            if depth > limits.NESTING:
                raise mistake(f"nested deeper than the limit of {limits.NESTING}", place, "limit")
        if self.size <= self.most:
            return
        if self.size > limits.VALUES_IN_A_FILE:
            message = f"this file is over the limit of {limits.VALUES_IN_A_FILE:,} values"
            raise mistake(message, place, "limit")
        message = f"this rule set is over the limit of {limits.VALUES_IN_A_RULE_SET:,} values"
        raise LimitReached(Problem(message, place, "limit"))


def _indent(line: str) -> int:
    """The column of a line's key. What is indented further goes on with its text."""
    return len(line) - len(line.lstrip(" -"))
