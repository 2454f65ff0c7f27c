"""Searching for a situation in which one change, and not another, makes the bot act otherwise."""

from collections.abc import Iterator, Sequence
from typing import TypeAlias

from civilibot.engine.switch import apply_rulings
from civilibot.publish.diff.logic_changes import ComparedBooks, LogicChange
from civilibot.publish.diff.report import PlayVerdict
from civilibot.publish.diff.trials import ChangeTrial, Evidence
from civilibot.publish.diff.versions import VersionPair
from civilibot.rules.book import Rulebook
from civilibot.rules.walk import reachable_procedures
from civilibot.verify.sample_runs import Options, option_sets

_SITUATIONS_IN_A_CALLER = 150
_TRIALS_KEPT = 4
_MORE_TRIALS = 150
"""How long to go on after a first difference, in the hope of a plainer one."""

_TrialsByEvidence: TypeAlias = dict[Evidence, list[ChangeTrial]]


def judge_change(
    versions: VersionPair, change: LogicChange
) -> tuple[PlayVerdict, ChangeTrial | None]:
    """The verdict on a change, with the smallest trial that shows a difference, if any does."""
    kept: _TrialsByEvidence = {}
    for series in _list_trial_series(versions, change):
        _run_series(series, kept)
        if Evidence.SOLE_CAUSE in kept or Evidence.ONE_OF_THE_CAUSES in kept:
            break

    best = min(kept, default=Evidence.NOT_RUN)
    if best == Evidence.NOT_RUN:
        return "not-comparable", None
    if best == Evidence.NO_EFFECT:
        return "no-difference-found", None
    # The cause could be told in every generated situation, and was never this change.
    if best == Evidence.CAUSE_UNKNOWN and not any(trial.quick for trial in kept[best]):
        return "no-difference-found", None
    shrunk = [trial.shrink_facts(best) for trial in kept[best]]
    return "behaviour", min(shrunk, key=lambda trial: len(str(trial.facts)))


def _run_series(series: Sequence[ChangeTrial], kept: _TrialsByEvidence) -> None:
    """Add the first few trials of each kind of evidence to those `kept`."""
    trials_since_difference = 0
    for trial in series:
        alike = kept.setdefault(trial.weigh_evidence(), [])
        if len(alike) < _TRIALS_KEPT:
            alike.append(trial)
        if Evidence.SOLE_CAUSE in kept:
            trials_since_difference += 1
            has_enough = len(kept[Evidence.SOLE_CAUSE]) == _TRIALS_KEPT
            if has_enough or trials_since_difference > _MORE_TRIALS:
                return


def _list_trial_series(versions: VersionPair, change: LogicChange) -> Iterator[list[ChangeTrial]]:
    """A series for each procedure and set of options. An effect may show only in a caller."""
    old_names = versions.renames.old_procedure_names
    for name in _list_with_callers(versions.new.book, change.procedures):
        if name not in old_names:
            continue
        generated = versions.generated_situations
        if name not in change.procedures:
            generated = generated[:_SITUATIONS_IN_A_CALLER]
        situations = [(facts, True) for facts in generated]
        situations += [(facts, False) for facts in versions.list_scenario_situations(name)]

        for options in _list_option_sets(versions, old_names[name], name):
            if change.ruling in options:
                continue
            books = _put_options_in_force(versions, change, options)
            yield [
                ChangeTrial(versions, books, options, old_names[name], name, facts, quick)
                for facts, quick in situations
            ]


def _list_with_callers(book: Rulebook, changed: Sequence[str]) -> list[str]:
    """The changed procedures, then all that may call them, the smallest first."""
    callers = []
    for name in book.procedures:
        reached = reachable_procedures(book, name)
        if name not in changed and any(procedure.id in changed for procedure in reached):
            callers.append((len(reached), name))
    return [*dict.fromkeys(changed), *(name for _, name in sorted(callers))]


def _list_option_sets(versions: VersionPair, old_name: str, new_name: str) -> list[Options]:
    """The sets of options that bear on a procedure in either version, under the new names."""
    all_sets = option_sets(versions.new.book, new_name)
    for old_options in option_sets(versions.old.book, old_name):
        options = versions.renames.to_new_options(old_options)
        if options not in all_sets and _are_all_alternatives(versions.new.book, options):
            all_sets.append(options)
    return all_sets


def _are_all_alternatives(book: Rulebook, options: Options) -> bool:
    """Whether the book has each of these options, and none is its default."""
    for ruling, option in options.items():
        if ruling not in book.rulings:
            return False
        alternatives = list(book.rulings[ruling].options)[1:]
        if option not in alternatives:
            return False
    return True


def _put_options_in_force(
    versions: VersionPair, change: LogicChange, options: Options
) -> ComparedBooks:
    """Both versions take the new defaults, but for the ruling whose default is the change."""
    renames = versions.renames
    new_options = apply_rulings(versions.new.book, options).options
    options_with_change = renames.to_old_options(new_options)
    old_options = {
        ruling: option
        for ruling, option in options_with_change.items()
        if renames.rulings[ruling] != change.ruling
    }
    options_without_change = new_options
    if change.ruling:
        old_in_force = apply_rulings(versions.old.book, old_options).options
        options_without_change = renames.to_new_options(old_in_force)

    books = change.books
    return ComparedBooks(
        old=_apply_known_options(books.old, old_options),
        old_with_change=_apply_known_options(books.old_with_change, options_with_change),
        new_without_change=_apply_known_options(books.new_without_change, options_without_change),
        new=_apply_known_options(books.new, new_options),
    )


def _apply_known_options(book: Rulebook, options: Options) -> Rulebook:
    known_options = {
        ruling: option
        for ruling, option in options.items()
        if ruling in book.rulings and option in book.rulings[ruling].options
    }
    return apply_rulings(book, known_options)
