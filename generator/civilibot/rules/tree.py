"""YAML as a tree of texts that know their place. The forms decide what each text means."""

import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any, TypeAlias

import yaml

from civilibot.rules import files, limits, traps
from civilibot.rules.errors import Place, RulesError, mistake


class Scalar(str):
    """A text. `comment` and `anchor` hold what YAML took away from an unquoted one."""

    place: Place
    plain = True
    comment = ""
    anchor = ""


class Items(list["Tree"]):
    place: Place


class Entries(dict[Scalar, "Tree"]):
    place: Place
    in_braces = False

    def at(self, key: str) -> "Tree | None":
        return self.get(Scalar(key))

    def key_place(self, key: str) -> Place:
        return next((name.place for name in self if name == key), self.place)


Tree: TypeAlias = Scalar | Items | Entries

_LINE_END = re.compile("[\n\x85\u2028\u2029]")
_COMMENT = re.compile(r"\s+#.*")


def read_tree(path: Path) -> Tree | None:
    """The one document in a file, or None if the file holds nothing."""
    text = files.read_text(path)
    traps.check_spaces(path, text)
    try:
        return _Composer(path, text).document()
    except yaml.YAMLError as error:
        raise traps.explain(error, path, text) from None


def is_blank(tree: Tree) -> bool:
    return isinstance(tree, Scalar) and tree.plain and tree in ("", "~", "null")


class _Composer:
    """Builds the tree from the parser's events, which bounds its depth and size on the way."""

    def __init__(self, path: Path, text: str) -> None:
        self.path, self.text = path, text
        self.file, self.lines = str(path), [*_LINE_END.split(text), ""]
        loader = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
        self.events: Iterator[Any] = yaml.parse(text, Loader=loader)
        self.anchors: dict[str, tuple[Tree, int, int]] = {}
        self.size = self.aliased = self.deepest = 0
        self.repeats: list[RulesError] = []

    def document(self) -> Tree | None:
        trees = [
            self._tree(next(self.events), 0)
            for event in self.events
            if isinstance(event, yaml.DocumentStartEvent)
        ]
        trees = [tree for tree in trees if not is_blank(tree)]
        if len(trees) > 1:
            raise mistake('a second document starts here; remove the "---" line', trees[1].place)
        if self.repeats:
            raise RulesError(*(problem for error in self.repeats for problem in error.problems))
        return trees[0] if trees else None

    def _tree(self, event: Any, depth: int) -> Tree:
        start, end = event.start_mark, event.end_mark
        line = self.lines[min(start.line, len(self.lines) - 1)]
        width = (end.column if end.line == start.line else len(line)) - start.column
        place = Place(self.file, start.line + 1, start.column + 1, width, line)
        if type(event) is yaml.AliasEvent:
            return self._alias(str(event.anchor), place, depth)
        if event.tag:
            raise traps.needs_quotes('YAML drops a first word that starts with "!"', place)
        before = self.size
        self._grow(1, depth, place)
        tree = self._content(event, depth)
        tree.place = place
        if event.anchor:
            self.anchors[event.anchor] = (tree, self.size - before, self.deepest - depth)
        return tree

    def _content(self, event: Any, depth: int) -> Tree:
        if type(event) is yaml.ScalarEvent:
            return self._scalar(event)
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
        end = event.end_mark
        if event.style:
            scalar.plain = False
        elif end.line < len(self.lines) and (
            comment := _COMMENT.match(self.lines[end.line], end.column)
        ):
            scalar.comment = comment[0]
        if event.anchor:
            scalar.anchor = event.anchor
        return scalar

    def _entries(self, children: list[Tree]) -> Entries:
        entries, merged = Entries(), list[Tree]()
        for key, value in zip(children[::2], children[1::2], strict=True):
            if not isinstance(key, Scalar):
                raise traps.needs_quotes("YAML reads these brackets as a key", key.place)
            if key == "<<":
                merged += value if isinstance(value, Items) else [value]
            elif key in entries:
                first = next(name for name in entries if name == key).place.line
                message = f'"{key}" is already given on line {first}; keep one of the two'
                self.repeats.append(mistake(message, key.place, "repeated-key"))
                if len(self.repeats) > 50:
                    raise self.repeats[0]
            else:
                entries[key] = value
        for source in merged:
            if not isinstance(source, Entries):
                raise mistake('"<<" can only bring in "key: value" lines', source.place)
            entries.update({key: value for key, value in source.items() if key not in entries})
        return entries

    def _alias(self, name: str, place: Place, depth: int) -> Tree:
        if name not in self.anchors:
            raise traps.needs_quotes(f'YAML reads "*{name}" as an alias, and none is set', place)
        tree, size, height = self.anchors[name]
        self.aliased += size
        if self.aliased > limits.VALUES_FROM_ALIASES:
            limit = limits.VALUES_FROM_ALIASES
            raise mistake(f"aliases expand past the limit of {limit:,} values", place, "limit")
        self._grow(size, depth + height, place)
        return tree

    def _grow(self, size: int, depth: int, place: Place) -> None:
        self.size += size
        self.deepest = max(self.deepest, depth)
        if depth > limits.NESTING:
            raise mistake(f"nested deeper than the limit of {limits.NESTING}", place, "limit")
        if self.size > limits.VALUES_IN_A_FILE:
            message = f"this file is over the limit of {limits.VALUES_IN_A_FILE:,} values"
            raise mistake(message, place, "limit")
