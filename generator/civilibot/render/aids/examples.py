"""The worked examples of the booklet, each with the part of a chart that it goes through."""

from dataclasses import dataclass, replace

from civilibot.render.charts.chart import Part, build_chart
from civilibot.render.edition import Edition
from civilibot.wording.branching import is_worth_a_chart
from civilibot.wording.examples import Stage, WorkedExample, list_examples, word_example


@dataclass(frozen=True)
class DrawnExample:
    """It has a `chart` only if its rule has one. `stages` tell what the chart does not."""

    worded: WorkedExample
    chart: list[Part]
    stages: list[Stage]


def draw_examples(edition: Edition, lang: str, label_size: float) -> list[DrawnExample]:
    drawn = []
    for scenario in list_examples(edition.book, edition.scenarios):
        example = word_example(edition.loaded, edition.book, scenario, lang)
        if not is_worth_a_chart(example.procedure.body):
            drawn.append(DrawnExample(example, [], example.stages))
            continue
        chart = build_chart(
            example.procedure,
            example.phrases,
            label_size,
            edition.ink_saver,
            path=example.path,
            only_path=True,
        )
        drawn.append(DrawnExample(example, chart.parts(), _list_stages_beyond_chart(example)))
    return drawn


def _list_stages_beyond_chart(example: WorkedExample) -> list[Stage]:
    """The procedures that it calls, and the candidates of its own choices."""
    stages = []
    for stage in example.stages:
        lines = stage.lines
        if stage.depth == 0:
            lines = [line for line in lines if line.kind in ("choice", "criterion")]
        if lines:
            stages.append(replace(stage, lines=lines))
    return stages
