"""Comparing two versions: the changes, then a verdict on each change of logic."""

from dataclasses import replace
from functools import cache

from civilibot.publish.diff import edits
from civilibot.publish.diff.behaviour import Witness, judge
from civilibot.publish.diff.example import tell
from civilibot.publish.diff.report import Report, Topic, Verdict
from civilibot.publish.diff.topics import Lister, speakers
from civilibot.publish.diff.versions import Version, Versions


class Comparison:
    """The search for changes of behaviour is made once, whatever the languages asked for."""

    def __init__(self, old: Version, new: Version) -> None:
        self.versions = Versions(old, new)
        self._edits = dict(edits.find_edits(self.versions))
        self._judged = cache(self._judge)
        self._topics = cache(lambda lang: Lister(self.versions, list(self._edits), lang).topics())

    @property
    def changed(self) -> bool:
        return any(map(self._topics, self.versions.new.book.settings.languages))

    def report(self, lang: str) -> Report:
        old, new = self.versions.old.book.settings, self.versions.new.book.settings
        topics = self._topics(lang)
        counts = {(topic.about, topic.id): len(topic.changes) for topic in topics}
        others = tuple(
            other
            for other in new.languages
            if other in old.languages
            and any(len(t.changes) > counts.get((t.about, t.id), 0) for t in self._topics(other))
        )
        judged = tuple(self._with_verdict(topic, lang) for topic in topics)
        return Report(lang, str(old.version), str(new.version), judged, others)

    def _judge(self, cause: str) -> tuple[Verdict, Witness | None]:
        return judge(self.versions, self._edits[cause]())

    def _with_verdict(self, topic: Topic, lang: str) -> Topic:
        cause = edits.cause_of(topic.about, topic.id)
        if cause not in self._edits:
            return topic
        verdict, witness = self._judged(cause)
        known = [topic.id] if topic.about == "procedure" else []
        if topic.about == "value":
            known = edits.readers(self.versions.new.book, topic.id)
            verdict = verdict if known else "wording"
        example = tell(witness, *speakers(self.versions, lang), known) if witness else None
        return replace(topic, verdict=verdict, example=example)
