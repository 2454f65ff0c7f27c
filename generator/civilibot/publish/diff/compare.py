"""Comparing two versions: the changes, then a verdict on each change of logic."""

from dataclasses import replace
from functools import cache

from civilibot.publish.diff.behaviour import judge_change
from civilibot.publish.diff.example import make_example
from civilibot.publish.diff.logic_changes import find_logic_changes, list_readers, name_cause
from civilibot.publish.diff.report import DiffReport, PlayVerdict, Topic
from civilibot.publish.diff.topics import list_topics
from civilibot.publish.diff.trials import ChangeTrial
from civilibot.publish.diff.versions import Version, VersionPair


class Comparison:
    """Compares two versions. Behaviour is searched once, whatever the languages asked for."""

    def __init__(self, old: Version, new: Version) -> None:
        self._versions = VersionPair(old, new)
        self._logic_changes = dict(find_logic_changes(self._versions))
        self._judge_once = cache(self._judge_cause)
        self._list_topics_once = cache(self._list_topics)

    @property
    def changed(self) -> bool:
        """Whether anything changed, in any language. This runs no rules."""
        languages = self._versions.new.book.settings.languages
        return any(self._list_topics_once(lang) for lang in languages)

    def make_report(self, lang: str) -> DiffReport:
        topics = self._list_topics_once(lang)
        return DiffReport(
            lang=lang,
            old_version=str(self._versions.old.book.settings.version),
            new_version=str(self._versions.new.book.settings.version),
            topics=tuple(self._add_verdict(topic, lang) for topic in topics),
            other_languages=self._find_languages_with_more(topics),
        )

    def _list_topics(self, lang: str) -> list[Topic]:
        return list_topics(self._versions, list(self._logic_changes), lang)

    def _judge_cause(self, cause: str) -> tuple[PlayVerdict, ChangeTrial | None]:
        isolate_change = self._logic_changes[cause]
        return judge_change(self._versions, isolate_change())

    def _find_languages_with_more(self, topics: list[Topic]) -> tuple[str, ...]:
        """The languages of both versions in which some topic has more changes than in these."""
        counts = {(topic.about, topic.id): len(topic.changes) for topic in topics}
        languages = []
        for lang in self._versions.new.book.settings.languages:
            if lang not in self._versions.old.book.settings.languages:
                continue
            for topic in self._list_topics_once(lang):
                if len(topic.changes) > counts.get((topic.about, topic.id), 0):
                    languages.append(lang)
                    break
        return tuple(languages)

    def _add_verdict(self, topic: Topic, lang: str) -> Topic:
        cause = name_cause(topic.about, topic.id)
        if cause not in self._logic_changes:
            return topic
        verdict, trial = self._judge_once(cause)
        procedures_in_title = []
        if topic.about == "procedure":
            procedures_in_title = [topic.id]
        elif topic.about == "value":
            procedures_in_title = list_readers(self._versions.new.book, topic.id)
            if not procedures_in_title:
                verdict = "wording"
        example = make_example(trial, lang, procedures_in_title) if trial else None
        return replace(topic, verdict=verdict, example=example)
