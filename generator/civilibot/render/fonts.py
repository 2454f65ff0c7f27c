"""The typeface, which comes as a dependency. Its italic lacks Cyrillic, so we use none."""

import base64
import io
from functools import cache
from pathlib import Path

import font_source_sans_pro

FAMILY = "Source Sans Pro"
FOLDER = Path(font_source_sans_pro.font_directory)
REGULAR = 400
BOLD = 600
FACES = {
    REGULAR: FOLDER / "SourceSansPro-Regular.ttf",
    BOLD: FOLDER / "SourceSansPro-Semibold.ttf",
    700: FOLDER / "SourceSansPro-Bold.ttf",
}

# The entries of a font's name table that hold its copyright and its licence.
_LICENCE_NAME_IDS = [0, 13, 14]


def linked_faces() -> str:
    """CSS that finds the faces on this machine."""
    return "".join(_font_face_rule(weight, path.as_uri()) for weight, path in FACES.items())


@cache
def embedded_faces(characters: frozenset[str]) -> str:
    """CSS that holds the regular and the bold face, cut down to these characters."""
    rules = []
    for weight in (REGULAR, BOLD):
        data = base64.b64encode(_subset_face(weight, characters)).decode()
        rules.append(_font_face_rule(weight, f"data:font/woff;base64,{data}"))
    return "".join(rules)


@cache
def advances(weight: int) -> dict[str, float]:
    """The width of each character that the face has, for type of 1 point."""
    # fontTools is slow to import, and only some commands need it.
    from fontTools.ttLib import TTFont

    with TTFont(FACES[weight], lazy=True) as font:
        metrics = font["hmtx"]
        units_per_em = font["head"].unitsPerEm
        widths = {}
        for code, glyph in font.getBestCmap().items():
            advance, _left_bearing = metrics[glyph]
            widths[chr(code)] = advance / units_per_em
    return widths


def _subset_face(weight: int, characters: frozenset[str]) -> bytes:
    """A WOFF file of the face, with these characters only."""
    from fontTools import subset
    from fontTools.ttLib import TTFont

    options = subset.Options(layout_features=[], hinting=False, name_IDs=_LICENCE_NAME_IDS)
    options.drop_tables += ["BASE", "GPOS", "GSUB", "GDEF", "SVG "]
    subsetter = subset.Subsetter(options)
    subsetter.populate(text="".join(characters))
    file = io.BytesIO()
    with TTFont(FACES[weight], recalcTimestamp=False) as font:
        subsetter.subset(font)
        font.flavor = "woff"
        font.save(file)
    return file.getvalue()


def _font_face_rule(weight: int, url: str) -> str:
    return f'@font-face {{ font-family: "{FAMILY}"; font-weight: {weight}; src: url("{url}") }}\n'
