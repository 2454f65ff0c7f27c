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
_REACH = 5


def embed_chart(part: Part, svg: str, prose: WebProse) -> Markup:
    drawing = svg[svg.index("<g") : svg.rindex("</svg>")]
    return Markup('<svg class="chart" viewBox="0 0 {:g} {:g}" role="img" aria-label="{}">').format(
        part.width, part.height, part.alternative
    ) + Markup().join(
        [
            Markup(_TAG.sub(lambda tag: _NEEDLESS.sub("", tag[0]), drawing)),
            *(_spot(link, prose) for link in part.links),
            Markup("</svg>"),
        ]
    )


def find_colours(svgs: Iterable[str]) -> set[str]:
    return {colour for svg in svgs for colour in _COLOUR.findall("".join(_TAG.findall(svg)))}


def _spot(link: Link, prose: WebProse) -> Markup:
    """Out of the tab order, as the text beside the chart has the same links."""
    anchor = prose.anchor("procedure" if link.to_procedure else "ruling", link.target)
    box = (link.x - _REACH, link.y, link.width + 3 * _REACH, link.height)
    return Markup(
        '<a href="#{}" tabindex="-1">'
        '<rect x="{:.0f}" y="{:.0f}" width="{:.0f}" height="{:.0f}" fill="transparent"/></a>'
    ).format(anchor, *box)
