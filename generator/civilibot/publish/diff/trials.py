"""One situation, run to see whether one change makes the bot act otherwise.

Four sets of rules are run: the two versions, the old one with the change made, and the new one
with it undone. The versions must differ, so that the example is true; the other two say whether
this change is the cause.
"""

from dataclasses import dataclass, replace
from enum import IntEnum

from civilibot.publish.diff.fact_limits import is_refused
from civilibot.publish.diff.logic_changes import ComparedBooks
from civilibot.publish.diff.odds import Odds, UnknownOdds, find_odds
from civilibot.publish.diff.versions import VersionPair
from civilibot.rules.book import Rulebook
from civilibot.rules.types import Facts
from civilibot.verify.sample_runs import Options
from civilibot.verify.situations import shrink


class Evidence(IntEnum):
    """How well a situation shows the change; the lowest is best."""

    SOLE_CAUSE = 0
    ONE_OF_THE_CAUSES = 1
    ONE_SIDE_HAS_NO_ANSWER = 2
    CAUSE_UNKNOWN = 3
    NOT_THE_CAUSE = 4
    """The versions differ, and this change alone does nothing to either."""
    NO_DIFFERENCE = 5
    TOO_LONG = 6
    NOT_RUN = 7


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
    """Whether a long run is given up early."""

    def run_old(self, book: Rulebook) -> Odds | UnknownOdds:
        """Run rules that have the old version's facts."""
        return self._run(book, self.old_procedure, self.versions.to_old_facts(self.facts))

    def run_new(self, book: Rulebook) -> Odds | UnknownOdds:
        """Run rules that have the new version's facts."""
        return self._run(book, self.new_procedure, self.facts)

    def _run(self, book: Rulebook, procedure: str, facts: Facts) -> Odds | UnknownOdds:
        if self.versions.facts_with_other_limits and is_refused(facts, book):
            return {}
        return find_odds(book, procedure, facts, self.quick)

    def weigh_evidence(self) -> Evidence:
        before = self.run_old(self.books.old)
        now = self.run_new(self.books.new)
        if UnknownOdds.MISSING_FACT in (before, now):
            return Evidence.NOT_RUN
        if UnknownOdds.TOO_LONG in (before, now):
            return Evidence.TOO_LONG
        if before == now:
            return Evidence.NO_DIFFERENCE

        with_change = self.run_old(self.books.old_with_change)
        without_change = self.run_new(self.books.new_without_change)
        if isinstance(with_change, UnknownOdds) and isinstance(without_change, UnknownOdds):
            return Evidence.CAUSE_UNKNOWN
        if with_change in (*UnknownOdds, before) and without_change in (*UnknownOdds, now):
            return Evidence.NOT_THE_CAUSE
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
