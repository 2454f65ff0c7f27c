"""Reading an SVG file as plain shapes.

Nothing of the file is passed on as it stands. The drawing is written anew from the elements and
attributes listed here, so it can run no script and fetch nothing.
"""

import math
import re
from collections.abc import Mapping
from xml.parsers import expat

from civilibot.rules import limits
from civilibot.rules.errors import Place, RulesError, mistake
from civilibot.rules.icons.drawing import INK, Drawing, ViewBox

_SVG_NAMESPACE = "http://www.w3.org/2000/svg"
_SHAPES = ("path", "rect", "circle", "ellipse", "line", "polyline", "polygon")
_UNDRAWN_ELEMENTS = ("title", "desc", "metadata", "defs")
# These act even from inside an element that is not drawn.
_ACTIVE_ELEMENTS = ("script", "style")

_NUMBER = r"[-+]?(?:\d{1,9}(?:\.\d*)?|\.\d+)(?:[eE](?:-\d{1,3}|\+?0?\d))?"
_LENGTH = re.compile(rf"{_NUMBER}(?:px)?")
_NUMBERS = re.compile(r"[-+\d.eE,\s]*")
_PAINT = re.compile(r"#(?:[0-9a-fA-F]{3}){1,2}|[a-zA-Z]+|rgb\([\d\s,.%]+\)")
_KEYWORD = re.compile(r"[a-z-]+")
_LENGTH_ATTRIBUTES = (
    *("x", "y", "x1", "y1", "x2", "y2", "cx", "cy", "r", "rx", "ry", "width", "height"),
    *("opacity", "fill-opacity", "stroke-opacity", "stroke-width", "stroke-miterlimit"),
)
_KEYWORD_ATTRIBUTES = ("fill-rule", "stroke-linecap", "stroke-linejoin", "display", "visibility")
_ALLOWED_VALUES = {
    **dict.fromkeys(_LENGTH_ATTRIBUTES, _LENGTH),
    **dict.fromkeys(_KEYWORD_ATTRIBUTES, _KEYWORD),
    "fill": _PAINT,
    "stroke": _PAINT,
    "points": _NUMBERS,
    "d": re.compile(r"[-+\d.eE,\sMmZzLlHhVvCcSsQqTtAa]*"),
    "transform": re.compile(
        r"(?:(?:matrix|translate|scale|rotate|skewX|skewY)\s*\([-+\d.eE,\s]+\)[\s,]*)*"
    ),
}
_PAGE_ATTRIBUTES = ("x", "y", "width", "height")
_INK_PAINTS = ("black", "#000", "#000000", "currentcolor")
_WIDEST_ASPECT = 4
_ADVICE = "an icon holds only paths and plain shapes, in flat colours"


def read_drawing(data: bytes, file: str) -> Drawing:
    """The drawing in an SVG file. Black becomes the colour of the text."""
    if len(data) > limits.ICON_BYTES:
        message = f"this icon is over the limit of {limits.ICON_BYTES:,} bytes"
        raise mistake(message, Place(file), "limit")
    return _SvgReader(file).read(data)


