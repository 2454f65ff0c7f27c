"""Steps whose logic, or one of whose languages, has changed without the rest.

Steps have no ids. Each is paired with the accepted one that it most resembles.
"""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from difflib import SequenceMatcher, get_close_matches

from civilibot.rules.book import Rulebook
from civilibot.rules.errors import Place, Problem
from civilibot.verify.review.record import RECORD, Worded, read_record, worded_steps

_NO_LOGIC = {"title", "aside", "note"}


def check_drift(book: Rulebook) -> tuple[list[Problem], list[Problem]]:
    """The findings, and the warnings."""
    accepted, record = read_record(book.folder), Place(str(RECORD.path(book.folder)))
    if accepted is None:
        message = (
            "there is no record of the accepted wording yet; "
            "check the words against the logic, then run `civilibot accept RULES`"
        )
        return [Problem(message, record, "no-record")], []
    steps = worded_steps(book)
    pairs = list(_pairs(steps, accepted))
    findings = [found for new, old in pairs if (found := _drift(new, old))]
    unchanged = [new for new, old in pairs if _same(new, old)]
    unrecorded = sum(bool(step.words) for step in steps) - len(findings) - len(unchanged)
    findings += _silent_drift(steps, accepted, unchanged)
    message = (
        f"new or rewritten steps, which the record does not guard yet: {unrecorded}; "
        "run `civilibot accept RULES`"
    )
    warnings = [Problem(message, record, "unrecorded-steps")] if unrecorded else []
    return sorted(findings, key=lambda found: found.place or record), warnings


def _pairs(steps: Sequence[Worded], accepted: Sequence[Worded]) -> Iterator[tuple[Worded, Worded]]:
    by_wording = defaultdict(list)
    for index, old in enumerate(accepted):
        for wording in old.words.items():
            by_wording[wording].append(index)
    offers = [
        (score, number, index)
        for number, new in enumerate(steps)
        for index in {index for wording in new.words.items() for index in by_wording[wording]}
        if (score := _likeness(new, accepted[index]))
    ]
    paired: set[int] = set()
    used: set[int] = set()
    for _, number, index in sorted(offers, key=lambda offer: offer[0], reverse=True):
        if number not in paired and index not in used:
            paired.add(number)
            used.add(index)
            yield steps[number], accepted[index]


def _likeness(new: Worded, old: Worded) -> tuple[float, ...] | None:
    """None where the two are different things, whose words agree by chance."""
    if _same(new, old):
        return (1, new.owner == old.owner)
    if new.logic != old.logic and {new.logic, old.logic} & _NO_LOGIC:
        return None
    if new.owner != old.owner and new.logic.split()[:1] != old.logic.split()[:1]:
        return None
    near = SequenceMatcher(None, new.logic, old.logic).ratio()
    return (0, new.owner == old.owner, new.logic == old.logic, -len(_reworded(new, old)), near)


def _same(new: Worded, old: Worded) -> bool:
    return (new.logic, new.where) == (old.logic, old.where) and not _reworded(new, old)


def _reworded(new: Worded, old: Worded) -> list[str]:
    return [lang for lang, wording in new.words.items() if old.words.get(lang, wording) != wording]


def _drift(new: Worded, old: Worded) -> Problem | None:
    if _same(new, old):
        return None
    reworded = _reworded(new, old)
    kept = [lang for lang in new.words if lang in old.words and lang not in reworded]
    details = []
    if _full(new) != _full(old):
        code, what = "wording-drift", "its logic"
        details += [f"logic was: {_full(old)}", f"logic now: {_full(new)}"]
    else:
        code, what = "translation-drift", f"its wording in {', '.join(reworded)}"
    for lang in reworded:
        details += [f"{lang} was: {old.words[lang]}", f"{lang} now: {new.words[lang]}"]
    details += [f"{lang} still: {new.words[lang]}" for lang in kept]
    details.append("reword it, or if the words still hold, run `civilibot accept RULES`")
    message = (
        f"in {new.owner}, at `{new.logic}`, {what} has changed "
        f"and its wording in {', '.join(kept)} has not"
    )
    return Problem(message, new.place, code, tuple(details))


def _silent_drift(
    steps: Sequence[Worded], accepted: Sequence[Worded], unchanged: Sequence[Worded]
) -> Iterator[Problem]:
    """Steps that keep the books otherwise than before, in a procedure that reads the same."""
    now, before = ({(s.owner, s.logic) for s in one if not s.words} for one in (steps, accepted))
    reworded = {step.owner for step in steps if step.words and step not in unchanged}
    for new in steps:
        if new.words or new.owner in reworded or (new.owner, new.logic) in before:
            continue
        gone = sorted(logic for owner, logic in before - now if owner == new.owner)
        for old in get_close_matches(new.logic, gone, 1):
            message = (
                f"in {new.owner}, `{old}` has become `{new.logic}`, and no wording has changed"
            )
            advice = "reword the step that tells of it, or run `civilibot accept RULES`"
            yield Problem(message, new.place, "wording-drift", (advice,))


def _full(step: Worded) -> str:
    return step.logic + "".join(f", where {name} = {held}" for name, held in step.where.items())
