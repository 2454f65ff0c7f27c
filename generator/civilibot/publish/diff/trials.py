"""One situation, run to see whether one change makes the bot act otherwise.

Four sets of rules are run: the two versions, the old one with the change made, and the new one
with it undone. The versions must differ, so that the example is true; the other two say whether
this change is the cause.
"""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from enum import IntEnum
from fractions import Fraction
from typing import TypeAlias

from civilibot.publish.diff.logic_changes import ComparedBooks
from civilibot.publish.diff.versions import VersionPair
from civilibot.rules.book import Rulebook
from civilibot.rules.read.scenarios import Events
from civilibot.rules.types import Facts
from civilibot.verify.sample_runs import Options, try_run
from civilibot.verify.situations import shrink

Odds: TypeAlias = Mapping[Events, Fraction]
"""The chance of each outcome. Empty where the rules give no answer."""


class Evidence(IntEnum):
    """How well a situation shows the change; the lowest is best."""

    SOLE_CAUSE = 0
    ONE_OF_THE_CAUSES = 1
    ONE_SIDE_HAS_NO_ANSWER = 2
    CAUSE_UNKNOWN = 3
    NO_EFFECT = 4
    NOT_RUN = 5


@dataclass(frozen=True)
class ChangeTrial:
    """One procedure in one situation. The `books` have the `options` in force."""

    versions: VersionPair
    books: ComparedBooks
    options: Options
    old_procedure: str
    new_procedure: str
    facts: Facts
    quick: bool
    """Whether a long run is given up early. It is for generated situations, not for scenarios."""

    def run_old(self, book: Rulebook) -> Odds | None:
        """Run rules that have the old version's facts."""
        old_facts = self.versions.to_old_facts(self.facts)
        return _find_odds(book, self.old_procedure, old_facts, self.quick)

    def run_new(self, book: Rulebook) -> Odds | None:
        """Run rules that have the new version's facts."""
        return _find_odds(book, self.new_procedure, self.facts, self.quick)

    def weigh_evidence(self) -> Evidence:
        before = self.run_old(self.books.old)
        now = self.run_new(self.books.new)
        if before is None or now is None:
            return Evidence.NOT_RUN
        if before == now:
            return Evidence.NO_EFFECT

        with_change = self.run_old(self.books.old_with_change)
        without_change = self.run_new(self.books.new_without_change)
        if with_change is None and without_change is None:
            return Evidence.CAUSE_UNKNOWN
        if with_change in (None, before) and without_change in (None, now):
            return Evidence.NO_EFFECT
        if not before or not now:
            return Evidence.ONE_SIDE_HAS_NO_ANSWER
        if with_change == now or without_change == before:
            return Evidence.SOLE_CAUSE
        return Evidence.ONE_OF_THE_CAUSES

    def shrink_facts(self, evidence: Evidence) -> "ChangeTrial":
        """The same trial, with as few facts as still give evidence this good."""

        def is_as_good(facts: Facts) -> bool:
            return replace(self, facts=facts).weigh_evidence() <= evidence

        return replace(self, facts=shrink(self.versions.merged_book, self.facts, is_as_good))


def _find_odds(book: Rulebook, procedure: str, facts: Facts, quick: bool) -> Odds | None:
    """None where nothing can be told: a fact is missing, or the outcomes are too many."""
    run = try_run(book, procedure, facts, quick)
    if not run.failure:
        return run.odds
    if run.failure.code == "missing-fact":
        return None
    # A quick run gives up too early to call a loop endless.
    is_endless = run.failure.code == "endless-loop" and not quick
    if run.cut_short and not is_endless:
        return None
    return {}
