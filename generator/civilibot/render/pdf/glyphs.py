"""The characters of a finished PDF, with their size and place."""

import ctypes
import math
from collections.abc import Iterator
from typing import Any, NamedTuple

import pypdfium2
from pypdfium2 import raw

from civilibot.render.pdf.expected import to_comparable

# PDFium gives one of these for a hyphen that ends a line.
_LINE_END_HYPHENS = (0x2, 0xFFFE)


class Glyph(NamedTuple):
    """A printed character. Its box is the ink's, in points from the bottom left of the page."""

    char: str
    """As it is compared. A character that folds to several letters is a Glyph for each."""
    starts_stretch: bool
    """Whether it is the first of a stretch of text that was drawn in one go."""
    page: int
    """Counts from 0."""
    size: float
    left: float
    right: float
    bottom: float
    top: float


class GlyphPage(NamedTuple):
    """A page's size, in points, and its characters, less the spaces and hyphens."""

    width: float
    height: float
    glyphs: list[Glyph]


def read_glyphs(pdf: bytes) -> list[GlyphPage]:
    pages = []
    with pypdfium2.PdfDocument(pdf) as document:
        for number, page in enumerate(document):
            width, height = page.get_size()
            pages.append(GlyphPage(width, height, list(_read_page(page, number))))
    return pages


def _read_page(page: Any, number: int) -> Iterator[Glyph]:
    text_page = page.get_textpage()
    handle = text_page.raw
    box = [ctypes.c_double() for _ in range(4)]
    # A stretch has one size, so it is read once for each.
    size_by_stretch: dict[int, float] = {}
    for index in range(text_page.count_chars()):
        code = raw.FPDFText_GetUnicode(handle, index)
        letters = "" if code in _LINE_END_HYPHENS else to_comparable(chr(code))
        stretch = raw.FPDFText_GetTextObject(handle, index)
        if not letters or not stretch:
            continue
        address = ctypes.addressof(stretch.contents)
        starts_stretch = address not in size_by_stretch
        if starts_stretch:
            size_by_stretch[address] = _read_size(handle, index)
        size = size_by_stretch[address]
        raw.FPDFText_GetCharBox(handle, index, *box)
        left, right, bottom, top = (side.value for side in box)
        for letter in letters:
            yield Glyph(letter, starts_stretch, number, size, left, right, bottom, top)
            starts_stretch = False


def _read_size(handle: Any, index: int) -> float:
    """The size on paper, after any scaling."""
    matrix = raw.FS_MATRIX()
    raw.FPDFText_GetMatrix(handle, index, matrix)
    size: float = raw.FPDFText_GetFontSize(handle, index) * math.hypot(matrix.c, matrix.d)
    return round(size, 2)
