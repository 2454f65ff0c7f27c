"""Each change once, in one language, under the thing that it belongs to."""

from collections.abc import Iterator
from dataclasses import replace

from civilibot.engine.phrases import Phrases
from civilibot.publish.diff import texts
from civilibot.publish.diff.changes import Differ
from civilibot.publish.diff.edits import cause_of
from civilibot.publish.diff.items import Item
from civilibot.publish.diff.report import About, Change, Topic
from civilibot.publish.diff.steps import procedure_item
from civilibot.publish.diff.versions import Versions
from civilibot.rules.model import Node


def speakers(versions: Versions, lang: str) -> tuple[Phrases, Phrases]:
    """The old version speaks its first language if it lacks this one."""
    old = versions.old.book
    spoken = lang if lang in old.settings.languages else old.language(None)
    return Phrases(old, spoken), Phrases(versions.new.book, lang)


class Lister:
    """Lists the changes of one language. The verdicts on logic come later."""

    def __init__(self, versions: Versions, causes: list[str], lang: str) -> None:
        self.versions, self.causes = versions, causes
        self.old, self.new = speakers(versions, lang)
        self.sides = (versions.old_keys, self.old), (versions.new_keys, self.new)
        self.echoes: dict[str, list[tuple[str, str, str]]] = {}
        self.trees: dict[str, Item] = {}

    def topics(self) -> list[Topic]:
        procedures, others = list(self._procedures()), [*self._rulings(), *self._around()]
        values = [self._value(name) for name in self.new.book.values if name in self.causes]
        topics = [*values, *map(self._with_echoes, procedures), *others]
        return [topic for topic in topics if topic.changes]

    def _topic(self, about: About, name: str, old: Item | None, new: Item | None) -> Topic:
        differ = Differ(self.new, self.causes, self.old.lang == self.new.lang)
        changes, item = differ.changes(old, new), new or old
        title = (item and item.said) or self.new.word(f"change_about_{about}")
        for cause, before, now in differ.echoes:
            self.echoes.setdefault(cause, []).append((title, before, now))
        if not changes and cause_of(about, name) in self.causes:
            changes = (Change("changed", "", (title,), (title,)),)
        wording = old and new and about != "facts"
        return Topic(about, name, title, changes, "wording" if wording else None)

    def _procedures(self) -> Iterator[Topic]:
        old, new = (
            {n: procedure_item(held, keys, phrases) for n, held in keys.book.procedures.items()}
            for keys, phrases in self.sides
        )
        printed = [name for one in self.new.book.settings.sections for name in one.members]
        self.trees = {name: new[name] for name in dict.fromkeys([*printed, *new])}
        return self._matched("procedure", old, self.trees, dict(self.versions.names.procedures))

    def _rulings(self) -> Iterator[Topic]:
        old, new = (
            {n: texts.ruling_item(held, keys, phrases) for n, held in keys.book.rulings.items()}
            for keys, phrases in self.sides
        )
        return self._matched("ruling", old, new, dict(self.versions.names.rulings))

    def _matched(
        self, about: About, old: dict[str, Item], new: dict[str, Item], names: dict[str, str]
    ) -> Iterator[Topic]:
        earlier = {now: old[name] for name, now in names.items()}
        yield from (self._topic(about, name, earlier.get(name), new[name]) for name in new)
        yield from (self._topic(about, name, old[name], None) for name in old if name not in names)

    def _around(self) -> Iterator[Topic]:
        yield self._topic("overview", "", *(texts.overview_item(*side) for side in self.sides))
        yield self._topic("facts", "", *(texts.facts_item(*side) for side in self.sides))
        old = texts.other_item(*self.sides[0], self.versions.old.scenarios)
        new = texts.other_item(*self.sides[1], self.versions.new.scenarios)
        topic = self._topic("other", "", old, new)
        # A turn that starts elsewhere is more than a matter of text.
        starts = {keys.procedure(keys.book.settings.turn) for keys, _ in self.sides}
        yield topic if len(starts) == 1 else replace(topic, verdict=None)

    def _value(self, name: str) -> Topic:
        """Told by the lines that print it, or else by the steps that read it."""
        reading = [
            (tree.said, item.said, item.said)
            for tree in self.trees.values()
            for item in (tree, *tree.within())
            if name in item.reads
        ]
        lines = self.echoes.get(name) or reading
        titles = dict.fromkeys(title for title, _, _ in reading or lines)
        before, now = (str(side.book.values[name].expression) for side in (self.old, self.new))
        change = Change("changed", self._key_to(name), *self._placed(lines, titles), before, now)
        return Topic("value", name, ", ".join(titles), (change,) if lines else ())

    def _with_echoes(self, topic: Topic) -> Topic:
        """Numbers that are counted from this procedure, and printed elsewhere."""
        lines = self.echoes.get(cause_of(topic.about, topic.id))
        more = [Change("follows", "", *self._placed(lines, {topic.title: None}))] if lines else []
        return replace(topic, changes=(*topic.changes, *more))

    def _placed(
        self, lines: list[tuple[str, str, str]], titles: dict[str, None]
    ) -> tuple[tuple[str, ...], tuple[str, ...]]:
        """Each line says where it is printed, unless the heading does."""
        placed = [
            pair if [title] == [*titles] else [f"{text} ({title})" for text in pair]
            for title, *pair in dict.fromkeys(lines)
        ]
        return tuple(line[0] for line in placed), tuple(line[1] for line in placed)

    def _key_to(self, name: str) -> str:
        """How to read a number that is printed for each case."""
        if name not in self.echoes:
            return ""
        alone = Node(place=self.new.book.values[name].place, text={self.new.lang: f"{{{name}}}"})
        if not (fact := self.new.varies_with(alone)):
            return ""
        return self.new.word("change_varies", key=self.new.key_to(fact))
