"""The whole of `check --deep`."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from civilibot.rules.book import Rulebook
from civilibot.rules.errors import Problem
from civilibot.rules.read.scenarios import Scenario
from civilibot.verify.coverage import uncovered
from civilibot.verify.gaps import find_gaps
from civilibot.verify.hidden_rows import find_shadowed_rows
from civilibot.verify.misleading import find_misleading_print
from civilibot.verify.mutants.judge import MutantTally, judge_mutants
from civilibot.verify.mutants.search import DifferenceSearch
from civilibot.verify.mutants.waivers import read_waivers
from civilibot.verify.review.drift import check_drift
from civilibot.verify.review.terms import check_terms
from civilibot.verify.sample_runs import SampleRun, make_sample_runs
from civilibot.verify.scenarios import failures, passes


@dataclass(frozen=True)
class DeepReport:
    """What the deep check found, and how much it tried. Warnings do not fail it."""

    findings: list[Problem]
    warnings: list[Problem]
    situations: int
    mutants: MutantTally


def check_deep(
    book: Rulebook,
    scenarios: Sequence[Scenario],
    progress: Callable[[str], None] = lambda message: None,
    *,
    coverage: bool = True,
) -> DeepReport:
    """The plain check, then the gaps, the mutants and the wording, whatever each one finds."""
    # These two read files: a mistake in one should not wait for the searches.
    waivers = read_waivers(book.folder)
    drift, warnings = check_drift(book)
    warnings += find_misleading_print(book)

    progress("Running the scenarios")
    findings = failures(book, scenarios)
    if coverage:
        findings += uncovered(book, scenarios)
    # A scenario that already fails would seem to catch every mutant.
    passing = [scenario for scenario in scenarios if passes(book, scenario)]
    scenario_runs = {scenario: SampleRun.from_scenario(book, scenario) for scenario in passing}

    sample_runs = make_sample_runs(book)
    progress(f"Looking for gaps in {len(sample_runs):,} situations")
    findings += find_gaps(book, sample_runs)
    all_runs = [*sample_runs, *scenario_runs.values()]
    findings += find_shadowed_rows(book, all_runs)

    search = DifferenceSearch(book, all_runs)
    mutants = judge_mutants(book, scenario_runs, waivers, search, progress)
    findings += mutants.findings

    findings += drift
    findings += check_terms(book, scenarios)
    return DeepReport(findings, warnings, len(sample_runs), mutants)
