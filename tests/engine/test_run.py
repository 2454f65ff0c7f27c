"""What each kind of step does."""

from fractions import Fraction

import pytest

import civilibot
from civilibot.engine.decide import draw_one, list_ways
from civilibot.rules import limits
from civilibot.rules.loader import load_book
from helpers import rule_set, turn

TOWNS = [
    {"id": "ur", "size": 3, "walled": True},
    {"id": "kish", "size": 3, "walled": False},
    {"id": "mari", "size": 1, "walled": False},
]


def do(event):
    return f"[{{do: '{event}', en: a}}]"


def pick(rest):
    return f"- {{choose: t, from: towns, en: a, then: {do('{t.id}')}, else: {do('none')}, {rest}}}"


@pytest.mark.parametrize(
    ("source", "value"),
    [
        ("1 + 2 * gold - -1", "12"),
        ("gold // 2", "2"),
        ("gold >= 5 and not gold > 5", "true"),
        ("gold != 5 or gold < 5 or gold <= 4", "false"),
        ('"rich" if gold == 5 else "poor"', "rich"),
        ("gold in [1, 5] and gold not in (2, 3)", "true"),
        ("count(t for t in towns if t.size == 3)", "2"),
        ("sum(t.size for t in towns)", "7"),
        ("min([t.size for t in towns]) + max(gold, 2)", "6"),
        ("first(towns).id", "ur"),
        ("last(towns).id", "mari"),
        ('towns["kish"].walled', "false"),
        ("all(t.walled for t in towns)", "false"),
        ("any(t.walled or angry for t in towns)", "true"),
        ("gold > 9 and angry", "false"),
    ],
)
def test_expressions(decide, source, value):
    assert decide(f"- do: '{{{source}}}'\n  en: a", gold=5, towns=TOWNS) == {value: 1}


@pytest.mark.parametrize(("angry", "events"), [(True, "fight, rest"), (False, "trade, rest")])
def test_branches_rejoin(decide, angry, events):
    steps = (
        f"- {{if: angry, en: a, then: {do('fight')}, else: {do('trade')}}}\n- {do('rest')[1:-1]}"
    )
    assert decide(steps, angry=angry) == {events: 1}


@pytest.mark.parametrize(("kind", "events"), [("all", ""), ("any", "go")])
def test_joined_conditions(decide, kind, events):
    steps = f"- {kind}: [{{if: angry, en: a}}, {{if: gold > 0, en: b}}]\n  then: {do('go')}"
    assert decide(steps, angry=False, gold=1) == {events: 1}


@pytest.mark.parametrize(("kind", "events"), [("cases", "a"), ("every", "a, c")])
def test_the_first_row_or_every_row_that_still_holds(decide, kind, events):
    steps = f"""
        - {kind}:
            - {{if: gold > 1, en: a, then: [{{do: a, en: a}}, {{remove: 1, from: gold}}]}}
            - {{if: gold > 1, en: b, then: {do("b")}}}
            - {{if: gold > 0, en: c, then: {do("c")}}}
    """
    assert decide(steps, gold=2) == {events: 1}


@pytest.mark.parametrize(("level", "events"), [(1, "low"), (2, "low"), (3, "high")])
def test_a_table_on_a_fact(decide, level, events):
    steps = f"- {{table: level, rows: [{{is: [1, 2], then: {do('low')}}}], else: {do('high')}}}"
    assert decide(steps, level=level) == {events: 1}


def test_rolls_that_end_alike_are_one_outcome(decide):
    steps = f"- roll: 6\n  rows: [{{is: 1-2, then: {do('hit')}}}, {{is: 3-6, then: []}}]\n"
    assert list(decide(steps * 2).items()) == [
        ("", Fraction(4, 9)),
        ("hit", Fraction(4, 9)),
        ("hit, hit", Fraction(1, 9)),
    ]


def test_each_way_starts_from_the_facts_as_they_were_at_its_draw(decide):
    roll = "- roll: 2\n  rows: [{is: 1, then: [{add: 1, to: gold}]}, {is: 2, then: []}]\n"
    found = decide(roll * 2 + "- {do: '{gold}', en: a}", gold=0)
    assert found == {"0": Fraction(1, 4), "1": Fraction(1, 2), "2": Fraction(1, 4)}


@pytest.mark.parametrize(
    ("rest", "chances"),
    [
        ("must: [{if: t.size > 3, en: a}]", {"none": 1}),
        ("must: [{if: not t.walled, en: a}], prefer: [{most: t.size, en: a}]", {"kish": 1}),
        ("prefer: [{if: t.size > 3, en: a}, {least: t.size, en: a}]", {"mari": 1}),
        ("prefer: [{if: t.walled, en: a}, {least: t.size, en: a}]", {"ur": 1}),
        ("prefer: [{most: t.size, en: a}], tie: first", {"ur": 1}),
        ("prefer: [{most: t.size, en: a}], tie: random", {"ur": 0.5, "kish": 0.5}),
        ("prefer: [{random: t.size, en: a}], tie: random", {"mari": 0.5, "ur": 0.25, "kish": 0.25}),
    ],
)
def test_a_choice(decide, rest, chances):
    assert decide(pick(rest), towns=TOWNS) == chances


def test_a_candidate_may_be_zero(decide):
    assert decide(f"- {{choose: n, from: '[0]', en: a, then: {do('{n}')}}}") == {"0": 1}


@pytest.mark.parametrize(
    ("loop", "events"),
    [
        (f"for_each: t, in: towns, steps: {do('{t.id}')}", "ur, kish, mari"),
        (f"repeat: gold, steps: {do('go')}", "go, go"),
        (f"repeat: 0 - gold, steps: {do('go')}", ""),
        ("while: gold > 0, steps: [{do: '{gold}', en: a}, {remove: 1, from: gold}]", "2, 1"),
    ],
)
def test_loops(decide, loop, events):
    assert decide(f"- {{en: a, {loop}}}", gold=2, towns=TOWNS) == {events: 1}


