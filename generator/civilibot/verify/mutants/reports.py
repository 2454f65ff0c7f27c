"""What the author is told about a mutant that no scenario notices."""

from civilibot.rules.errors import Problem
from civilibot.verify.logic import describe_logic
from civilibot.verify.mutants.make import Mutant
from civilibot.verify.mutants.search import MutantDifference
from civilibot.verify.mutants.waivers import Waiver, to_waiver_lines
from civilibot.verify.situations import to_scenario_lines


def report_survivor(mutant: Mutant, difference: MutantDifference | None) -> Problem:
    owner, before, after = mutant.name
    message = f"in {owner}, no scenario notices when `{before}` becomes `{after}`"
    code = "surviving-mutant"
    if mutant.moves_a_die_face:
        message += f", in `{describe_logic(mutant.step)}`"
        code = "untested-odds"
    return Problem(message, mutant.edit.place, code, _advise(mutant, difference))


def report_wrong_waiver(waiver: Waiver, mutant: Mutant, difference: MutantDifference) -> Problem:
    message = f"in {mutant.owner.id}, this waived change does make a difference"
    return Problem(message, waiver.place, "wrong-waiver", _advise(mutant, difference))


def report_stale_waiver(waiver: Waiver, cause: str) -> Problem:
    message = f"this waiver for {waiver.mutant.owner} is stale: {cause}; remove it"
    return Problem(message, waiver.place, "stale-waiver")


def report_needless_waiver(waiver: Waiver, cause: str) -> Problem:
    message = f"this waiver for {waiver.mutant.owner} is not needed: {cause}; you may remove it"
    return Problem(message, waiver.place, "needless-waiver")


def _advise(mutant: Mutant, difference: MutantDifference | None) -> tuple[str, ...]:
    """The change, then the scenario or the waiver to add."""
    lines = [f"before: {mutant.edit.before}", f" after: {mutant.edit.after}"]
    if difference is None:
        lines.append(
            "no situation was found that tells them apart; "
            "if that is all, add this to waivers.yaml, with a reason:"
        )
        return (*lines, *to_waiver_lines(mutant.name))
    with_odds = difference.what == "odds"
    if with_odds:
        lines.append("only the odds were seen to differ; this scenario would tell them apart:")
    else:
        lines.append("this scenario would tell them apart:")
    run = difference.run
    name = f"Checks {mutant.edit.before}"
    return (*lines, *to_scenario_lines(name, run.procedure, run.options, run.facts, with_odds))
