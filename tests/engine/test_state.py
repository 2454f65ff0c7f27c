"""Changing a field of an item or `fact[key]`, and the loops and priorities that read them."""

from copy import deepcopy
from fractions import Fraction

import pytest

from civilibot import RulesError

FACTS = """
    types:
      ware: {one_of: {wool: wool, salt: salt}}
      cart: {fields: {load: {type: number, min: 0, max: 3, en: load}}}
      town:
        fields:
          size: {type: number, min: 0, en: size}
          store: {type: number per ware, en: store}
          carts: {type: list of cart, en: carts}
    facts:
      winter: {type: boolean, en: winter}
      wanted: {type: ware, en: wanted}
      stock: {type: number per ware, en: stock}
      saved: {type: number per ware, en: saved}
      towns: {type: list of town, en: towns}
      taken: {type: list of town, en: taken}
"""
TOWNS = [{"id": "ur", "size": 1}, {"id": "kish", "size": 2}]
SIZES = "- {for_each: t, in: towns, en: a, steps: [{do: '{t.id} {t.size}', en: a}]}"


def test_a_later_choice_sees_the_change_and_another_draw_does_not(decide):
    steps = """
        - repeat: 2
          en: twice
          steps:
            - choose: t
              from: towns
              en: a town
              prefer: [{least: t.size, en: the smallest}]
              tie: random
              then: [{add: 1, to: t.size}, {do: '{t.id} {t.size}', en: a}]
    """
    towns = deepcopy(TOWNS)
    half = Fraction(1, 2)
    assert decide(steps, declared=FACTS, towns=towns) == {"ur 2, ur 3": half, "ur 2, kish 3": half}
    assert towns == TOWNS


def test_an_item_is_the_same_in_every_list_and_under_every_name(decide):
    steps = """
        - for_each: t
          in: towns
          en: a
          steps:
            - {add: t, to: taken}
            - {for_each: other, in: towns, en: a, steps: [{add: 10, to: other.size}]}
            - {call: grow, with: {town: t}, en: a}
            - {do: '{t.size}', en: a}
        - {do: '{sum(t.size for t in taken)}', en: a}
    """
    grow = "grow: {title: G, takes: {town: first(towns)}, steps: [{add: 100, to: town.size}]}"
    assert decide(steps, grow, declared=FACTS, towns=TOWNS, taken=[]) == {"111, 122, 243": 1}


def test_a_change_inside_an_item_shows_from_that_item(decide):
    steps = """
        - for_each: t
          in: towns
          en: a
          steps:
            - {for_each: c, in: t.carts, en: a, steps: [{set: c.load, to: 3}]}
            - {remove: 1, from: 't.store[wanted]'}
            - {do: '{sum(c.load for c in t.carts)} {t.store.salt}', en: a}
    """
    town = {"id": "ur", "carts": [{"id": "a"}, {"id": "b"}], "store": {"salt": 5}}
    assert decide(steps, declared=FACTS, towns=[town], wanted="salt") == {"6 4": 1}


def test_a_key_picks_the_fact_and_a_copy_keeps_its_value(decide):
    steps = """
        - {set: saved, to: stock}
        - {add: 2, to: 'stock[wanted]'}
        - {set: 'towns["kish"].size', to: stock.wool}
        - {do: '{stock.wool} {stock.salt} {saved.wool}', en: a}
        SIZES
    """.replace("SIZES", SIZES)
    given = {"stock": {"wool": 1, "salt": 7}, "wanted": "wool", "towns": TOWNS}
    assert decide(steps, declared=FACTS, **given) == {"3 7 1, ur 1, kish 3": 1}


def test_a_field_keeps_to_its_bounds(decide):
    steps = "- {for_each: t, in: towns, en: a, steps: [{remove: 2, from: t.size}]}"
    with pytest.raises(RulesError, match="size would become -1, under its least value, 0"):
        decide(steps, declared=FACTS, towns=TOWNS)


def test_a_loop_leaves_out_what_fails_its_requirements_when_it_starts(decide):
    steps = """
        - for_each: t
          in: towns
          en: a
          must: [{if: t.size < 2, en: a}]
          steps: [{do: '{t.id}', en: a}, {set: 'towns["kish"].size', to: 0}]
    """
    assert decide(steps, declared=FACTS, towns=TOWNS) == {"ur": 1}


@pytest.mark.parametrize(("winter", "chosen"), [(True, "kish"), (False, "ur")])
def test_a_priority_applies_only_while_its_condition_holds(decide, winter, chosen):
    steps = """
        - choose: t
          from: towns
          en: a town
          prefer: [{most: t.size, en: a, provided: {if: winter, en: a}}]
          tie: first
          then: [{do: '{t.id}', en: a}]
    """
    assert decide(steps, declared=FACTS, towns=TOWNS, winter=winter) == {chosen: 1}


def test_a_deck_is_drawn_from_and_made_anew(decide):
    steps = """
        - repeat: 2
          en: twice
          steps:
            - if: count(towns) == 0
              en: a
              then: [{set: towns, to: taken}, {set: taken, to: "[]"}]
            - choose: card
              from: towns
              en: the top card
              tie: top
              then: [{do: '{card.id}', en: a}, {remove: card, from: towns}, {add: card, to: taken}]
        - {do: '{count(taken)}', en: a}
    """
    shuffled = FACTS.replace("list of town, en: towns", "list of town , en: towns")
    outcomes = decide(steps, declared=shuffled, towns=TOWNS[:1], taken=TOWNS[1:])
    assert outcomes == {"ur, ur, 1": Fraction(1, 2), "ur, kish, 1": Fraction(1, 2)}
