import json

import pytest

from helpers import rule_set, run, turn


@pytest.fixture
def check():
    """Run `check --json`, and give its findings: all of them, or those with one code."""

    def findings(folder, *options, code=None):
        result = run("check", folder, "--json", *options)
        report = json.loads(result.stdout)
        assert result.exit_code == (0 if report["ok"] else 1)
        assert report["ok"] == (not report["findings"])
        return [found for found in report["findings"] if code in (None, found["code"])]

    return findings


@pytest.fixture
def rich(tmp_path):
    """A rule set with one threshold, whose scenarios stand on both sides of it."""
    steps = """
        - if: gold >= 10
          en: it is rich
          then:
            - {do: buy, en: it buys}
    """
    scenarios = """
        - {name: Rich, procedure: turn, given: {gold: 10}, expect: [buy]}
        - {name: Poor, procedure: turn, given: {gold: 9}, expect: []}
    """
    return rule_set(tmp_path, turn(steps), scenarios)
