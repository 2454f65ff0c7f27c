"""Which mutants the scenarios catch, and what to say of the others."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache

from civilibot.rules.book import Rulebook
from civilibot.rules.errors import Problem
from civilibot.rules.read.scenarios import Scenario
from civilibot.verify.mutants.make import Mutant, make_mutants
from civilibot.verify.mutants.search import DifferenceSearch, MutantDifference
from civilibot.verify.mutants.waivers import Waiver, to_waiver_lines
from civilibot.verify.sample_runs import SampleRun
from civilibot.verify.scenarios import passes_as_switched
from civilibot.verify.situations import to_scenario_lines


@dataclass
class MutantTally:
    """How many mutants met each fate, and what the author must do about the rest."""

    tried: int = 0
    caught: int = 0
    waived: int = 0
    findings: list[Problem] = field(default_factory=list)

    @property
    def unnoticed(self) -> int:
        return self.tried - self.caught - self.waived


def judge_mutants(
    book: Rulebook,
    scenario_runs: Mapping[Scenario, SampleRun],
    waivers: Sequence[Waiver],
    search: DifferenceSearch,
    progress: Callable[[str], None],
) -> MutantTally:
    """Try every mutant on the scenarios that pass, then look into those that survive."""
    mutants = list(make_mutants(book))
    progress(f"Trying {len(mutants)} small changes on the scenarios")
    quickest_first = sorted(scenario_runs.items(), key=lambda item: len(item[1].summary.nodes_met))
    survivors = [mutant for mutant in mutants if not _is_caught(mutant, quickest_first)]
    tally = MutantTally(tried=len(mutants), caught=len(mutants) - len(survivors))

    if survivors:
        progress(f"Searching for what tells {len(survivors)} of them from the rules")
    waivers_by_mutant = {waiver.mutant: waiver for waiver in waivers}
    for mutant in survivors:
        difference = search.find_difference(mutant)
        waiver = waivers_by_mutant.get(mutant.name)
        if waiver is None:
            tally.findings.append(_report_survivor(mutant, difference))
        elif difference and difference.what == "outcomes":
            tally.findings.append(_report_wrong_waiver(waiver, mutant, difference))
        else:
            tally.waived += 1
    tally.findings += _find_stale_waivers(waivers, mutants, survivors)
    return tally


def _is_caught(mutant: Mutant, scenario_runs: Sequence[tuple[Scenario, SampleRun]]) -> bool:
    apply_mutant = cache(mutant.apply_to)
    for scenario, run in scenario_runs:
        if mutant.sites.isdisjoint(run.summary.nodes_met):
            continue
        if not passes_as_switched(apply_mutant(run.book), scenario):
            return True
    return False


def _report_survivor(mutant: Mutant, difference: MutantDifference | None) -> Problem:
    owner, before, after = mutant.name
    message = f"in {owner}, no scenario notices when `{before}` becomes `{after}`"
    return Problem(message, mutant.edit.place, "surviving-mutant", _advise(mutant, difference))


def _report_wrong_waiver(waiver: Waiver, mutant: Mutant, difference: MutantDifference) -> Problem:
    message = f"in {mutant.owner.id}, this waived change does make a difference"
    return Problem(message, waiver.place, "wrong-waiver", _advise(mutant, difference))


def _advise(mutant: Mutant, difference: MutantDifference | None) -> tuple[str, ...]:
    """The change, then the scenario or the waiver to add."""
    lines = [f"before: {mutant.edit.before}", f" after: {mutant.edit.after}"]
    if difference and difference.what == "outcomes":
        run = difference.run
        name = f"Checks {mutant.edit.before}"
        lines.append("this scenario would tell them apart:")
        lines += to_scenario_lines(name, run.procedure, run.options, run.facts)
        return tuple(lines)
    if difference:
        cause = "only the odds were seen to differ, and a scenario cannot state them"
    else:
        cause = "no situation was found that tells them apart"
    lines.append(f"{cause}; if that is all, add this to waivers.yaml, with a reason:")
    lines += to_waiver_lines(mutant.name)
    return tuple(lines)


def _find_stale_waivers(
    waivers: Sequence[Waiver], mutants: Sequence[Mutant], survivors: Sequence[Mutant]
) -> Iterator[Problem]:
    existing = {mutant.name for mutant in mutants}
    surviving = {mutant.name for mutant in survivors}
    for waiver in waivers:
        if waiver.mutant in surviving:
            continue
        if waiver.mutant in existing:
            cause = "a scenario now notices this change"
        else:
            cause = "there is no such change any more"
        message = f"this waiver for {waiver.mutant.owner} is stale: {cause}; remove it"
        yield Problem(message, waiver.place, "stale-waiver")
