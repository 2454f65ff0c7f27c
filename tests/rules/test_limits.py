"""Past a limit, loading refuses and names it."""

import pytest

import civilibot
from civilibot.rules import limits
from civilibot.rules.loader import load_book
from helpers import rule_set, turn

NOTE = turn("- note: a")
DOUBLING = "a0: &a0 [x, x]\n" + "".join(f"a{n + 1}: &a{n + 1} [*a{n}, *a{n}]\n" for n in range(40))
DEEPENING = "a0: &a0 [x]\n" + "".join(f"a{n + 1}: &a{n + 1} [*a{n}]\n" for n in range(99))


@pytest.mark.parametrize(
    ("values", "cause"),
    [
        ("#" * (limits.FILE_BYTES + 1), "1,000,000 bytes"),
        ("a: " + "[" * 100_000, "nested deeper"),
        (DEEPENING, "nested deeper"),
        (DOUBLING, "aliases expand"),
        ("a: " + "1 + " * 200 + "1", "500 characters"),
        ("a: " + "1+" * 40 + "1", "30 levels"),
    ],
    ids=["size", "nesting", "nesting by aliases", "aliases", "length", "depth"],
)
def test_in_one_file(tmp_path, values, cause):
    with pytest.raises(civilibot.RulesError, match=cause) as caught:
        load_book(rule_set(tmp_path, NOTE, values=values))
    assert [problem.code for problem in caught.value.problems] == ["limit"]


def test_the_length_of_a_text(tmp_path):
    with pytest.raises(civilibot.RulesError, match="2,000 characters"):
        load_book(rule_set(tmp_path, turn("- note: " + "a" * 2001)))


@pytest.mark.parametrize(
    ("limit", "lowered", "cause"),
    [
        ("VALUES_IN_A_FILE", 1000, "this file is over the limit of 1,000 values"),
        ("VALUES_IN_A_RULE_SET", 2000, "this rule set is over the limit of 2,000 values"),
        ("RULE_SET_BYTES", 10_000, "this rule set is over the limit of 10,000 bytes"),
        ("FILES_IN_A_FOLDER", 3, "this folder is over the limit of 3 files"),
    ],
)
def test_over_several_files(tmp_path, monkeypatch, limit, lowered, cause):
    more = {f"procedures/p{n}": f"p{n}{NOTE[4:]}" + "    - note: a\n" * 400 for n in range(3)}
    assert len(load_book(rule_set(tmp_path, NOTE, **more)).procedures) == 4
    monkeypatch.setattr(limits, limit, lowered)
    with pytest.raises(civilibot.RulesError, match=cause):
        load_book(tmp_path)


def test_a_flood_of_mistakes_is_cut_short(tmp_path):
    with pytest.raises(civilibot.RulesError, match="stopped after 200 mistakes") as caught:
        load_book(rule_set(tmp_path, turn("- call: trun\n" * 1000)))
    assert len(caught.value.problems) == 202


def test_aliases_within_the_limit_work(tmp_path):
    steps = "- &rest {do: rest, en: it rests}\n- *rest\n- {<<: *rest, do: sleep}"
    (outcome,) = civilibot.load(rule_set(tmp_path, turn(steps))).decide("turn", {})
    assert outcome.events == ("rest", "rest", "sleep")
