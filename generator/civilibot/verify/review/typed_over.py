"""Placeholders that were accepted, and have since been typed over with digits."""

import re
from collections.abc import Iterator, Sequence
from difflib import SequenceMatcher

from civilibot.rules.errors import Problem
from civilibot.rules.markup import PLACEHOLDER
from civilibot.verify.review.entry import ReviewEntry
from civilibot.verify.review.pairing import EntryPair
from civilibot.verify.review.prose import find_numbers

_LEAST_LIKENESS = 0.6


def find_typed_over_values(
    entries: Sequence[ReviewEntry], accepted: Sequence[ReviewEntry], pairs: Sequence[EntryPair]
) -> Iterator[Problem]:
    """Look among the entries reworded in every language, which are in no pair."""
    paired_new = [pair.new for pair in pairs]
    paired_old = [pair.old for pair in pairs]
    lost = [old for old in accepted if old.prints and old not in paired_old]
    for old in lost:
        for new in entries:
            if new not in paired_new and _is_typed_over(old, new):
                yield _report_typed_over(old, new)
                break


def _is_typed_over(old: ReviewEntry, new: ReviewEntry) -> bool:
    if new.owner != old.owner or new.logic != old.logic or set(old.prints) <= set(new.prints):
        return False
    for lang in new.words.keys() & old.words.keys():
        has_new_digits = find_numbers(new.words[lang]) - find_numbers(old.words[lang])
        matcher = SequenceMatcher(
            None, _mask_numbers(old.words[lang]), _mask_numbers(new.words[lang])
        )
        if has_new_digits and matcher.ratio() >= _LEAST_LIKENESS:
            return True
    return False


def _mask_numbers(wording: str) -> str:
    return re.sub(r"\d[\d/]*", "#", PLACEHOLDER.sub("#", wording))


def _report_typed_over(old: ReviewEntry, new: ReviewEntry) -> Problem:
    placeholders = ", ".join(f"{{{name}}}" for name in old.prints if name not in new.prints)
    message = f"in {new.owner}, at `{new.logic}`, digits have taken the place of {placeholders}"
    details = []
    for lang, wording in new.words.items():
        if lang in old.words:
            details.append(f"{lang} was: {old.words[lang]}")
            details.append(f"{lang} now: {wording}")
    details.append("put it back, or if the digits are meant, run `civilibot accept RULES`")
    return Problem(message, new.place, "wording-drift", tuple(details))
