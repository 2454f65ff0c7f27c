"""Running scenarios against the rules."""

from collections.abc import Iterable, Iterator

from civilibot.engine.decide import list_outcomes, list_ways
from civilibot.engine.narrate import narrate
from civilibot.engine.phrases import Phrases
from civilibot.engine.switch import apply_rulings
from civilibot.engine.trace import Trace
from civilibot.rules.book import Rulebook
from civilibot.rules.errors import Problem, RulesError
from civilibot.rules.read.scenarios import Events, Scenario

_OUTCOMES_SHOWN = 12
_TRACE_SHOWN = 80


def passes(book: Rulebook, scenario: Scenario) -> bool:
    """Whether the rules give just the expected outcomes."""
    return holds(apply_rulings(book, scenario.rulings), scenario)


def holds(switched: Rulebook, scenario: Scenario) -> bool:
    """`passes`, for rules whose options are settled. Stops at the first unexpected outcome."""
    seen = set()
    try:
        for way in list_ways(switched, scenario.procedure, scenario.facts):
            if way.events not in scenario.expected:
                return False
            seen.add(way.events)
    except RulesError:
        return False
    return seen == scenario.expected


def failures(book: Rulebook, scenarios: Iterable[Scenario]) -> list[Problem]:
    return [_failure(book, scenario) for scenario in scenarios if not passes(book, scenario)]


def shown(events: Events) -> str:
    return f"[{', '.join(events)}]"


def _failure(book: Rulebook, scenario: Scenario) -> Problem:
    book = apply_rulings(book, scenario.rulings)
    try:
        results = list_outcomes(book, scenario.procedure, scenario.facts)
    except RulesError as error:
        cause = error.problems[0]
        happened = [f"happened: {cause.message} ({cause.place})"]
        trace: Trace = getattr(error, "trace", ())
    else:
        happened = list(_listed("happened", [result.events for result in results]))
        surprises = [result for result in results if result.events not in scenario.expected]
        trace = (surprises or results)[0].trace()
    lang = "en" if "en" in book.settings.languages else book.language(None)
    told = narrate(trace[: _TRACE_SHOWN * 3], Phrases(book, lang, scenario.facts))
    details = [*_listed("expected", sorted(scenario.expected)), *happened, "trace:"]
    details += [f"  {line}" for line in told[:_TRACE_SHOWN]] + ["  …"] * (len(told) > _TRACE_SHOWN)
    message = f'the scenario "{scenario.name}" fails'
    return Problem(message, scenario.place, "scenario-failed", tuple(details))


def _listed(label: str, listed: list[Events]) -> Iterator[str]:
    for index, events in enumerate(listed[:_OUTCOMES_SHOWN]):
        yield f"{label if index == 0 else 'or':>8}: {shown(events)}"
    if len(listed) > _OUTCOMES_SHOWN:
        yield f"{'or':>8}: {len(listed) - _OUTCOMES_SHOWN} more"
