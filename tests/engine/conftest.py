import pytest

import civilibot
from helpers import FACTS, rule_set, turn


@pytest.fixture
def decide(tmp_path):
    """The chance of each outcome, with its events joined by commas."""

    def decide(steps, more="", values="", declared=FACTS, **facts):
        declared = declared.replace("list of town,", "list of town, ordered: true,")
        rules = civilibot.load(
            rule_set(tmp_path, turn(steps) + more, facts=declared, values=values)
        )
        return {", ".join(one.events): one.probability for one in rules.decide("turn", facts)}

    return decide
