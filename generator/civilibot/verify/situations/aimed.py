"""Situations aimed at the boundaries of a procedure, which chance would seldom hit."""

import random
from collections.abc import Iterator, Sequence
from itertools import islice

from civilibot.rules.book import Rulebook
from civilibot.rules.fact_values import is_possible
from civilibot.rules.types import Facts
from civilibot.verify.branches import NamedItem
from civilibot.verify.situations.aims import list_aims
from civilibot.verify.situations.draft import DraftSituation
from civilibot.verify.situations.edges import Aim
from civilibot.verify.situations.steer import FactSteerer

_MOST_AIMS = 2_000
_ATTEMPTS = 8


def make_aimed_situations(
    switched: Rulebook, procedure: str, starts: Sequence[Facts]
) -> Iterator[Facts]:
    """A situation on each side of each threshold, cap, floor and division, and in each branch.

    `switched` has its options settled. Each situation is one of `starts`, with a few facts
    changed; they must give every fact, as those of `situations` do.
    """
    dice = random.Random(0)
    for aim in islice(list_aims(switched, switched.procedures[procedure]), _MOST_AIMS):
        for _ in range(_ATTEMPTS):
            draft = DraftSituation(switched, dice.choice(starts))
            if _steer_towards(aim, draft, dice):
                break
        # A miss is kept too: a row that can never be reached still shows what hides it.
        if is_possible(draft.facts, switched.facts):
            yield draft.facts


def _steer_towards(aim: Aim, draft: DraftSituation, dice: random.Random) -> bool:
    """Meet each need in turn, and say whether all are met at the end."""
    for index, need in enumerate(aim):
        if isinstance(need, NamedItem):
            items = draft.evaluate(need.source)
            if not items:
                return False
            draft.names[need.name] = dice.choice(items)
        else:
            FactSteerer(draft, dice).make_answer(need, True, only_just=index == len(aim) - 1)
    # A condition with no value, such as one on a die, is not for the facts to meet.
    conditions = [need for need in aim if not isinstance(need, NamedItem)]
    return all(draft.evaluate(condition) is not False for condition in conditions)
