"""The whole of `check --deep`."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from civilibot.rules.book import Rulebook
from civilibot.rules.errors import Problem
from civilibot.rules.read.scenarios import Scenario
from civilibot.verify.coverage import uncovered
from civilibot.verify.gaps import failing_runs, shadowed_rows
from civilibot.verify.mutants.judge import judge
from civilibot.verify.mutants.search import Search
from civilibot.verify.mutants.waivers import read_waivers
from civilibot.verify.review.drift import check_drift
from civilibot.verify.review.terms import check_terms
from civilibot.verify.sample_runs import Trial, make_trials
from civilibot.verify.scenarios import failures, passes


@dataclass(frozen=True)
class Report:
    """`tried`, `caught` and `waived` count mutants. Warnings do not fail the check."""

    findings: list[Problem]
    warnings: list[Problem]
    situations: int
    tried: int
    caught: int
    waived: int


def check_deep(
    book: Rulebook,
    scenarios: Sequence[Scenario],
    progress: Callable[[str], None] = lambda message: None,
    *,
    coverage: bool = True,
) -> Report:
    """The plain check, then the gaps, the mutants and the wording, whatever each one finds."""
    # These two read files: a mistake in one should not wait for the searches.
    waivers, (drift, warnings) = read_waivers(book.folder), check_drift(book)
    progress("Running the scenarios")
    findings = failures(book, scenarios) + (uncovered(book, scenarios) if coverage else [])
    # A scenario that already fails would seem to catch every mutant.
    passing = {one: Trial.of(book, one) for one in scenarios if passes(book, one)}
    trials = make_trials(book)
    progress(f"Looking for gaps in {len(trials):,} situations")
    findings += failing_runs(book, trials)
    evidence = [*trials, *passing.values()]
    findings += shadowed_rows(book, evidence)
    verdict = judge(book, passing, waivers, Search(book, evidence), progress)
    findings += [*verdict.findings, *drift, *check_terms(book, scenarios)]
    return Report(findings, warnings, len(trials), verdict.tried, verdict.caught, verdict.waived)
