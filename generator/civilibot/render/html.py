"""Filling the templates."""

import base64
import json
from collections.abc import Iterable, Sequence
from functools import cache
from itertools import groupby
from typing import Any

import jinja2
from markupsafe import Markup, escape

from civilibot.engine.phrases import capital
from civilibot.render import rich
from civilibot.render.outline import Line
from civilibot.rules.resources import TEMPLATES


def fill(template: str, **context: Any) -> str:
    return _environment().get_template(template).render(context)


@cache
def _environment() -> jinja2.Environment:
    environment = jinja2.Environment(
        loader=jinja2.FileSystemLoader(TEMPLATES),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        auto_reload=False,
    )
    environment.filters.update(
        rich=_rich,
        plain=rich.plain,
        capital=capital,
        runs=_runs,
        css_string=_css_string,
        svg_url=_svg_url,
        json=lambda value: json.dumps(value, ensure_ascii=False),
    )
    return environment


@jinja2.pass_context
def _rich(context: jinja2.runtime.Context, text: str) -> Markup:
    """Rich text as HTML. Where the page numbers its rulings, marks and pointers are links."""
    numbers, parts = context.get("ruling_numbers"), []
    for span in rich.spans(text):
        if span.rulings:
            cited = sorted(span.rulings, key=numbers.get) if numbers else []
            links = (f'<a href="#ruling-{n}">{numbers[n]}</a>' for n in cited if numbers)
            shown = f"<sup>{','.join(links)}</sup>" if numbers is not None else ""
            parts.append(f'<span class="mark fine">{rich.DAGGER}{shown}</span>')
        elif span.pointer and numbers is not None:
            parts.append(f'\xa0<a class="page" href="#procedure-{span.pointer}"></a>')
        elif span.text:
            parts.append(f"<b>{escape(span.text)}</b>" if span.bold else escape(span.text))
    # If a text ends in a space that alone overflows, WeasyPrint breaks it after its first word.
    return Markup("".join(parts).replace(" <b>", "<b> "))


def _runs(lines: Iterable[Line]) -> list[tuple[str, int, Sequence[Line]]]:
    """Neighbouring lines of one kind and depth, which make one list."""
    grouped = groupby(lines, lambda line: (line.kind, line.depth))
    return [(kind, depth, list(run)) for (kind, depth), run in grouped]


def _css_string(text: str) -> Markup:
    safe = "".join(c if c.isalnum() or c in " #.·" else f"\\{ord(c):06x} " for c in text)
    return Markup(f'"{safe}"')


def _svg_url(svg: str) -> str:
    return f"data:image/svg+xml;base64,{base64.b64encode(svg.encode()).decode()}"
