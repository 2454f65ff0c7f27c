"""Keeping off the page a sentence, or a value's words, whose logic has changed since accepted."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from civilibot.rules.book import Rulebook
from civilibot.rules.errors import Place, Problem
from civilibot.verify.review.entry import ReviewEntry
from civilibot.verify.review.record import read_record
from civilibot.verify.review.written import (
    SENTENCE,
    VALUES,
    list_sentence_entries,
    list_value_entries,
    tie_line,
)

_ADVICE = ("reword it if need be, then run `civilibot accept RULES`",)


def set_aside_stale_wording(book: Rulebook) -> tuple[Rulebook, list[Problem]]:
    """The book that is safe to print, and a warning for each text that it will not print."""
    sentences = [e for p in book.procedures.values() for e in list_sentence_entries(book, p)]
    values = [next(list_value_entries(book, v)) for v in book.values.values() if v.text]
    if not sentences and not values:
        return book, []
    accepted = read_record(book.folder) or []
    set_aside: set[tuple[Place, str]] = set()
    warnings = []
    for entry, languages in _judge(sentences, values, accepted):
        set_aside.update((entry.place, lang) for lang in languages or ())
        if languages is None:
            warnings.append(_warn_of_unguarded(entry))
        elif languages:
            warnings.append(_warn_of_stale(entry, languages))
    return replace(book, set_aside=frozenset(set_aside)), warnings


def _judge(
    sentences: Sequence[ReviewEntry], values: Sequence[ReviewEntry], accepted: Sequence[ReviewEntry]
) -> Iterator[tuple[ReviewEntry, list[str] | None]]:
    """Each entry with the languages in which it is stale; None for one that was never accepted."""
    old_sentences = [old for old in accepted if old.logic.startswith(SENTENCE)]
    outdated = [old for old in old_sentences if not any(_same_logic(old, s) for s in sentences)]
    for entry in sentences:
        twins = [old for old in old_sentences if _same_logic(old, entry)]
        if twins:
            yield entry, min((_left_behind(entry, twin) for twin in twins), key=len)
        elif any(_may_have_become(old, entry) for old in outdated):
            yield entry, list(entry.words)
        else:
            yield entry, None
    for entry in values:
        name = entry.logic.split()[0]
        earlier = [old for old in accepted if old.owner == VALUES and old.logic.split()[0] == name]
        if not earlier:
            yield entry, None
        elif not _same_logic(earlier[0], entry):
            yield entry, list(entry.words)


def _same_logic(old: ReviewEntry, new: ReviewEntry) -> bool:
    """A value that one prints and the other does not is no difference."""
    shared = old.where.keys() & new.where.keys()
    return old.logic == new.logic and all(old.where[name] == new.where[name] for name in shared)


def _may_have_become(old: ReviewEntry, new: ReviewEntry) -> bool:
    return old.owner == new.owner or not set(old.words.items()).isdisjoint(new.words.items())


def _left_behind(new: ReviewEntry, old: ReviewEntry) -> list[str]:
    """The languages in which a step under the sentence was reworded, and the sentence was not."""
    reworded = set(new.tied) - set(old.tied)
    return [
        lang
        for lang, words in new.words.items()
        if old.words.get(lang) == words
        and any(line.startswith(tie_line(lang, "")) for line in reworded)
    ]


def _warn_of_stale(entry: ReviewEntry, languages: Sequence[str]) -> Problem:
    if entry.owner == VALUES:
        message = "this value has changed since its words were accepted, so its number is printed"
    else:
        message = (
            f"in {entry.owner}, the steps under this sentence have changed since it was accepted, "
            f"so their own words are printed in its place ({', '.join(languages)})"
        )
    return Problem(message, entry.place, "stale-wording", _ADVICE)


def _warn_of_unguarded(entry: ReviewEntry) -> Problem:
    message = (
        "these words are printed, but nothing guards them yet; "
        "check them against the logic, then run `civilibot accept RULES`"
    )
    return Problem(message, entry.place, "unguarded-wording")
