"""`remember:` in the settings."""

import pytest

from civilibot.rules.errors import RulesError
from civilibot.rules.loader import load_book
from helpers import SETTINGS, rule_set, turn

STEPS = """
    - {do: "promote {level + 1}", en: it is promoted}
    - {do: rest, en: it rests}
"""


def load(folder, remembered):
    settings = f"{SETTINGS}    remember: [{remembered}]\n"
    return load_book(rule_set(folder, turn(STEPS), settings=settings))


def test_the_facts_are_read_in_order(tmp_path):
    book = load(tmp_path, "{fact: level, set_by: promote}, {fact: gold, counts: turn}")
    level, gold = book.settings.remembered
    assert (level.name, level.set_by, gold.counts) == ("level", "promote", "turn")


def test_no_event_may_change_the_fact_of_the_cards(tmp_path):
    settings = SETTINGS + "    epoch_cards: {by: level}\n"
    settings += "    remember: [{fact: level, set_by: promote}]\n"
    with pytest.raises(RulesError, match="no step may change it"):
        load_book(rule_set(tmp_path, turn(STEPS), settings=settings))


@pytest.mark.parametrize(
    ("remembered", "cause"),
    [
        ("{fact: levle}", "level"),
        ("{fact: level}, {fact: level}", "listed twice"),
        ("{fact: gold}", "must be a list, or have `one_of`"),
        ("{fact: level, set_by: promot}", "promote"),
        ("{fact: level, set_by: rest}", "end it with its value"),
        ("{fact: angry, set_by: promote}", "end it with its value"),
        ("{fact: level, added_by: promote}", "needs a list"),
        ("{fact: angry, counts: turn}", "needs a number"),
        ("{fact: gold, counts: tunr}", "turn"),
    ],
)
def test_a_mistake_is_named_with_its_place(tmp_path, remembered, cause):
    with pytest.raises(RulesError) as error:
        load(tmp_path, remembered)
    [problem] = error.value.problems
    assert cause in problem.message
    assert problem.place.line
