"""No crossing edges, no label over a line or outside its box: on our bots, and on random ones."""

import random
import re
from itertools import combinations, pairwise
from xml.etree import ElementTree

import pytest

from civilibot.engine.switch import apply_rulings
from civilibot.render.charts.chart import COLUMN_HEIGHT, build_chart
from civilibot.render.charts.dot import label_centre
from civilibot.render.charts.draw import Drawings
from civilibot.render.charts.labels import width_of
from civilibot.render.charts.layout import WIDTH
from civilibot.rules.loader import load_book
from civilibot.rules.resources import RULE_SETS
from civilibot.wording.contents import charted_procedures
from civilibot.wording.lines import Wording
from civilibot.wording.phrases import Phrases
from civilibot.wording.steps import word_procedure
from helpers import rule_set

SVG = "{http://www.w3.org/2000/svg}"
SIZE = 9.5
WORDS = ["it", "moves", "a", "pawn", "to", "the", "farthest", "unguarded", "town", "or", "waits"]


def charts_of(folder):
    book = apply_rulings(load_book(folder))
    pages = dict.fromkeys(book.procedures, 2)
    return [
        build_chart(
            word_procedure(Wording(phrases, every_ruling=True), name), phrases, SIZE, pages=pages
        )
        for phrases in (Phrases(book, lang) for lang in book.settings.languages)
        for name in charted_procedures(book)
    ]


def random_steps(dice, depth):
    def words():
        return " ".join(dice.choices(WORDS, k=dice.randint(1, 9)))

    def inner():
        return random_steps(dice, depth - 1)

    def rows():
        return [{"if": "angry", "en": words(), "then": inner()} for _ in range(dice.randint(1, 3))]

    kinds = [
        lambda: {"do": "act", "en": words()},
        lambda: {"note": words()},
        lambda: {"if": "angry", "en": words(), "then": inner()},
        lambda: {"if": "angry", "en": words(), "then": inner(), "else": inner()},
        lambda: {"all": [{"if": "angry", "en": words()}] * 2, "then": inner(), "else": inner()},
        lambda: {"cases": rows(), "else": inner()},
        lambda: {"every": rows()},
        lambda: {"roll": 2, "rows": [{"is": 1, "then": inner()}, {"is": 2, "then": inner()}]},
        lambda: {"repeat": "gold", "en": words(), "steps": inner()},
        lambda: {
            "choose": f"town{depth}",
            "from": "towns",
            "en": words(),
            "prefer": [{"most": f"town{depth}.size", "en": words()}],
            "tie": "random",
            "then": inner(),
            "else": inner(),
        },
    ]
    return [dice.choice(kinds if depth else kinds[:2])() for _ in range(dice.randint(1, 3))]


def random_charts(folder, seed, count):
    dice = random.Random(seed)
    procedures = {f"p{n}": {"title": "P", "steps": random_steps(dice, 3)} for n in range(count)}
    procedures["turn"] = {"title": "Turn", "steps": [{"do": "act", "en": "it acts"}]}
    return charts_of(rule_set(folder, repr(procedures)))


def stretches(edge):
    """Each straight stretch as a box: left, top, right, bottom."""
    for (x1, y1), (x2, y2) in pairwise(edge.points):
        assert x1 == x2 or y1 == y2
        yield min(x1, x2), min(y1, y2), max(x1, x2), max(y1, y2)


def overlap(one, other, by=0.1):
    apart_x = one[2] < other[0] + by or other[2] < one[0] + by
    return not (apart_x or one[3] < other[1] + by or other[3] < one[1] + by)


def label_box(edge):
    (x, y), half = label_centre(edge, SIZE), width_of(edge.text, SIZE) / 2
    return x - half, y - SIZE / 2, x + half, y + SIZE / 2


