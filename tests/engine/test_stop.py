"""A stop ends its procedure, and nothing more."""

from fractions import Fraction

import pytest

from civilibot.engine.narrow import narrow_to_fact
from civilibot.engine.switch import apply_rulings
from civilibot.rules.loader import load_book
from civilibot.rules.model import Action
from civilibot.rules.walk import walk
from helpers import rule_set, turn

CHART = """
chart:
  title: Chart
  steps:
    - repeat: 2
      en: twice
      steps:
        - {do: try, en: a}
        - every:
            - {if: angry, en: a, then: [{do: fight, en: a}, stop]}
            - then: [{do: look, en: a}]
    - {do: rest, en: a}
"""


@pytest.mark.parametrize(
    ("angry", "events"), [(True, "try, fight, end"), (False, "try, look, try, look, rest, end")]
)
def test_it_leaves_loops_and_tables_and_the_caller_goes_on(decide, angry, events):
    assert decide("- call: chart\n- {do: end, en: a}", CHART, angry=angry) == {events: 1}


def test_another_draw_goes_on_past_it(decide):
    steps = "- {roll: 3, rows: [{is: 1, then: [stop]}], else: []}\n- {do: rest, en: a}"
    assert decide(steps) == {"": Fraction(1, 3), "rest": Fraction(2, 3)}


def events_in(book):
    return [node.event_name for node in walk(book.procedures["turn"]) if isinstance(node, Action)]


def test_what_a_settled_stop_cuts_off_is_gone(tmp_path):
    steps = """
        - {if: level == 1, en: a, then: [{do: first, en: a}, stop]}
        - {do: second, en: a}
        - {stop: true, only: {mood: wild}}
        - {do: third, en: a}
    """
    ruling = "mood: {kind: switch, title: t, question: q, reason: r, options: {calm: c, wild: w}}"
    book = load_book(rule_set(tmp_path, turn(steps), rulings=ruling))
    assert events_in(apply_rulings(book, {"mood": "wild"})) == ["first", "second"]
    assert events_in(narrow_to_fact(apply_rulings(book), "level", 1)) == ["first"]
    assert events_in(narrow_to_fact(apply_rulings(book), "level", 2)) == ["second", "third"]
