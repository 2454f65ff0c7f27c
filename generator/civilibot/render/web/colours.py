"""The colours of the sections and of the charts, by day and by night."""

import colorsys
from collections.abc import Iterable

from civilibot.render.charts.dot import tint

# Relative luminances. _READABLE gives a contrast of 7 on the page's dark surfaces.
_READABLE, _PALE = 0.45, 0.55
_SOFT = 0.55


def tone(colour: str) -> str:
    """The class that gives an element a section's colour."""
    return f"tone-{colour[1:].lower()}"


def palette(sections: Iterable[str], drawn: Iterable[str]) -> str:
    """CSS for the tones of these sections, and for the colours that the charts are drawn in."""
    sections = sorted(set(sections))
    day = [_tone_rule(colour, colour, tint(colour)) for colour in sections]
    night = [_tone_rule(colour, _bright(colour), _dim(tint(colour))) for colour in sections]
    for colour in sorted(set(drawn)):
        pale = _luminance(colour) > _PALE and colour not in map(str.lower, sections)
        shown = _dim(colour) if pale else _bright(colour)
        night += [f'.chart [{use}="{colour}"] {{ {use}: {shown} }}' for use in ("fill", "stroke")]
    return "\n".join([*day, "@media screen and (prefers-color-scheme: dark) {", *night, "}\n"])


def _tone_rule(section: str, colour: str, pale: str) -> str:
    return f".{tone(section)} {{ --solid: {section}; --colour: {colour}; --tint: {pale} }}"


def _bright(colour: str) -> str:
    """The same hue, light enough to read on a dark page. The darkest ink becomes the lightest."""
    hue, lightness, saturation = colorsys.rgb_to_hls(*_channels(colour))
    start = round(100 * max(lightness, 1 - lightness))
    shades = (_hex(hue, level / 100, min(saturation, _SOFT)) for level in range(start, 101))
    return next(shade for shade in shades if _luminance(shade) >= _READABLE)


def _dim(colour: str) -> str:
    """A pale fill, as far from the dark page as it was from the white one."""
    hue, lightness, saturation = colorsys.rgb_to_hls(*_channels(colour))
    return _hex(hue, 0.11 + (1 - lightness) * 0.9, min(saturation, _SOFT))


def _channels(colour: str) -> list[float]:
    return [value / 255 for value in bytes.fromhex(colour[1:])]


def _hex(hue: float, lightness: float, saturation: float) -> str:
    channels = colorsys.hls_to_rgb(hue, lightness, saturation)
    return "#" + bytes(round(255 * value) for value in channels).hex()


def _luminance(colour: str) -> float:
    red, green, blue = (
        value / 12.92 if value <= 0.04045 else ((value + 0.055) / 1.055) ** 2.4
        for value in _channels(colour)
    )
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue
