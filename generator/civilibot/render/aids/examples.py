"""The worked examples of the booklet, each with the part of a chart that it goes through."""

from dataclasses import dataclass

from civilibot.render.charts.chart import Part, build_chart
from civilibot.render.edition import Edition
from civilibot.wording.branching import is_worth_a_chart
from civilibot.wording.examples import WorkedExample, list_examples, word_example


@dataclass(frozen=True)
class DrawnExample:
    """A worked example. It has a `chart` only if its rule has one."""

    worded: WorkedExample
    chart: list[Part]


def draw_examples(edition: Edition, lang: str, label_size: float) -> list[DrawnExample]:
    drawn = []
    for scenario in list_examples(edition.book, edition.scenarios):
        example = word_example(edition.loaded, edition.book, scenario, lang)
        parts = []
        if is_worth_a_chart(example.procedure.body):
            chart = build_chart(
                example.procedure,
                example.phrases,
                label_size,
                edition.ink_saver,
                path=example.path,
                only_path=True,
            )
            parts = chart.parts()
        drawn.append(DrawnExample(example, parts))
    return drawn
