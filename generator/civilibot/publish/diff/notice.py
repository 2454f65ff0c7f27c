"""A report in sentences, for the terminal and for the "What changed" sheet."""

import re
from collections.abc import Sequence
from dataclasses import replace
from difflib import SequenceMatcher
from typing import get_args

from civilibot.engine.phrases import Phrases
from civilibot.publish.diff.report import Change, Example, Report, Topic, Verdict
from civilibot.render import rich
from civilibot.render.aids.changes import Entry, Heading, Notice, Passage

_NEUTRAL = "#4d4d4d"
_WORTH_MARKING = 0.4
"""Lines less alike than this would be bold from end to end."""


def notice(report: Report, phrases: Phrases, with_logic: bool = False) -> Notice:
    """`with_logic` shows the expressions of a change that neither words nor an example show."""
    words = phrases.book.words
    others = ", ".join(words[lang]["language_name"] for lang in report.other_languages)
    remarks = [phrases.word("change_other_languages", languages=others)] if others else []
    return Notice(
        lang=report.lang,
        versions=phrases.word("change_versions", old=report.old_version, new=report.new_version),
        headings=_merged(report.topics, phrases, with_logic),
        remarks=tuple(remarks if report.changed else [phrases.word("change_nothing")]),
    )


def _merged(topics: Sequence[Topic], phrases: Phrases, with_logic: bool) -> tuple[Heading, ...]:
    """A value and the procedure that prints it share a title, and take the graver verdict."""
    headings: dict[str, Heading] = {}
    gravity = {verdict: rank for rank, verdict in enumerate((*get_args(Verdict), None))}
    titles = dict.fromkeys(_title(topic, phrases) for topic in topics)
    for topic in sorted(topics, key=lambda topic: gravity[topic.verdict]):
        new = _heading(topic, phrases, with_logic)
        if old := headings.get(new.title):
            more = (*new.entries, *filter(None, [new.example]))
            new = replace(old, entries=(*old.entries, *more))
        headings[new.title] = new
    return tuple(headings[title] for title in titles)


def _title(topic: Topic, phrases: Phrases) -> str:
    ruling = topic.about == "ruling"
    return phrases.word("change_about_ruling", title=topic.title) if ruling else topic.title


def _heading(topic: Topic, phrases: Phrases, with_logic: bool) -> Heading:
    book = phrases.book
    about = topic.id if topic.about == "procedure" else topic.example and topic.example.procedure
    return Heading(
        title=_title(topic, phrases),
        colour=book.section_of(about).colour if about and about in book.procedures else _NEUTRAL,
        verdict=phrases.word(f"change_{topic.verdict.replace('-', '_')}") if topic.verdict else "",
        alters_play=topic.verdict == "behaviour",
        entries=tuple(
            _entry(one, phrases, with_logic and not topic.example) for one in topic.changes
        ),
        example=_example(topic.example, phrases) if topic.example else None,
    )


def _entry(change: Change, phrases: Phrases, with_logic: bool) -> Entry:
    label = phrases.word(f"change_{change.kind}")
    if not (change.before and change.now):
        only = Passage("", change.before or change.now, old=not change.now)
        return Entry(label, change.where, (only,))
    if change.before != change.now or change.kind != "changed":
        marked = (change.before, change.now)
        marked = marked if change.kind == "reordered" else _marked(*marked)
        return Entry(label, change.where, _before_and_now(*marked, phrases))
    passages: tuple[Passage, ...] = (Passage("", change.now),)
    if with_logic and change.logic_before and change.logic_now:
        passages += _before_and_now([change.logic_before], [change.logic_now], phrases)
    return Entry(phrases.word("change_same_words"), change.where, passages)


def _example(example: Example, phrases: Phrases) -> Entry:
    situation = (Passage(phrases.word("situation"), example.situation),) * bool(example.situation)
    outcomes = _before_and_now(example.before, example.now, phrases)
    return Entry(phrases.word("change_example"), "", situation + outcomes)


def _before_and_now(
    before: Sequence[str], now: Sequence[str], phrases: Phrases
) -> tuple[Passage, ...]:
    return (
        Passage(phrases.word("change_before"), tuple(before), old=True),
        Passage(phrases.word("change_now"), tuple(now)),
    )


def _marked(before: Sequence[str], now: Sequence[str]) -> tuple[tuple[str, ...], tuple[str, ...]]:
    """The same lines, with the words that differ in bold."""
    if len(before) != len(now):
        return tuple(before), tuple(now)
    pairs = [_marked_line(old, new) for old, new in zip(before, now, strict=True)]
    return tuple(old for old, _ in pairs), tuple(new for _, new in pairs)


def _marked_line(before: str, now: str) -> tuple[str, str]:
    old, new = before.split(" "), now.split(" ")
    matcher = SequenceMatcher(None, old, new, autojunk=False)
    # A star of the author's beside our two would move the bold type.
    if matcher.ratio() < _WORTH_MARKING or re.search(r"\*|^\s", before + now):
        return before, now
    runs = [(tag, old[a:b], new[c:d]) for tag, a, b, c, d in matcher.get_opcodes()]
    return _joined([(t, run) for t, run, _ in runs]), _joined([(t, run) for t, _, run in runs])


def _joined(runs: Sequence[tuple[str, list[str]]]) -> str:
    texts = ((tag, " ".join(words)) for tag, words in runs if words)
    return " ".join(text if tag == "equal" else rich.bold(text) for tag, text in texts)
