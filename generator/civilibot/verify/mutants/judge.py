"""Which mutants the scenarios catch, and what to say of the others."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import cache

from civilibot.rules.book import Rulebook
from civilibot.rules.errors import Problem
from civilibot.rules.read.scenarios import Scenario
from civilibot.verify.mutants.make import Mutant, make_mutants
from civilibot.verify.mutants.search import Difference, Search
from civilibot.verify.mutants.waivers import Waiver, as_waiver
from civilibot.verify.sample_runs import Trial
from civilibot.verify.scenarios import holds
from civilibot.verify.situations import as_scenario


@dataclass
class Verdict:
    tried: int = 0
    caught: int = 0
    waived: int = 0
    findings: list[Problem] = field(default_factory=list)


def judge(
    book: Rulebook,
    passing: dict[Scenario, Trial],
    waivers: Sequence[Waiver],
    search: Search,
    progress: Callable[[str], None],
) -> Verdict:
    mutants = list(make_mutants(book))
    progress(f"Trying {len(mutants)} small changes on the scenarios")
    quickest = sorted(passing.items(), key=lambda pair: len(pair[1].ran.met))
    survivors = [mutant for mutant in mutants if not _caught(mutant, quickest)]
    verdict = Verdict(len(mutants), len(mutants) - len(survivors))
    waived = {waiver.identity: waiver for waiver in waivers}
    if survivors:
        progress(f"Searching for what tells {len(survivors)} of them from the rules")
    for mutant in survivors:
        difference, waiver = search.difference(mutant), waived.get(mutant.identity)
        if waiver is None:
            verdict.findings.append(_survivor(mutant, difference))
        elif difference and not difference.odds_only:
            message = f"in {mutant.owner.id}, this waived change does make a difference"
            details = _details(mutant, difference)
            verdict.findings.append(Problem(message, waiver.place, "wrong-waiver", details))
        else:
            verdict.waived += 1
    needed, known = {m.identity for m in survivors}, {m.identity for m in mutants}
    verdict.findings += [
        _stale(w, w.identity in known) for w in waivers if w.identity not in needed
    ]
    return verdict


def _caught(mutant: Mutant, passing: Sequence[tuple[Scenario, Trial]]) -> bool:
    changed = cache(mutant.applied)
    return any(
        not mutant.sites.isdisjoint(trial.ran.met) and not holds(changed(trial.book), scenario)
        for scenario, trial in passing
    )


def _survivor(mutant: Mutant, difference: Difference | None) -> Problem:
    name, before, after = mutant.identity
    message = f"in {name}, no scenario notices when `{before}` becomes `{after}`"
    return Problem(message, mutant.edit.place, "surviving-mutant", _details(mutant, difference))


def _details(mutant: Mutant, difference: Difference | None) -> tuple[str, ...]:
    _, before, after = mutant.identity
    lines = (f"before: {before}", f" after: {after}")
    if difference and not difference.odds_only:
        trial = difference.trial
        pasted = as_scenario(f"Checks {before}", trial.procedure, trial.options, trial.facts)
        return (*lines, "this scenario would tell them apart:", *pasted)
    if difference:
        advice = "only the odds were seen to differ, and a scenario cannot state them"
    else:
        advice = "no situation was found that tells them apart"
    advice += "; if that is all, add this to waivers.yaml, with a reason:"
    return (*lines, advice, *as_waiver(mutant.identity))


def _stale(waiver: Waiver, exists: bool) -> Problem:
    cause = "a scenario now notices this change" if exists else "there is no such change any more"
    message = f"this waiver for {waiver.identity[0]} is stale: {cause}; remove it"
    return Problem(message, waiver.place, "stale-waiver")
