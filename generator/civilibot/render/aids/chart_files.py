"""Each procedure's chart as files of its own: DOT, SVG and PNG."""

from civilibot.render.charts.chart import Chart, build_chart
from civilibot.render.charts.draw import Drawings, draw_pngs, standalone
from civilibot.render.edition import Edition
from civilibot.render.reach import ShownText
from civilibot.wording.contents import charted_procedures
from civilibot.wording.keys import switched_key
from civilibot.wording.required import required_in_full
from civilibot.wording.steps import word_procedure


def make_chart_files(edition: Edition, drawings: Drawings) -> dict[str, bytes]:
    charts = _build_charts(edition)
    dots = [chart.dot for chart in charts.values()]
    drawn = drawings.svgs(dots)
    svgs = standalone(
        [drawn[dot] for dot in dots], [str(chart.titles[0]) for chart in charts.values()]
    )
    files: dict[str, bytes] = {}
    for name, dot, svg, png in zip(charts, dots, svgs, draw_pngs(dots), strict=True):
        files |= {f"{name}.dot": dot.encode(), f"{name}.svg": svg.encode(), f"{name}.png": png}
    return files


def _build_charts(edition: Edition) -> dict[str, Chart]:
    """By the path of their files, less the suffix."""
    size = edition.print_settings("flowcharts").size["a4"]
    charts = {}
    for lang in edition.languages:
        wording = edition.wording(lang)
        remark = switched_key(wording.phrases)
        names = charted_procedures(edition.book)
        shown = ShownText()
        for name in names:
            procedure = word_procedure(wording, name)
            chart = build_chart(procedure, wording.phrases, size, edition.ink_saver, remark=remark)
            charts[f"charts/{lang}/{name}"] = chart
            shown.note(*chart.texts)
        shown.check("charts", required_in_full(wording, names))
    return charts
