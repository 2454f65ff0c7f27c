"""The chance of each outcome of a procedure, in a form that two versions can be compared by."""

from collections import defaultdict
from collections.abc import Mapping
from enum import Enum, auto
from fractions import Fraction
from typing import TypeAlias

from civilibot.engine.decide import list_ways
from civilibot.rules import limits
from civilibot.rules.book import Rulebook
from civilibot.rules.errors import RulesError
from civilibot.rules.read.scenarios import Events
from civilibot.rules.types import Facts

_QUICK_STEPS = 400
_QUICK_WORK = 3_000

Odds: TypeAlias = Mapping[Events, Fraction]
"""The chance of each outcome. Empty where the run fails, and so the rules give no answer."""


class UnknownOdds(Enum):
    """Why a run tells nothing."""

    MISSING_FACT = auto()
    TOO_LONG = auto()


def find_odds(book: Rulebook, procedure: str, facts: Facts, quick: bool) -> Odds | UnknownOdds:
    """A `quick` run gives up far sooner than `decide`."""
    steps = _QUICK_STEPS if quick else limits.STEPS_IN_A_RUN
    work = _QUICK_WORK if quick else limits.WORK_IN_A_DECISION
    odds: dict[Events, Fraction] = defaultdict(Fraction)
    try:
        for way in list_ways(book, procedure, facts, steps=steps, work=work, merge_faces=True):
            odds[way.events] += way.probability
    except RulesError as error:
        code = error.problems[0].code
        if code == "missing-fact":
            return UnknownOdds.MISSING_FACT
        # Rules with too many outcomes to list can still be played.
        if code == "too-many-outcomes":
            return UnknownOdds.TOO_LONG
        if quick and code in ("endless-loop", "limit"):
            return UnknownOdds.TOO_LONG
        return {}
    return dict(odds)
