"""Dice as values: named, added up, and fixed by a scenario."""

from collections import Counter
from fractions import Fraction
from itertools import product

import pytest

from civilibot.engine.decide import draw_one, list_outcomes, list_ways
from civilibot.rules.loader import load_book
from helpers import rule_set, run, turn

SAY_TOTAL = "- {roll: DICE, as: n, then: [{do: '{n}', en: a}]}"
THREE_DICE = """
    - repeat: 3
      en: three times
      steps: [{roll: 5, as: n, then: [{do: 'place {n}', en: it places a cube}]}]
"""


@pytest.mark.parametrize(("typed", "count", "sides"), [("6", 1, 6), ("2d6", 2, 6), ("3D4", 3, 4)])
def test_each_total_has_the_chance_of_its_throws(decide, typed, count, sides):
    throws = Counter(map(sum, product(range(1, sides + 1), repeat=count)))
    expected = {str(total): Fraction(ways, sides**count) for total, ways in throws.items()}
    assert decide(SAY_TOTAL.replace("DICE", typed)) == expected


def test_a_result_serves_in_a_condition_a_number_and_an_event(decide):
    steps = """
        - roll: 2
          as: attack
          then:
            - roll: 2
              as: defence
              rows:
                - {if: attack > defence, en: a, then: [{do: 'hit {attack - defence}', en: a}]}
              else:
                - {repeat: defence, en: a, steps: [{do: step, en: a}]}
    """
    quarter = Fraction(1, 4)
    assert decide(steps) == {"hit 1": quarter, "step": quarter, "step, step": 2 * quarter}


def test_the_totals_of_a_named_roll_are_never_merged(tmp_path):
    steps = "- {roll: 2d3, as: n, rows: [{is: 2+, then: [{do: '{n}', en: a}]}]}"
    book = load_book(rule_set(tmp_path, turn(steps)))
    ways = list_ways(book, "turn", {}, merge_faces=True)
    assert [way.probability * 9 for way in ways] == [1, 2, 3, 2, 1]


def test_a_seed_draws_a_total_with_its_true_chance(tmp_path):
    book = load_book(rule_set(tmp_path, turn(SAY_TOTAL.replace("DICE", "2d6"))))
    drawn = Counter(draw_one(book, "turn", {}, seed).events[0] for seed in range(3600))
    assert 520 < drawn["7"] < 680
    assert 60 < drawn["2"] < 140


def test_rolls_beyond_those_that_are_fixed_go_every_way(tmp_path):
    book = load_book(rule_set(tmp_path, turn(THREE_DICE)))
    outcomes = list_outcomes(book, "turn", {}, rolls=(5, 1))
    assert [one.events for one in outcomes] == [
        ("place 5", "place 1", f"place {n}") for n in range(1, 6)
    ]
    assert [entry.value for entry in outcomes[2].trace() if entry.kind == "read"] == [5, 1, 3]


@pytest.mark.parametrize(
    ("rolls", "said"),
    [
        ("[2, 4, 4]", "1 of 1 pass"),
        ("[2, 4, 3]", "happened: [place 2, place 4, place 3]"),
        ("[2, 6, 4]", "roll 2 is fixed at 6, which d5 cannot give"),
        ("[2, 4, 4, 1]", "more rolls are fixed (4) than turn makes here (3)"),
        ("[2, four]", 'a roll should be a whole number, not "four"'),
    ],
)
def test_a_scenario_fixes_its_rolls(tmp_path, rolls, said):
    scenario = (
        f"- {{name: a, procedure: turn, rolls: {rolls}, expect: [place 2, place 4, place 4]}}"
    )
    result = run("check", rule_set(tmp_path, turn(THREE_DICE), scenario))
    assert said in result.output
    assert (result.exit_code == 0) == ("pass" in said)


@pytest.mark.parametrize(("typed", "lowest"), [("d2+3", 4), ("d2 - 3", -2)])
def test_a_number_is_added_to_the_dice(decide, typed, lowest):
    half = Fraction(1, 2)
    assert decide(SAY_TOTAL.replace("DICE", typed)) == {str(lowest): half, str(lowest + 1): half}


@pytest.mark.parametrize(
    ("typed", "words", "is_wrong"),
    [
        ("6", "roll 2d6", True),
        ("2d6", "roll 2d6 + 2", True),
        ("2d6+2", "roll **2D6** + 3", True),
        ("2d6+2", "roll 2d6 + 2", False),
        ("6", "roll 1d6 for the weather", False),
    ],
)
def test_the_words_of_a_roll_must_name_its_dice(tmp_path, typed, words, is_wrong):
    steps = SAY_TOTAL.replace("DICE", f"{typed}, en: {words}")
    result = run("check", rule_set(tmp_path, turn(steps)))
    assert ("but the step rolls" in result.output) == is_wrong


def test_two_rolls_that_are_used_together_are_told_apart(tmp_path):
    inner = SAY_TOTAL.replace("DICE", "6").removeprefix("- ")
    steps = f"- {{roll: 6, as: own, called: its die, then: [{inner}]}}"
    folder = rule_set(tmp_path, turn(steps))
    assert "Roll a d6 (its die) → 1" in run("decide", "turn", "--rules", folder).output
    assert run("check", folder).output.count("reads like another") == 1
