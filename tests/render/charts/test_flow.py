from civilibot.engine.decide import list_outcomes
from civilibot.render.charts.chart import build_chart
from civilibot.rules.loader import load_book
from civilibot.wording.lines import Wording
from civilibot.wording.path import RunPath
from civilibot.wording.phrases import Phrases
from civilibot.wording.steps import word_procedure
from helpers import rule_set, turn

STEPS = """
    - all: [{if: angry, en: angry}, {if: gold > 0, en: rich}]
      then: [{do: hire, en: it hires}]
      else: [{call: rest}]
    - {do: leave, en: it leaves}
"""
REST = "rest:\n  title: Rest\n  steps: [{do: rest, en: it rests}]\n"


def figure(tmp_path, facts=None):
    book = load_book(rule_set(tmp_path, turn(STEPS) + REST))
    path = RunPath(list_outcomes(book, "turn", facts)[0].trace()) if facts else None
    phrases = Phrases(book, "en")
    procedure = word_procedure(Wording(phrases), "turn")
    return build_chart(procedure, phrases, 9, pages={"rest": 3}, path=path).figures[0]


def name(placed):
    return str(placed.box.text or placed.box.leads or "+").replace("\xa0", " ")


def test_the_edges_say_what_the_steps_do(tmp_path):
    edges = [(name(edge.start), edge.text, name(edge.end)) for edge in figure(tmp_path).edges]
    assert sorted(edges) == sorted(
        [
            ("Angry?", "yes", "Rich?"),
            ("Angry?", "no", "→ Rest (p. 3)"),
            ("Rich?", "yes", "It hires"),
            ("Rich?", "no", "→ Rest (p. 3)"),
            ("→ Rest (p. 3)", "", "+"),
            ("→ Rest (p. 3)", "", "+"),
            ("It hires", "", "+"),
            ("+", "", "It leaves"),
        ]
    )


def test_the_path_taken_is_lit(tmp_path):
    drawn = figure(tmp_path, {"angry": True, "gold": 0})
    lit = [(name(edge.start), edge.text) for edge in drawn.edges if edge.lit]
    assert sorted(lit) == [("+", ""), ("Angry?", "yes"), ("Rich?", "no"), ("→ Rest (p. 3)", "")]
    assert [name(box) for box in drawn.boxes if not box.box.lit] == ["→ Rest (p. 3)", "It hires"]
