"""`civilibot.load` and `Rules.decide`."""

import copy
import gc
from fractions import Fraction

import pytest

import civilibot
from civilibot.rules.resources import RULE_SETS

STALLS = [{"id": "tea", "price": 1, "lit": True}, {"id": "silk", "price": 2, "lit": True}]


@pytest.fixture(scope="module")
def pedlar():
    return civilibot.load(str(RULE_SETS / "starter"))


def test_outcomes_have_exact_probabilities_and_leave_the_facts_alone(pedlar):
    facts = {"coins": 2, "stalls": STALLS}
    before = copy.deepcopy(facts)
    assert [(one.events, one.probability) for one in pedlar.decide("errand", facts)] == [
        (("buy_crate tea",), Fraction(1, 2)),
        (("light_lantern",), Fraction(1, 3)),
        (("raise_grudge",), Fraction(1, 6)),
    ]
    assert facts == before


def test_a_ruling_holds_for_one_decision(pedlar):
    facts = {"coins": 2, "stalls": STALLS}
    assert pedlar.decide("buy", facts, {"haggling": "Dearest"})[0].events == ("buy_crate silk",)
    assert pedlar.decide("buy", facts)[0].events == ("buy_crate tea",)


def test_each_outcome_has_its_own_trace_in_the_language_asked(pedlar):
    found = pedlar.decide("errand", {"coins": 2, "stalls": STALLS}, lang="fr")
    assert ["rancune" in "".join(one.trace) for one in found] == [False, False, True]


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        ({"procedure": "by"}, 'did you mean "buy"'),
        ({"procedure": None}, "unknown procedure"),
        ({"facts": {"stalls": STALLS}}, '"coins" is needed'),
        ({"facts": {"coins": "2"}}, "coins should be a whole number"),
        ({"facts": {"coins": True}}, "coins should be a whole number"),
        ({"facts": {"coins": 10**5000}}, "coins should be from"),
        ({"facts": {"raining": 1}}, "raining should be true or false"),
        ({"facts": {"level": 10**5000}}, "level should be one of"),
        ({"facts": {"coin": 2}}, 'did you mean "coins"'),
        ({"facts": [1]}, "the facts should be"),
        ({"rulings": {"haggling": "dear"}}, 'did you mean "dearest"'),
        ({"rulings": {"haggle": "dearest"}}, 'did you mean "haggling"'),
        ({"rulings": "haggling=dearest"}, "rulings should be"),
        ({"lang": "de"}, "unknown language"),
    ],
)
def test_a_users_mistake_is_a_rules_error(pedlar, call, cause):
    with pytest.raises(civilibot.RulesError, match=cause):
        pedlar.decide(**{"procedure": "buy", "facts": {}, **call})


def test_the_bundled_rules_list_a_revolution_among_eight_tied_pieces():
    facts = {
        "bot": {"dissidents": 6},
        "foundations": [{"id": "a", "other_class": "culture"}],
        "pieces": [{"id": f"p{n}", "kind": "migrant", "distance_home": 1} for n in range(8)],
    }
    found = civilibot.load().decide("revolution", facts)
    assert len(found) == 8 * 7 * 6 * 5 * 4 * 3
    assert {one.probability for one in found} == {Fraction(1, len(found))}


def test_a_missing_field_is_named_in_full():
    with pytest.raises(civilibot.RulesError, match=r'"bot\.migrants_in_supply" is needed'):
        civilibot.load().decide("spread", {})


def test_a_failed_load_leaves_the_garbage_collector_on(tmp_path):
    with pytest.raises(civilibot.RulesError):
        civilibot.load(tmp_path)
    assert gc.isenabled()