def test_a_caller_may_replace_what_a_procedure_takes(decide):
    pay = f"pay: {{title: a, takes: {{cost: gold}}, steps: {do('pay {cost}')}}}"
    steps = "- call: pay\n- {call: pay, with: {cost: gold + 1}, en: a}"
    assert decide(steps, pay, gold=2) == {"pay 2, pay 3": 1}


def test_later_steps_see_a_changed_list(decide):
    steps = """
        - {add: first(towns), to: towns}
        - {remove: 'towns["kish"]', from: towns}
        - {for_each: t, in: towns, en: a, steps: [{do: '{t.id}', en: a}]}
    """
    assert decide(steps, towns=TOWNS) == {"ur, mari, ur": 1}


def test_keeping_the_books_needs_no_fact_that_is_never_read(decide):
    assert decide("- {add: 1, to: gold}\n- {set: level, to: gold}\n- {do: go, en: a}") == {"go": 1}


def test_a_long_chain_of_calls(decide):
    steps = "- {if: gold > 0, en: a, then: [{remove: 1, from: gold}, {call: turn}]}"
    assert decide(steps, gold=3000) == {"": 1}


@pytest.mark.parametrize(
    ("steps", "code", "cause"),
    [
        ("- {do: '{level}', en: a}", "missing-fact", '"level" is needed'),
        ("- {set: gold, to: level}\n- {do: '{gold}', en: a}", "missing-fact", '"level" is needed'),
        (pick("must: [{if: t.walled, en: a}]"), "missing-fact", '"towns[ur].walled"'),
        (pick("chosen: a"), "unbroken-tie", "between ur, kish"),
        ("- {table: gold, rows: [{is: 1, then: []}]}", "no-case", "applies to 0"),
        ("- {remove: 1, from: gold}", "run-failed", "gold would become -1"),
        ("- {set: level, to: 4}", "run-failed", "over its greatest, 3"),
        ("- {do: '{1 // gold}', en: a}", "run-failed", "divides by zero"),
        ("- {set: gold, to: 1 // gold}", "run-failed", "divides by zero"),
        ("- {do: '{999999 * 999999}', en: a}", "run-failed", "over the limit"),
        ("- {do: '{max(1 for t in towns if false)}', en: a}", "run-failed", "list is empty"),
        ("- {do: '{towns[\"x\"].size}', en: a}", "run-failed", 'has the id "x"'),
        ("- {while: gold == 0, en: a, steps: [{note: b}]}", "endless-loop", "10,000 steps"),
        ("- call: turn", "endless-loop", "10,000 steps"),
    ],
)
def test_a_run_that_cannot_go_on(decide, steps, code, cause):
    with pytest.raises(civilibot.RulesError) as caught:
        decide(steps, gold=0, towns=[{"id": "ur"}, {"id": "kish"}])
    (problem,) = caught.value.problems
    assert (problem.code, problem.place.line) == (code, 4 + steps.count("\n"))
    assert cause in problem.message


def test_an_endless_run_is_blamed_on_its_loop(decide):
    steps = "- note: a\n- while: true\n  en: a\n  steps:\n    - note: b\n    - note: c"
    with pytest.raises(civilibot.RulesError, match=r"main\.yaml:5: this does not end"):
        decide(steps)


def test_work_is_limited_inside_an_expression(decide):
    values = "v0: 1\n" + "".join(f"v{n + 1}: v{n} - v{n}\n" for n in range(40))
    with pytest.raises(civilibot.RulesError, match="1,000,000 operations"):
        decide("- {do: '{v40}', en: a}", values=values)


def test_a_chain_of_values_too_long_to_follow(decide):
    values = "v0: 1\n" + "".join(f"v{n + 1}: v{n} + 1\n" for n in range(900))
    with pytest.raises(civilibot.RulesError, match="too long a chain of values"):
        decide("- {do: '{v900}', en: a}", values=values)


def test_the_limit_on_ways_is_exact(decide, monkeypatch):
    steps = "- {roll: 6, rows: [{is: 1-6, then: []}]}\n" * 2
    monkeypatch.setattr(limits, "WAYS_TO_RUN", 36)
    assert decide(steps) == {"": 1}
    monkeypatch.setattr(limits, "WAYS_TO_RUN", 35)
    with pytest.raises(civilibot.RulesError, match="`decide --seed N` draws one"):
        decide(steps)


def test_removing_what_is_not_there_changes_nothing(decide):
    drop = "{remove: t, from: towns}"
    steps = f"- {{for_each: t, in: '[first(towns)]', en: a, steps: [{drop}, {drop}]}}"
    assert decide(steps + "\n- {do: '{count(towns)}', en: a}", towns=TOWNS) == {"2": 1}


def test_work_is_limited_over_all_the_ways(tmp_path):
    book = load_book(rule_set(tmp_path, turn("- {roll: 6, rows: [{is: 1-6, then: []}]}\n" * 3)))
    assert len(list(list_ways(book, "turn", {}))) == 216
    with pytest.raises(civilibot.RulesError, match="too many ways to list"):
        list(list_ways(book, "turn", {}, work=100))


def test_work_is_limited_in_a_drawn_run(tmp_path):
    steps = "- {while: count(towns) > 0, en: a, steps: []}"
    with pytest.raises(civilibot.RulesError, match="one run of turn is past the limit"):
        draw_one(load_book(rule_set(tmp_path, turn(steps))), "turn", {"towns": TOWNS * 999}, 1)