class _SvgReader:
    """Copies the allowed shapes of one file as the XML parser meets them."""

    def __init__(self, file: str) -> None:
        self._file = file
        self._view_box: ViewBox | None = None
        self._markup: list[str] = []
        self._open_tags: list[str | None] = []  # None for an element that is not drawn.
        self._has_shape = False
        self._parser = expat.ParserCreate(namespace_separator=" ")
        self._parser.StartElementHandler = self._open_element
        self._parser.EndElementHandler = self._close_element
        self._parser.EntityDeclHandler = self._refuse_entity

    def read(self, data: bytes) -> Drawing:
        try:
            self._parser.Parse(data, True)
        except (expat.ExpatError, LookupError, ValueError) as error:
            raise self._mistake(f"this is not an SVG file: {error}") from None
        if self._view_box is None or not self._has_shape:
            raise mistake(f"this icon draws nothing; {_ADVICE}", Place(self._file))
        return Drawing(self._view_box, "".join(self._markup))

    def _mistake(self, message: str) -> RulesError:
        return mistake(message, Place(self._file, self._parser.CurrentLineNumber))

    def _refuse_entity(self, *_: object) -> None:
        raise self._mistake("an icon may not declare an entity; save it as plain SVG")

    def _open_element(self, name: str, attributes: dict[str, str]) -> None:
        namespace, _, tag = name.rpartition(" ")
        if len(self._open_tags) >= limits.NESTING:
            raise self._mistake(f"this icon is nested over {limits.NESTING} levels deep")
        if tag in _ACTIVE_ELEMENTS:
            raise self._mistake(f"<{tag}> is not allowed; {_ADVICE}")
        is_editors_own = namespace not in ("", _SVG_NAMESPACE)
        if not self._open_tags:
            self._open_root(tag, attributes)
        elif self._open_tags[-1] is None or is_editors_own or tag in _UNDRAWN_ELEMENTS:
            self._open_tags.append(None)
        elif tag == "g" or tag in _SHAPES:
            self._has_shape = self._has_shape or tag in _SHAPES
            self._write_opening(tag, self._keep_allowed(attributes))
        else:
            raise self._mistake(f"<{tag[:40]}> is not allowed; {_ADVICE}")

    def _open_root(self, tag: str, attributes: Mapping[str, str]) -> None:
        if tag != "svg":
            raise self._mistake("this is not an SVG file: it does not start with <svg>")
        self._view_box = self._read_view_box(attributes)
        inherited = {key: text for key, text in attributes.items() if key not in _PAGE_ATTRIBUTES}
        self._write_opening("g", {"fill": INK, **self._keep_allowed(inherited)})

    def _write_opening(self, tag: str, attributes: Mapping[str, str]) -> None:
        written = "".join(f' {key}="{value}"' for key, value in attributes.items())
        self._markup.append(f"<{tag}{written}>")
        self._open_tags.append(tag)

    def _close_element(self, _: str) -> None:
        tag = self._open_tags.pop()
        if tag:
            self._markup.append(f"</{tag}>")

    def _read_view_box(self, attributes: Mapping[str, str]) -> ViewBox:
        page = f"0 0 {attributes.get('width')} {attributes.get('height')}".replace("px", "")
        numbers = attributes.get("viewBox", page).replace(",", " ").split()
        if len(numbers) != 4 or not all(re.fullmatch(_NUMBER, number) for number in numbers):
            raise self._mistake('give <svg> a view box, such as viewBox="0 0 24 24"')
        view_box = ViewBox(*map(float, numbers))
        shorter, longer = sorted((view_box.width, view_box.height))
        if shorter <= 0 or not math.isfinite(longer) or longer > _WIDEST_ASPECT * shorter:
            message = f"one side of an icon may be at most {_WIDEST_ASPECT} times the other"
            raise self._mistake(message)
        return view_box

    def _keep_allowed(self, attributes: Mapping[str, str]) -> dict[str, str]:
        """What draws. Ids and editors' notes are dropped; scripts and references are refused."""
        kept = {}
        for key, text in {**attributes, **_split_style(attributes.get("style", ""))}.items():
            value = " ".join(text.split())
            name = key.rpartition(" ")[2]
            is_active = name.lower().startswith("on") or name == "href"
            if is_active or (key != "style" and "url(" in value.lower()):
                raise self._mistake(f"{name[:40]} may not run or refer to anything; {_ADVICE}")
            if key not in _ALLOWED_VALUES:
                continue
            if not _ALLOWED_VALUES[key].fullmatch(value):
                raise self._mistake(f'{key} cannot be "{value[:40]}"; {_ADVICE}')
            kept[key] = INK if value.lower() in _INK_PAINTS else value
        return kept


def _split_style(style: str) -> dict[str, str]:
    """The declarations of a `style` attribute, as attributes."""
    declarations = {}
    for declaration in style.split(";"):
        key, _, value = declaration.partition(":")
        declarations[key.strip()] = value
    return declarations
