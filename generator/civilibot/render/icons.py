"""Icons as HTML, for print and for the web."""

import base64
from functools import lru_cache

from markupsafe import Markup

from civilibot.rules.icons.drawing import Drawing
from civilibot.wording.spans import Icon

ICON_HEIGHT = 0.92
ICON_GAP = 0.25
"""Both in ems. The gap is that between an icon and its word."""


def icon_width(icon: Icon) -> float:
    """The room that an icon takes in a line, in ems."""
    gap = 0 if icon.position == "alone" else ICON_GAP
    return ICON_HEIGHT * icon.drawing.aspect + gap


def print_icon(icon: Icon, colour: str) -> Markup:
    """WeasyPrint gives an SVG no text colour, so the colour goes into the image."""
    image = Markup('<img class="icon" src="{}" alt="{}" style="width: {:.3f}em">').format(
        _to_data_url(icon.drawing, colour), icon.label, ICON_HEIGHT * icon.drawing.aspect
    )
    # WeasyPrint breaks a line beside an image, unless a no-break space stands there.
    if icon.position == "before":
        return image + "\xa0"
    return "\xa0" + image if icon.position == "after" else image


def web_icon(icon: Icon) -> Markup:
    """A screen reader skips an icon that only adorns the next word."""
    role = Markup('aria-hidden="true"')
    if icon.position != "before":
        role = Markup('role="img" aria-label="{}"').format(icon.label)
    return Markup('<svg class="icon {}" viewBox="{}" style="width: {:.3f}em" {}>{}</svg>').format(
        icon.position,
        icon.drawing.view_box,
        ICON_HEIGHT * icon.drawing.aspect,
        role,
        Markup(icon.drawing.shapes),
    )


@lru_cache(maxsize=512)
def _to_data_url(drawing: Drawing, colour: str) -> str:
    encoded = base64.b64encode(drawing.to_svg(colour).encode()).decode()
    return f"data:image/svg+xml;base64,{encoded}"
