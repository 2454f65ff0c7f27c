"""Looking for a situation that tells a mutant from the rules as written."""

import random
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from functools import cache
from itertools import chain, islice
from typing import Any, Literal, NamedTuple, TypeAlias

from civilibot.rules.book import Rulebook
from civilibot.rules.types import Facts
from civilibot.verify.mutants.make import Mutant
from civilibot.verify.node_keys import key_of
from civilibot.verify.sample_runs import RunSummary, SampleRun, try_run
from civilibot.verify.situations import find_dangling_lists, shrink, situations

_RUNS = 900
_LEAST_RUNS_OF_A_PROCEDURE = 30
_BLENDS = 900
_DONORS = 300
_WITNESSES = 3
_MORE_RUNS = 60
"""How long to go on after a first difference, in the hope of a smaller one."""

WhatDiffers: TypeAlias = Literal["outcomes", "odds"]


class MutantDifference(NamedTuple):
    """A run in which the mutant and the rules give other outcomes, or only other odds."""

    run: SampleRun
    what: WhatDiffers


class DifferenceSearch:
    """Compares mutants with the rules, in runs already made and in blends of them."""

    def __init__(self, book: Rulebook, runs: Sequence[SampleRun]) -> None:
        self.book = book
        self.runs = runs
        self.donors = list(islice(situations(book, seed=1), _DONORS))

    def find_difference(self, mutant: Mutant) -> MutantDifference | None:
        """A difference in the outcomes if one is found, or else one in the odds."""
        comparisons = self._compare_runs(mutant)
        first_with_other_odds = None
        for run, what in comparisons:
            if what == "outcomes":
                further = islice(comparisons, _MORE_RUNS)
                others = (other for other, differs in further if differs == "outcomes")
                witnesses = [run, *islice(others, _WITNESSES - 1)]
                return self._pick_smallest(mutant, witnesses)
            if what == "odds" and first_with_other_odds is None:
                first_with_other_odds = MutantDifference(run, "odds")
        return first_with_other_odds

    def _compare_runs(self, mutant: Mutant) -> Iterator[tuple[SampleRun, WhatDiffers | None]]:
        """The runs that reach the change, then blends of those that came nearest."""
        apply_mutant = cache(mutant.apply_to)
        reaching = [run for run in self.runs if _reaches(run, mutant)]
        # A change to a fact often shows only the next time that its procedure is run.
        repeating = [run for run in reaching if key_of(mutant.owner) in run.summary.entered_twice]
        diverted: list[SampleRun] = []
        for run in chain(_share_out(reaching), self._blend_runs(reaching, repeating, diverted)):
            if not _reaches(run, mutant):
                continue
            written = run.summary
            mutated = try_run(apply_mutant(run.book), run.procedure, run.facts)
            if mutated.rows_taken != written.rows_taken or mutated.nodes_met - written.nodes_met:
                diverted.append(run)
            yield run, _compare_summaries(written, mutated)

    def _blend_runs(
        self, reaching: list[SampleRun], repeating: list[SampleRun], diverted: list[SampleRun]
    ) -> Iterator[SampleRun]:
        """Variations on these runs. `diverted` grows meanwhile, as the mutant takes other paths."""
        if not reaching:
            return
        dice = random.Random(0)
        # The more promising pools are drawn twice as often.
        pools = (reaching, repeating, diverted, repeating, diverted)
        for _ in range(_BLENDS):
            pool = dice.choice([pool for pool in pools if pool])
            run = dice.choice(pool)
            donor = dice.choice(self.donors)
            facts = _blend_facts(donor, run.facts, dice)
            if find_dangling_lists(self.book, facts) <= find_dangling_lists(self.book, donor):
                yield run.with_facts(facts)

    def _pick_smallest(self, mutant: Mutant, witnesses: Sequence[SampleRun]) -> MutantDifference:
        shrunk = [self._shrink_run(mutant, witness) for witness in witnesses]
        return MutantDifference(min(shrunk, key=lambda run: len(repr(run.facts))), "outcomes")

    def _shrink_run(self, mutant: Mutant, run: SampleRun) -> SampleRun:
        mutated_book = mutant.apply_to(run.book)

        def still_differs(facts: Facts) -> bool:
            written = try_run(run.book, run.procedure, facts)
            mutated = try_run(mutated_book, run.procedure, facts)
            return _compare_summaries(written, mutated) == "outcomes"

        return run.with_facts(shrink(self.book, run.facts, still_differs))


def _reaches(run: SampleRun, mutant: Mutant) -> bool:
    return not run.summary.failure and not mutant.sites.isdisjoint(run.summary.nodes_met)


def _share_out(runs: Sequence[SampleRun]) -> Iterator[SampleRun]:
    """Some runs of each procedure, since the effect of a change may show only in a caller."""
    groups: dict[tuple[str, Rulebook], list[SampleRun]] = defaultdict(list)
    for run in runs:
        groups[run.procedure, run.book].append(run)
    for group in groups.values():
        share = max(_RUNS // len(groups), _LEAST_RUNS_OF_A_PROCEDURE)
        yield from group[:share]


def _blend_facts(donor: Facts, kept: Facts, dice: random.Random) -> Facts:
    """Most of `kept`, with the rest from a complete situation."""
    facts: dict[str, Any] = dict(donor)
    for name, value in kept.items():
        if isinstance(value, Mapping):
            facts[name] = _blend_facts(donor[name], value, dice)
            continue
        chance_to_keep = 0.5 if isinstance(value, list) else 0.75
        if dice.random() < chance_to_keep:
            facts[name] = value
    return facts


def _compare_summaries(written: RunSummary, mutated: RunSummary) -> WhatDiffers | None:
    """What differs: the outcomes, only their odds, or nothing that can be relied on."""
    if written.failure:
        return None
    if mutated.failure:
        if mutated.failure.code == "missing-fact":
            return None
        if mutated.failure.code == "too-many-outcomes":
            has_new_outcome = bool(mutated.odds.keys() - written.odds.keys())
            return "outcomes" if has_new_outcome else None
        return "outcomes"
    if mutated.odds.keys() != written.odds.keys():
        return "outcomes"
    return "odds" if mutated.odds != written.odds else None
