"""`civilibot decide`."""

import json

import pytest

from civilibot.rules import limits
from civilibot.rules.resources import RULE_SETS
from helpers import rule_set, run, turn

FACTS = """
coins: 2
stalls:
  - {id: tea, price: 1, lit: yes}
  - {id: silk, price: 2, lit: yes}
  - {id: gems, price: 9, lit: yes}
"""


@pytest.fixture
def decide(tmp_path):
    def decide(procedure, *options, facts=FACTS, rules=RULE_SETS / "starter"):
        path = tmp_path / "ma partie é.yaml"
        path.write_text(facts, encoding="utf-8")
        return run("decide", procedure, path, "--rules", rules, *options)

    return decide


def test_it_shows_what_each_criterion_removed_then_the_outcome(decide):
    result = decide("buy")
    lines = [line.strip() for line in result.stdout.splitlines()]
    assert result.exit_code == 0
    assert "• That it can afford → rules out gems" in lines
    assert "2. The cheapest → rules out silk" in lines
    assert lines[-1] == "Outcome: buy_crate tea"


def test_it_shows_each_answer_in_the_language_asked(decide):
    result = decide("morning", "--lang", "FR", facts='{"raining": true, "level": "hard"}')
    assert "Pleut-il\xa0? → oui" in result.stdout
    assert "3 pièces" in result.stdout


def test_a_ruling_can_be_switched(decide):
    assert "Outcome: buy_crate silk" in decide("buy", "--ruling", "haggling=dearest").stdout


def test_json_lists_every_outcome(decide):
    found = json.loads(decide("errand", "--json").stdout)["outcomes"]
    assert [(one["events"], one["probability"]) for one in found] == [
        (["buy_crate tea"], "1/2"),
        (["light_lantern"], "1/3"),
        (["raise_grudge"], "1/6"),
    ]
    assert all(one["trace"] for one in found)


def test_a_seed_draws_one_outcome_and_always_the_same(decide):
    drawn = [decide("errand", "--seed", seed, "--json").stdout for seed in (0, 1, 19, 0)]
    found = [json.loads(text)["outcomes"] for text in drawn]
    assert [[one["probability"] for one in each] for each in found[:3]] == [
        ["1/3"],
        ["1/2"],
        ["1/6"],
    ]
    assert drawn[0] == drawn[3]


def test_a_seed_still_draws_where_outcomes_are_too_many_to_list(decide, tmp_path, monkeypatch):
    monkeypatch.setattr(limits, "WAYS_TO_RUN", 100)
    roll = "{roll: 6, rows: [{is: 1-6, then: [{do: go, en: a}]}]}"
    rules = rule_set(tmp_path / "dice", turn(f"- {{repeat: 30, en: a, steps: [{roll}]}}"))
    refused = decide("turn", facts="", rules=rules)
    assert (refused.exit_code, "--seed" in refused.stderr) == (1, True)
    (drawn,) = json.loads(decide("turn", "--seed", 1, "--json", facts="", rules=rules).stdout)[
        "outcomes"
    ]
    assert (drawn["events"], drawn["probability"]) == (["go"] * 30, None)


def test_authors_text_comes_out_as_typed(decide, tmp_path):
    text = r"A <i>b</i> &amp; [red]c[/red] \n {{ d }} </script> :smile:x"
    rules = rule_set(tmp_path / "odd", turn(f"- do: go\n  en: {text}"))
    assert text in decide("turn", facts="", rules=rules).stdout


@pytest.mark.parametrize(
    ("facts", "cause"),
    [
        ("stalls: [{id: tea, price: 1}]", 'the fact "coins" is needed'),
        ("coins: many", "é.yaml:1: coins should be a whole number"),
    ],
)
def test_a_missing_or_mistyped_fact_is_named(decide, facts, cause):
    result = decide("buy", facts=facts)
    assert (result.exit_code, result.stdout) == (1, "")
    assert cause in result.stderr
    assert json.loads(decide("buy", "--json", facts=facts).stdout)["ok"] is False


def test_a_missing_file_is_the_inputs_fault_and_a_bad_option_a_wrong_call(decide, tmp_path):
    assert run("decide", "spread", tmp_path / "nowhere.yaml").exit_code == 1
    assert decide("buy", "--ruling", "haggling").exit_code == 2
