"""Charts set in the page itself, where they share its typeface and follow its colours."""

import re
from collections.abc import Iterable

from markupsafe import Markup

from civilibot.render.charts.chart import Link, Part
from civilibot.render.web.prose import WebProse

_TAG = re.compile(r"<[^>]*>")
# Graphviz's ids would repeat from chart to chart, and the stylesheet says the rest once.
_NEEDLESS = re.compile(r' (?:id|class|font-family|xml:space)="[^"]*"')
_COLOUR = re.compile(r'(?:fill|stroke)="(#[0-9a-f]{6})"')
# How far a link reaches beyond its words, in points, so that a finger can hit it.
_LINK_MARGIN = 5

_CHART = Markup('<svg class="chart" viewBox="0 0 {:g} {:g}" role="img" aria-label="{}">{}{}</svg>')
# Out of the tab order, as the text beside the chart has the same links.
_LINK = Markup(
    '<a href="#{}" tabindex="-1">'
    '<rect x="{:.0f}" y="{:.0f}" width="{:.0f}" height="{:.0f}" fill="transparent"/></a>'
)


def embed_chart(part: Part, svg: str, prose: WebProse) -> Markup:
    drawing = svg[svg.index("<g") : svg.rindex("</svg>")]
    drawing = _TAG.sub(lambda tag: _NEEDLESS.sub("", tag[0]), drawing)
    links = Markup().join(_embed_link(link, prose) for link in part.links)
    return _CHART.format(part.width, part.height, part.alternative, Markup(drawing), links)


def find_colours(svgs: Iterable[str]) -> set[str]:
    colours = set()
    for svg in svgs:
        colours.update(_COLOUR.findall("".join(_TAG.findall(svg))))
    return colours


def _embed_link(link: Link, prose: WebProse) -> Markup:
    anchor = prose.anchor("procedure" if link.to_procedure else "ruling", link.target)
    width = link.width + 3 * _LINK_MARGIN
    return _LINK.format(anchor, link.x - _LINK_MARGIN, link.y, width, link.height)
