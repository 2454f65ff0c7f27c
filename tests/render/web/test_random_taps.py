"""Whatever is tapped, the script does not fail, and Back brings the screen back."""

from pathlib import Path

import pytest

from random_rules import random_rule_set

RANDOM_TAPS = Path(__file__).with_name("random_taps.js").read_text(encoding="utf-8")


def test_on_civilibot(visit, edition_of):
    assert visit(edition_of("civilibot"), "fr/play").evaluate(RANDOM_TAPS, 500) == []


@pytest.mark.parametrize("seed", range(4))
def test_on_random_rules_that_remember_facts(visit, edition_of, tmp_path, seed):
    folder = random_rule_set(tmp_path, seed)
    with (folder / "settings.yaml").open("a", encoding="utf-8") as settings:
        settings.write("\nremember: [{fact: wind}, {fact: towns}, {fact: gold, counts: turn}]\n")
    assert visit(edition_of(folder), "en/play").evaluate(RANDOM_TAPS, 100) == []
