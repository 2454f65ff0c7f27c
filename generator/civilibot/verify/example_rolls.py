"""Worked examples whose dice are left to chance."""

from collections.abc import Iterable
from contextlib import suppress

from civilibot.engine.decide import list_ways
from civilibot.engine.switch import apply_rulings
from civilibot.rules.book import Rulebook
from civilibot.rules.errors import Problem, RulesError
from civilibot.rules.read.scenarios import Scenario


def find_unfixed_rolls(book: Rulebook, scenarios: Iterable[Scenario]) -> list[Problem]:
    """Warnings. The booklet would show some roll, which the description may contradict."""
    warnings = []
    for scenario in scenarios:
        # A scenario that cannot run is reported as a failure.
        with suppress(RulesError):
            if scenario.example and _count_rolls(book, scenario) > len(scenario.rolls):
                message = (
                    f'the example "{scenario.name}" rolls dice, and the booklet may show other '
                    "numbers than its description; fix them, as in `rolls: [6]`"
                )
                warnings.append(Problem(message, scenario.place, "unfixed-rolls"))
    return warnings


def _count_rolls(book: Rulebook, scenario: Scenario) -> int:
    """The most that any way makes."""
    switched = apply_rulings(book, scenario.rulings)
    ways = list_ways(switched, scenario.procedure, scenario.facts, scenario.rolls)
    return max(way.roll_count for way in ways)
