"""Looking for a situation that tells a mutant from the rules as written."""

import random
from collections.abc import Iterator, Mapping, Sequence
from functools import cache
from itertools import chain, islice
from typing import Any, NamedTuple

from civilibot.rules.book import Rulebook
from civilibot.rules.types import Facts
from civilibot.verify.coverage import key_of
from civilibot.verify.mutants.make import Mutant
from civilibot.verify.sample_runs import Ran, Trial, try_run
from civilibot.verify.situations import dangling, shrink, situations

_RUNS = 900
_BLENDS = 900
_DONORS = 300
_WITNESSES = 3
_MORE_RUNS = 60
"""How long to go on after a first difference, in the hope of a smaller one."""


class Difference(NamedTuple):
    """With `odds_only`, both give the same outcomes, so no scenario can tell them apart."""

    trial: Trial
    odds_only: bool


class Search:
    def __init__(self, book: Rulebook, trials: Sequence[Trial]) -> None:
        self.book, self.trials = book, trials
        self.donors = list(islice(situations(book, seed=1), _DONORS))

    def difference(self, mutant: Mutant) -> Difference | None:
        changed = cache(mutant.applied)
        odds: Trial | None = None
        compared = self._compared(mutant)
        for trial, verdict in compared:
            if verdict == "outcomes":
                more = (one for one, said in islice(compared, _MORE_RUNS) if said == "outcomes")
                witnesses = [trial, *islice(more, _WITNESSES - 1)]
                small = [self._smallest(one, changed(one.book)) for one in witnesses]
                return Difference(min(small, key=lambda one: len(repr(one.facts))), False)
            odds = odds or (trial if verdict == "odds" else None)
        return Difference(odds, True) if odds else None

    def _compared(self, mutant: Mutant) -> Iterator[tuple[Trial, str | None]]:
        """The trials that reach the change, then blends of those that came nearest."""
        changed, owner = cache(mutant.applied), key_of(mutant.owner)
        reaching = [trial for trial in self.trials if _reaches(trial, mutant)]
        promising = [trial for trial in reaching if owner in trial.ran.twice]
        swerving: list[Trial] = []
        for trial in chain(_shared_out(reaching), self._blends(reaching, promising, swerving)):
            if _reaches(trial, mutant):
                ran = try_run(changed(trial.book), trial.procedure, trial.facts)
                if ran.taken != trial.ran.taken or ran.met - trial.ran.met:
                    swerving.append(trial)
                yield trial, _compare(trial.ran, ran)

    def _blends(self, *pools: list[Trial]) -> Iterator[Trial]:
        dice = random.Random(0)
        for _ in range(_BLENDS if pools[0] else 0):
            pool = dice.choice([pool for pool in (*pools, *pools[1:]) if pool])
            trial, donor = dice.choice(pool), dice.choice(self.donors)
            facts = _mixed(donor, trial.facts, dice)
            if not dangling(self.book, facts) - dangling(self.book, donor):
                yield Trial(trial.book, trial.options, trial.procedure, facts)

    def _smallest(self, trial: Trial, changed: Rulebook) -> Trial:
        def differs(facts: Facts) -> bool:
            runs = (try_run(book, trial.procedure, facts) for book in (trial.book, changed))
            return _compare(*runs) == "outcomes"

        facts = shrink(self.book, trial.facts, differs)
        return Trial(trial.book, trial.options, trial.procedure, facts)


def _reaches(trial: Trial, mutant: Mutant) -> bool:
    return not trial.ran.failure and not mutant.sites.isdisjoint(trial.ran.met)


def _shared_out(trials: Sequence[Trial]) -> Iterator[Trial]:
    """The effect of a change may show only in a caller, so each procedure gets its share."""
    groups: dict[tuple[str, Rulebook], list[Trial]] = {}
    for trial in trials:
        groups.setdefault((trial.procedure, trial.book), []).append(trial)
    for group in groups.values():
        yield from group[: max(_RUNS // len(groups), 30)]


def _mixed(donor: Facts, kept: Facts, dice: random.Random) -> Facts:
    """Most of `kept`, with the rest from a complete situation."""
    facts: dict[str, Any] = dict(donor)
    for name, value in kept.items():
        if isinstance(value, Mapping):
            facts[name] = _mixed(donor[name], value, dice)
        elif dice.random() < (0.5 if isinstance(value, list) else 0.75):
            facts[name] = value
    return facts


def _compare(written: Ran, changed: Ran) -> str | None:
    """What differs: the outcomes, only their odds, or nothing that can be relied on."""
    if written.failure or (changed.failure and changed.failure.code == "missing-fact"):
        return None
    if changed.failure and changed.failure.code == "too-many-outcomes":
        return "outcomes" if changed.odds.keys() - written.odds.keys() else None
    if changed.failure or changed.odds.keys() != written.odds.keys():
        return "outcomes"
    return "odds" if changed.odds != written.odds else None
