"""Scenarios that state the chance of each outcome."""

import json

import pytest

from helpers import edit, rule_set, run, turn

ROLL = """
    - roll: 6
      rows:
        - {is: 1-4, then: [{do: hunt, en: it hunts}]}
        - {is: 5-6, then: [{do: fish, en: it fishes}]}
"""


def write(folder, odds="", **others):
    scenario = f"- {{name: Roll, procedure: turn, expect_one_of: [[hunt], [fish]], {odds}}}"
    rule_set(folder, turn(ROLL), scenario, **others)
    return folder


def check_deep(folder):
    run("accept", folder)
    return json.loads(run("check", folder, "--deep", "--json").stdout)


def test_a_wrong_die_row_fails_a_scenario_with_odds(tmp_path, check):
    assert check(write(tmp_path, "odds: [4/6, 1/3]")) == []
    edit(tmp_path / "procedures/main.yaml", "1-4", "1-3")
    edit(tmp_path / "procedures/main.yaml", "5-6", "4-6")
    (found,) = check(tmp_path)
    assert found["code"] == "scenario-failed"
    assert "      or: [hunt], with a chance of 2/3" in found["details"]
    assert "happened: [fish], with a chance of 1/2" in found["details"]


def test_a_roll_whose_odds_no_scenario_states_is_one_warning(tmp_path):
    report = check_deep(write(tmp_path))
    assert report["ok"]
    (warning,) = report["warnings"]
    assert warning["code"] == "untested-odds"
    assert any(line.startswith("  odds:") for line in warning["details"])
    report = check_deep(write(tmp_path, "odds: [2/3, 1/3]"))
    assert report["warnings"] == []
    assert report["counts"]["caught"] == report["counts"]["tried"]


def test_a_waiver_that_odds_have_made_needless_does_not_fail(tmp_path):
    waiver = '{in: turn, before: "is 1, 2, 3, 4", after: "is 1, 2, 3, 4, 5", reason: R}'
    write(tmp_path, "odds: [2/3, 1/3]", waivers=f"format: 1\nwaivers: [{waiver}]")
    report = check_deep(tmp_path)
    assert report["ok"]
    assert [warning["code"] for warning in report["warnings"]] == ["needless-waiver"]


@pytest.mark.parametrize(
    ("odds", "cause"),
    [
        ("[1]", "outcomes: 2, chances: 1"),
        ("[1/2, 1/3]", "add up to 5/6"),
        ("[0.5, 0.5]", "a chance is a fraction"),
        ("[1/0, 1/2]", "a chance is a fraction"),
        ("[0/6, 6/6]", "a chance is a fraction"),
        ("[[1/2], 1/2]", "expected"),
        ("1/2", "list"),
    ],
)
def test_faulty_odds_are_refused(tmp_path, check, odds, cause):
    (found,) = check(write(tmp_path, f"odds: {odds}"))
    assert cause in found["message"]
    assert found["file"].endswith("scenarios/main.yaml")
