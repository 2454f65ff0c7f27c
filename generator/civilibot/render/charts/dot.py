"""A laid-out figure as DOT. Positions are pinned, so any Graphviz draws the same chart."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from html import escape
from itertools import pairwise

import graphviz

from civilibot.render import fonts
from civilibot.render.charts.labels import Cell, Strip, as_drawn, width_of
from civilibot.render.charts.layout import WIDTH, Edge, Figure, Placed, Point
from civilibot.wording.spans import RichText

MARGIN = 2
BOLD_FACE = f"{fonts.FAMILY} Semibold"
_INK, _FAINT, _UNLIT = "#1a1a1a", "#555555", "#8c8c8c"
_ARROW, _BETWEEN_PARTS = 6, 24


@dataclass(frozen=True)
class Style:
    """With `path`, what is lit stands out and the rest steps back."""

    colour: str
    size: float
    ink_saver: bool = False
    path: bool = False


def tint(colour: str, strength: float = 0.12) -> str:
    channels = (int(colour[at : at + 2], 16) for at in (1, 3, 5))
    return "#" + "".join(f"{round(255 - (255 - value) * strength):02x}" for value in channels)


def to_dot(
    name: str, figures: Sequence[Figure], style: Style, titles: Sequence[RichText] = ()
) -> str:
    """The figures side by side, each under its title if there are titles."""
    font = {"fontname": fonts.FAMILY, "fontsize": f"{style.size:g}", "fontcolor": _INK}
    graph = graphviz.Digraph(
        name,
        graph_attr={"layout": "nop2", "pad": "0", "bgcolor": "white" if titles else "transparent"},
        node_attr={**font, "shape": "box", "fixedsize": "shape", "margin": "0", "label": ""},
        edge_attr={**font, "arrowsize": "0.55"},
    )
    margin, above = (12, 2.6 * style.size) if titles else (MARGIN, 0)
    width = len(figures) * (WIDTH + _BETWEEN_PARTS) - _BETWEEN_PARTS
    height = max(figure.height for figure in figures)
    # An unseen node gives the drawing its size.
    whole = _geometry(-margin, -margin - above, width + 2 * margin, height + above + 2 * margin)
    graph.node("canvas", style="invis", **whole)
    for index, figure in enumerate(figures):
        shift = index * (WIDTH + _BETWEEN_PARTS)
        if titles:
            title = _text(Cell(titles[index], WIDTH, "left", "bold"), style.colour)
            text = f'<<table border="0" cellpadding="0"><tr>{title}</tr></table>>'
            place = _geometry(shift, -above, WIDTH, above - 6)
            size = (
                f"{min(1.3 * style.size, WIDTH / width_of(as_drawn(titles[index]), 1.1, True)):.1f}"
            )
            graph.node(f"title{index}", text, shape="none", fontsize=size, **place)
        _add(graph, figure, style, shift, f"n{index}_")
    source: str = graph.source
    return source


def _add(graph: graphviz.Digraph, figure: Figure, style: Style, shift: float, prefix: str) -> None:
    names = {placed: f"{prefix}{number}" for number, placed in enumerate(figure.boxes)}
    for placed, name in names.items():
        place = _geometry(placed.x + shift, placed.y, placed.width, placed.height)
        graph.node(name, **(place | _look(placed, style)))
    for edge in figure.edges:
        assert edge.end is not None
        graph.edge(names[edge.start], names[edge.end], **_route(edge, style, shift))


def _geometry(x: float, y: float, width: float, height: float) -> dict[str, str]:
    centre = _point((x + width / 2, y + height / 2), 0)
    return {"pos": centre, "width": f"{width / 72:.4f}", "height": f"{height / 72:.4f}"}


def _point(point: Point, shift: float) -> str:
    return f"{point[0] + shift:.2f},{-point[1]:.2f}"


def _look(placed: Placed, style: Style) -> dict[str, str]:
    kind, lit = placed.box.kind, placed.box.lit
    dim = style.path and not lit
    if not placed.width:
        return {
            "shape": "point",
            "width": "0.03",
            "height": "0.03",
            "color": _UNLIT if dim else _INK,
        }
    pen = {"action": 1.5, "remark": 0}.get(kind, 0.7)
    if style.path and pen:
        pen = 2 if lit else 0.5
    shapes = {"question": ["rounded"], "note": ["dashed"]}.get(kind, [])
    look = {"color": _UNLIT if dim else _FAINT if kind == "note" else style.colour}
    if placed.label and kind in ("question", "loop") and not style.ink_saver and not dim:
        shapes.append("filled")
        look["fillcolor"] = tint(style.colour)
    if kind == "remark":
        look["shape"] = "none"
    if placed.label:
        ink = _FAINT if dim or kind == "remark" else _INK
        accent = ink if dim else style.colour
        rows = "".join(_strips(placed.label.strips, ink, accent, style))
        look["label"] = f'<<table border="0" cellspacing="0" cellpadding="0">{rows}</table>>'
    return {**look, "penwidth": f"{pen:g}", "style": ",".join(shapes) or "solid"}


def _strips(strips: Sequence[Strip], ink: str, accent: str, style: Style) -> Iterator[str]:
    columns = max(len(strip.cells) for strip in strips)
    picks = style.path and any(strip.lit for strip in strips)
    for index, strip in enumerate(strips):
        span = f' colspan="{columns}"' if len(strip.cells) < columns else ""
        if not strip.cells:
            rule = f'border="1" sides="B" color="{tint(_FAINT, 0.35)}"'
            yield f'<tr><td{span} height="2" {rule}></td></tr><tr><td{span} height="2"></td></tr>'
            continue
        faded = picks and index and not strip.lit and len(strip.cells) == columns
        fill = f' bgcolor="{tint(style.colour, 0.2)}"' if strip.lit and not style.ink_saver else ""
        colours = {"plain": ink, "bold": accent, "faint": _FAINT}
        cells = (
            _text(
                cell,
                _FAINT if faded else colours[cell.style],
                f'{span}{fill} height="{strip.height}"',
            )
            for cell in strip.cells
        )
        yield f"<tr>{''.join(cells)}</tr>"


def _text(cell: Cell, colour: str, more: str = "") -> str:
    # Graphviz reads \N and the like even here, and <b> would shift the baseline.
    text = escape(as_drawn(cell.text)).replace("\\", "\\\\")
    face = f' face="{BOLD_FACE}"' if cell.style == "bold" else ""
    content = f'<font color="{colour}"{face}>{text}</font>' if text else ""
    return f'<td width="{cell.width}" align="{cell.align}"{more}>{content}</td>'


def _route(edge: Edge, style: Style, shift: float) -> dict[str, str]:
    *points, tip = edge.points
    (x, y), back = points[-1], _ARROW if edge.arrow else 0
    length = abs(tip[0] - x) + abs(tip[1] - y)
    points.append((tip[0] - back * (tip[0] - x) / length, tip[1] - back * (tip[1] - y) / length))
    # A straight stretch is a Bézier curve whose control points are its two ends.
    curve = [points[0], *(point for one, two in pairwise(points) for point in (one, two, two))]
    end = [f"e,{_point(tip, shift)}"] if edge.arrow else []
    dim = style.path and not edge.lit
    route = {
        "pos": " ".join([*end, *(_point(point, shift) for point in curve)]),
        "color": _UNLIT if dim else style.colour if style.path else _INK,
        "penwidth": "1.8" if style.path and edge.lit else "0.5" if dim else "0.8",
        "dir": "forward" if edge.arrow else "none",
    }
    if edge.text:
        route["label"] = graphviz.escape(edge.text.replace("&", "&amp;"))
        route["lp"] = _point(label_centre(edge, style.size), shift)
        route["fontcolor"] = _FAINT if dim else _INK
    return route


def label_centre(edge: Edge, size: float) -> Point:
    """Above the start of an edge that leaves to the right; beside one that goes down."""
    (x, y), (_, next_y) = edge.points[:2]
    half = width_of(edge.text, size) / 2
    return (x + half + 3, y - 0.75 * size) if next_y == y else (x + half + 5, y + 0.75 * size)
