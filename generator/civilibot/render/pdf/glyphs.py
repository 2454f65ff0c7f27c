"""The characters of a finished PDF, with their size, font and place."""

import ctypes
import math
import re
from collections.abc import Iterator
from typing import Any, NamedTuple

import pypdfium2
from pypdfium2 import raw

from civilibot.render.pdf.expected import comparable

# PDFium gives one of these for a hyphen that ends a line.
_LINE_END_HYPHENS = (0x2, 0xFFFE)


class Glyph(NamedTuple):
    """The box is the ink's, in points from the bottom left. Pages count from 0.

    `opens` is true of the first character of a stretch that was drawn in one go.
    """

    char: str
    opens: bool
    page: int
    size: float
    font: str
    left: float
    right: float
    bottom: float
    top: float


def read_glyphs(pdf: bytes) -> list[tuple[tuple[float, float], list[Glyph]]]:
    """For each page, its size and its characters, less the spaces."""
    with pypdfium2.PdfDocument(pdf) as document:
        return [(page.get_size(), list(_on_page(page, n))) for n, page in enumerate(document)]


def font_key(name: str) -> str:
    """A font's name, as it can be compared with a CSS family."""
    return re.sub(r"^[A-Z]{6}\+|[\W_]", "", name).lower()


def _on_page(page: Any, number: int) -> Iterator[Glyph]:
    text = page.get_textpage()
    handle, box = text.raw, [ctypes.c_double() for _ in range(4)]
    faces: dict[int, tuple[float, str]] = {}
    for index in range(text.count_chars()):
        code = raw.FPDFText_GetUnicode(handle, index)
        char = "-" if code in _LINE_END_HYPHENS else comparable(chr(code))
        owner = raw.FPDFText_GetTextObject(handle, index)
        if not char or not owner:
            continue
        key = ctypes.addressof(owner.contents)
        if opens := key not in faces:
            faces[key] = _face(handle, index)
        raw.FPDFText_GetCharBox(handle, index, *box)
        yield Glyph(char, opens, number, *faces[key], *(side.value for side in box))


def _face(handle: Any, index: int) -> tuple[float, str]:
    matrix, name = raw.FS_MATRIX(), ctypes.create_string_buffer(256)
    raw.FPDFText_GetMatrix(handle, index, matrix)
    raw.FPDFText_GetFontInfo(handle, index, name, len(name), None)
    size = raw.FPDFText_GetFontSize(handle, index) * math.hypot(matrix.c, matrix.d)
    return round(size, 2), font_key(name.value.decode(errors="replace"))
