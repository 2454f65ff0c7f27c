"""Each procedure's chart as files of its own: DOT, SVG and PNG."""

from civilibot.render.aids import frame
from civilibot.render.charts.chart import chart, charted
from civilibot.render.charts.draw import Drawings, draw_pngs, standalone
from civilibot.render.edition import Edition


def chart_files(edition: Edition, drawings: Drawings) -> dict[str, bytes]:
    size = edition.print_settings("flowcharts").size["a4"]
    charts = {}
    for lang in edition.languages:
        voice = edition.voice(lang)
        remark = frame.switched(voice.phrases, edition.book.switched)
        for procedure in charted(edition.book):
            one = chart(procedure, voice, size, edition.ink_saver, remark=remark)
            charts[f"charts/{lang}/{procedure.id}"] = one
    dots = [one.dot for one in charts.values()]
    drawn = drawings.svgs(dots)
    svgs = standalone([drawn[dot] for dot in dots], [one.titles[0] for one in charts.values()])
    files: dict[str, bytes] = {}
    for name, dot, svg, png in zip(charts, dots, svgs, draw_pngs(dots), strict=True):
        files |= {f"{name}.dot": dot.encode(), f"{name}.svg": svg.encode(), f"{name}.png": png}
    return files
