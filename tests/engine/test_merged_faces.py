import random
from collections import Counter

import pytest

from civilibot.engine.decide import list_ways
from civilibot.engine.switch import apply_rulings
from civilibot.rules.loader import load_book
from helpers import rule_set, turn
from random_rules import random_rule_set, random_situation


def count_odds(book, facts, merge_faces):
    """The odds of each outcome, and the number of ways listed."""
    ways = list(list_ways(book, "turn", facts, merge_faces=merge_faces))
    odds = Counter()
    for way in ways:
        odds[way.events] += way.probability
    return odds, len(ways)


def test_faces_in_the_same_rows_make_one_way_with_their_whole_chance(tmp_path):
    steps = """
        - roll: 6
          rows:
            - {is: 1, then: [{do: a, en: a}]}
            - {is: [2, 4, 6], then: [{roll: 3, rows: [{is: 1, then: [{do: b, en: b}]}], else: []}]}
          else: [{do: c, en: c}]
    """
    book = apply_rulings(load_book(rule_set(tmp_path, turn(steps))))
    odds, ways = count_odds(book, {}, merge_faces=False)
    assert ways == 12
    assert count_odds(book, {}, merge_faces=True) == (odds, 4)


@pytest.mark.parametrize("seed", range(12))
def test_merging_faces_changes_no_odds(tmp_path, seed):
    book = apply_rulings(load_book(random_rule_set(tmp_path, seed, depth=1)))
    facts = random_situation(random.Random(seed))
    assert count_odds(book, facts, True)[0] == count_odds(book, facts, False)[0]
