"""The typeface, which comes as a dependency. Its italic lacks Cyrillic, so we use none."""

import base64
import io
from functools import cache
from pathlib import Path

import font_source_sans_pro

FAMILY = "Source Sans Pro"
FOLDER = Path(font_source_sans_pro.font_directory)
REGULAR, BOLD = 400, 600
FACES = {
    REGULAR: FOLDER / "SourceSansPro-Regular.ttf",
    BOLD: FOLDER / "SourceSansPro-Semibold.ttf",
    700: FOLDER / "SourceSansPro-Bold.ttf",
}


def linked_faces() -> str:
    """CSS that finds the faces on this machine."""
    return "".join(_face(weight, path.as_uri()) for weight, path in FACES.items())


@cache
def embedded_faces(characters: frozenset[str]) -> str:
    """CSS that holds the regular and the bold face, cut down to these characters."""
    from fontTools import subset
    from fontTools.ttLib import TTFont

    rules = []
    for weight in (REGULAR, BOLD):
        options = subset.Options(layout_features=[], hinting=False, name_IDs=[0, 13, 14])
        options.drop_tables += ["BASE", "GPOS", "GSUB", "GDEF", "SVG "]
        cutter, file = subset.Subsetter(options), io.BytesIO()
        cutter.populate(text="".join(characters))
        with TTFont(FACES[weight], recalcTimestamp=False) as font:
            cutter.subset(font)
            font.flavor = "woff"
            font.save(file)
        data = base64.b64encode(file.getvalue()).decode()
        rules.append(_face(weight, f"data:font/woff;base64,{data}"))
    return "".join(rules)


@cache
def advances(weight: int) -> dict[str, float]:
    """The width of each character that the face has, for type of 1 point."""
    from fontTools.ttLib import TTFont

    with TTFont(FACES[weight], lazy=True) as font:
        widths, unit = font["hmtx"], font["head"].unitsPerEm
        return {chr(code): widths[glyph][0] / unit for code, glyph in font.getBestCmap().items()}


def _face(weight: int, url: str) -> str:
    return f'@font-face {{ font-family: "{FAMILY}"; font-weight: {weight}; src: url("{url}") }}\n'
