"""The facts of one situation, from a file."""

import pytest

from civilibot import RulesError
from civilibot.rules.loader import load_book
from civilibot.rules.read.situation import read_facts_file
from helpers import FACTS, rule_set, turn

MORE = """      mood: {type: mood, en: mood}
      days: {type: number per mood, en: days}
      allies: {type: list of name, max: 2, en: allies}
"""


@pytest.fixture
def read(tmp_path):
    facts = FACTS.replace("types:", "types:\n      mood: {one_of: {calm: calm, wild: wild}}") + MORE
    book = load_book(rule_set(tmp_path, turn("- note: a"), facts=facts))

    def read(text):
        (tmp_path / "given").write_text(text, encoding="utf-8")
        return read_facts_file(tmp_path / "given", book.facts)

    return read


@pytest.mark.parametrize(
    ("text", "facts"),
    [
        *((f"angry: {word}", {"angry": True}) for word in ("Oui", "yes", "True", "VRAI")),
        *((f"angry: {word}", {"angry": False}) for word in ("non", "No", "false", "faux")),
        ("mood: CALM", {"mood": "calm"}),
        ("allies: [no, 007]", {"allies": ["no", "007"]}),
        ("gold: 2.0", {"gold": 2}),
        ("gold: 010  # ten", {"gold": 10}),
        ('{"gold":2,"angry":false}', {"gold": 2, "angry": False}),
        ('{\n\t"allies": [\n\t\t"Th\\u00e8bes"\n\t]\n}', {"allies": ["Thèbes"]}),
        ("", {}),
    ],
)
def test_as_people_type_them(read, text, facts):
    assert read(text) == facts


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("gold: 1,5", 'gold should be a whole number, not "1,5"'),
        ("gold: 1.000", "gold should be a whole number"),
        ("gold: -1", "gold should be at least 0"),
        ("level: 4", "level should be from 1 to 3"),
        ("gold:", "gold has no value"),
        ("angry: 1", "angry should be true or false"),
        ("mood: clam", 'did you mean "calm"'),
        ("days: {calm: 1, Calm: 2}", "days.calm is given twice"),
        ("towns:", "for an empty list, type []"),
        ("towns: ur", "towns should be a list"),
        ("towns: [ur]", "towns[1] should be a record"),
        ("towns: [{id: ur, siz: 1}]", 'unknown fact "towns[ur].siz"; did you mean "size"'),
        ("towns: [{id: ur}, {id: ur}]", 'two items of towns have the id "ur"'),
        ("towns: [{id: Paris, Texas}]", '{id: "Paris, Texas"}'),
        ("allies: [a, b, c]", "has 3 items, and should have at most 2"),
        ("allies:\n  - camp #2", '- "camp #2"'),
        (f"allies: [{'a' * 201}]", "200 characters at most"),
        ('allies: ["a\\eb"]', "a name on one line"),
        ("gold: 1\ngold: 2", "already given on line 1"),
        ("- gold", "the facts should be"),
    ],
)
def test_a_mistake_names_the_fact(read, text, cause):
    with pytest.raises(RulesError) as caught:
        read(text)
    (problem,) = caught.value.problems
    assert cause in problem.message
    assert problem.place.line == len(text.split("\n"))
