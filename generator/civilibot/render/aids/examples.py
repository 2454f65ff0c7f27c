"""The worked examples of the booklet, each stage with its path drawn on the chart."""

from dataclasses import dataclass

from civilibot.render.charts.chart import Part, build_chart
from civilibot.render.edition import Edition
from civilibot.rules.read.scenarios import Scenario
from civilibot.wording.examples import WorkedExample, word_example
from civilibot.wording.traces import TraceLine
from civilibot.wording.tree import WordedProcedure, are_plain


@dataclass(frozen=True)
class DrawnStage:
    """One procedure of an example. With nothing to decide, it needs no chart and has no `parts`."""

    procedure: WordedProcedure
    parts: list[Part]
    lines: list[TraceLine]


@dataclass(frozen=True)
class DrawnExample:
    """A worked example with its charts."""

    worded: WorkedExample
    stages: list[DrawnStage]


def draw_example(edition: Edition, scenario: Scenario, lang: str, size: float) -> DrawnExample:
    example = word_example(edition.loaded, edition.book, scenario, lang)
    stages = []
    for index, stage in enumerate(example.stages):
        procedure = stage.procedure
        if index > 0 and are_plain(procedure.body):
            stages.append(DrawnStage(procedure, [], stage.lines))
            continue
        chart = build_chart(procedure, example.phrases, size, edition.ink_saver, path=stage.path)
        # The chart already shows the notes.
        lines = [line for line in stage.lines if line.kind != "note"]
        stages.append(DrawnStage(procedure, chart.parts(), lines))
    return DrawnExample(example, stages)
