"""What the digest of a procedure's logic sees, and what it ignores."""

import pytest

from civilibot.engine.fingerprint import logic_digest
from civilibot.rules.loader import load_book
from helpers import rule_set, turn

STEPS = """
- all: [{if: not level > -1, en: a}, {if: "level in [1, 2] or gold * 2 == 4", en: b}]
  then: [{do: "pay {gold}", en: c}]
- roll: 6
  rows: [{is: 1-3, then: [{note: d}]}]
  else: []
- choose: town
  from: towns
  en: e
  must: [{if: town.size > price, en: f}]
  prefer: [{most: town.size, en: g}]
  tie: random
  then: [{add: 1, to: gold}]
- repeat: count(other for other in towns if other.size > 1)
  en: h
  steps: [{do: wait, en: i}]
"""


def digest(folder, steps=STEPS, values="price: level + 1"):
    book = load_book(rule_set(folder, turn(steps), values=values))
    return logic_digest(book, book.procedures["turn"])


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("all:", "any:"),
        ("not level", "level"),
        ("-1", "1"),
        ("level in", "level not in"),
        (" or ", " and "),
        ("gold * 2", "gold + 2"),
        ("pay {gold}", "pay {level}"),
        ("pay {gold}", "pay gold"),
        ('then: [{do: "pay', 'else: [{do: "pay'),
        ("roll: 6", "roll: 8"),
        ("1-3", "1-4"),
        ("  else: []\n", ""),
        ("most:", "least:"),
        ("  tie: random\n", ""),
        ("add: 1, to", "remove: 1, from"),
        ("to: gold", "to: level"),
        ("other.size > 1", "other.size >= 1"),
    ],
)
def test_a_change_of_logic_shows(tmp_path, old, new):
    assert digest(tmp_path, STEPS.replace(old, new)) != digest(tmp_path)


def test_a_change_in_a_value_that_is_read_shows(tmp_path):
    assert digest(tmp_path, values="price: level + 2") != digest(tmp_path)


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("- roll", "# a comment\n\n- roll"),
        ("gold * 2", "(gold*2)"),
        ("en: h", "en: reworded"),
        ("other", "place"),
    ],
)
def test_comments_formatting_wording_and_names_do_not(tmp_path, old, new):
    assert old in STEPS
    assert digest(tmp_path, STEPS.replace(old, new)) == digest(tmp_path)


def test_the_serialisation_is_stable(tmp_path):
    """Old releases hold fingerprints: were this to change, every page would need reprinting."""
    assert digest(tmp_path) == "85164003ce431de3"