def faults(figure):
    boxes = [(p.x, p.y, p.right, p.bottom) for p in figure.boxes if p.label]
    frames = [p for p in figure.boxes if p.width and not p.label]
    lines = [(edge, stretch) for edge in figure.edges for stretch in stretches(edge)]
    labels = [label_box(edge) for edge in figure.edges if edge.text]
    borders = [(x, f.y, x, f.bottom) for f in frames for x in (f.x, f.right)]
    borders += [(f.x, f.bottom, f.right, f.bottom) for f in frames]
    if any(overlap(*pair) for pair in combinations([*boxes, *labels], 2)):
        yield "boxes or labels overlap"
    if any(overlap(line, box) for _, line in lines for box in [*boxes, *labels, *borders]):
        yield "a line runs over a box, a label or a frame"
    if any(overlap(border, box) for border in borders for box in [*boxes, *labels]):
        yield "a frame runs over a box"
    # Edges that rejoin at one point share their rail.
    if any(overlap(a, b, -0.1) for (e, a), (f, b) in combinations(lines, 2) if _apart(e, f)):
        yield "edges cross"
    if any(p.x < 0 or p.right > WIDTH + 0.1 for p in figure.boxes) or figure.height > COLUMN_HEIGHT:
        yield "it does not fit its column"


def _apart(one, other):
    return one.end is not other.end and one.end is not other.start and other.end is not one.start


def texts_outside_their_box(svg):
    """Measured on what Graphviz drew."""
    for group in ElementTree.fromstring(svg).iter(f"{SVG}g"):
        shape = next(iter(group), None)
        outline = "" if shape is None else shape.get("points") or shape.get("d") or ""
        corners = [tuple(map(float, p)) for p in re.findall(r"(-?[\d.]+),(-?[\d.]+)", outline)]
        if group.get("class") != "node" or not corners:
            continue
        xs, ys = zip(*corners, strict=True)
        for text in group.iter(f"{SVG}text"):
            x, y = float(text.get("x")), float(text.get("y"))
            width = width_of(text.text, SIZE, bold="font-weight" in text.attrib)
            ink = (x - 2, y - 0.72 * SIZE - 2, x + width + 2, y + 0.22 * SIZE + 1)
            if ink[0] < min(xs) or ink[1] < min(ys) or ink[2] > max(xs) or ink[3] > max(ys):
                yield text.text


@pytest.mark.parametrize("name", ["civilibot", "starter"])
def test_our_charts_are_clean(name):
    charts = charts_of(RULE_SETS / name)
    assert [(c.procedure.id, f) for c in charts for fig in c.figures for f in faults(fig)] == []
    drawn = Drawings().svgs(part.dot for one in charts for part in one.parts())
    assert [text for svg in drawn.values() for text in texts_outside_their_box(svg)] == []


def test_random_procedures_are_clean(tmp_path):
    charts = random_charts(tmp_path, seed=1, count=40)
    assert any(len(one.figures) > 2 for one in charts)
    assert [(c.procedure.id, f) for c in charts for fig in c.figures for f in faults(fig)] == []


def test_cutting_a_chart_into_parts_loses_no_action(tmp_path):
    steps = [{"do": "act", "en": f"action {number}"} for number in range(60)]
    [one] = charts_of(rule_set(tmp_path, repr({"turn": {"title": "Turn", "steps": steps}})))
    lines = [line for part in one.parts() for line in part.lines]
    assert one.titles == ["Turn", "Turn · A", "Turn · B", "Turn · C"]
    assert [line for line in lines if "Action" in line] == [f"Action {n}" for n in range(60)]
    assert [line for line in lines if "Action" not in line] == [f"Go on at {x}" for x in "ABC"]


def test_the_checks_see_a_fault():
    figure = charts_of(RULE_SETS / "civilibot")[1].figures[0]
    figure.boxes.append(figure.boxes[0])
    assert "boxes or labels overlap" in faults(figure)
    box = '<polygon points="0,0 20,0 20,20 0,20"/><text x="3" y="13">far too wide</text>'
    svg = f'<svg xmlns="{SVG[1:-1]}"><g class="node">{box}</g></svg>'
    assert list(texts_outside_their_box(svg)) == ["far too wide"]
