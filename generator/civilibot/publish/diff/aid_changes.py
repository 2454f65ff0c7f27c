"""The safety net: where no other change was found, the aids themselves are compared."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from difflib import SequenceMatcher

from civilibot.publish.diff.aid_text import PLAY, read_aid
from civilibot.publish.diff.report import Change, ChangeKind, Topic
from civilibot.publish.diff.versions import VersionPair
from civilibot.publish.kit import aids_to_build
from civilibot.publish.release.reprint import word_aid
from civilibot.publish.release.rule_set_files import read_rule_set_files
from civilibot.render.aids.table import PDF_AIDS
from civilibot.render.edition import Edition
from civilibot.rules.book import Rulebook
from civilibot.rules.errors import RulesError
from civilibot.wording.phrases import Phrases

_KINDS: dict[str, ChangeKind] = {"insert": "added", "delete": "removed", "replace": "changed"}
_CHANGES_SHOWN = 12
_LINES_SHOWN = 6


def compare_aids(versions: VersionPair, lang: str) -> list[Topic]:
    """One topic with the lines that differ, or none if every aid reads the same."""
    if _have_same_files(versions.old.book, versions.new.book):
        return []
    phrases = Phrases(versions.new.book, lang)
    old_book = _set_like(versions.old.book, versions.new.book)
    old = Edition(old_book, versions.old.scenarios, (lang,))
    new = Edition(versions.new.book, versions.new.scenarios, (lang,))

    changes: dict[tuple[tuple[str, ...], ...], Change] = {}
    for aid in (*PDF_AIDS, PLAY):
        for change in _compare_aid(old, new, aid, phrases):
            # Several aids print the same line.
            changes.setdefault((change.before, change.now), change)
    if not changes:
        return []
    shown = tuple(changes.values())[:_CHANGES_SHOWN]
    return [Topic("other", "aids", phrases.word("change_about_aids"), shown)]


def _have_same_files(old: Rulebook, new: Rulebook) -> bool:
    """Setting the aids takes seconds, and the same files would give the same ones."""
    try:
        return read_rule_set_files(old) == read_rule_set_files(new)
    except RulesError:  # A file that could not be released does not stop a comparison.
        return False


def _set_like(book: Rulebook, other: Rulebook) -> Rulebook:
    """The book with the other's version and sizes, which change no rule."""
    settings = replace(
        book.settings,
        version=other.settings.version,
        print_overrides=other.settings.print_overrides,
    )
    return replace(book, settings=settings)


def _compare_aid(old: Edition, new: Edition, aid: str, phrases: Phrases) -> Iterator[Change]:
    in_old = aid in aids_to_build(old)
    in_new = aid in aids_to_build(new)
    if in_old and not in_new:
        yield Change("removed", before=(word_aid(aid, Phrases(old.book, phrases.lang)),))
    elif in_new and not in_old:
        yield Change("added", now=(word_aid(aid, phrases),))
    elif in_new:
        unprintable = [phrases.word("change_unprintable")]
        before = read_aid(old, aid) or unprintable
        now = read_aid(new, aid) or unprintable
        yield from _compare_lines(before, now, word_aid(aid, phrases))


def _compare_lines(before: Sequence[str], now: Sequence[str], where: str) -> Iterator[Change]:
    if before == now:
        return
    matcher = SequenceMatcher(None, before, now, autojunk=False)
    for operation, old_start, old_end, new_start, new_end in matcher.get_opcodes():
        if operation in _KINDS:
            old_lines = _shorten(before[old_start:old_end])
            new_lines = _shorten(now[new_start:new_end])
            yield Change(_KINDS[operation], where, old_lines, new_lines)


def _shorten(lines: Sequence[str]) -> tuple[str, ...]:
    if len(lines) <= _LINES_SHOWN:
        return tuple(lines)
    return (*lines[:_LINES_SHOWN], "…")
