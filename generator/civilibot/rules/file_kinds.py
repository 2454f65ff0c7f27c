"""Telling a document or a picture from a text, by its first bytes."""

import re

_SAVE_AS_TEXT = "save it as plain text (UTF-8), and name that file"
_NAME_A_TEXT = "name a file of plain text"
_KINDS = (
    (rb"(?:\xef\xbb\xbf)?\s*%PDF-", "a PDF", "copy its words into a file of plain text"),
    (rb"PK\x03\x04.{26}mimetype.{0,40}opendocument", "an OpenDocument file", _SAVE_AS_TEXT),
    (rb"PK\x03\x04.{26}mimetype.{0,40}epub", "an EPUB book", _SAVE_AS_TEXT),
    (rb"PK\x03\x04.*word/document", "a Word document", _SAVE_AS_TEXT),
    (rb"PK\x03\x04", "a ZIP archive", _NAME_A_TEXT),
    (rb"\xd0\xcf\x11\xe0", "a Word or other Office document", _SAVE_AS_TEXT),
    (rb"\{\\rtf\d", "an RTF document", _SAVE_AS_TEXT),
    (rb"\x89PNG|\xff\xd8\xff|GIF8[79]a|RIFF.{4}WEBP|II\*\0|MM\0\*", "a picture", _NAME_A_TEXT),
    (rb"\x1f\x8b|7z\xbc\xaf|Rar!\x1a|\xfd7zXZ", "a compressed file", _NAME_A_TEXT),
)


def explain_if_not_text(data: bytes) -> str | None:
    """What a file of a known kind is, and what to do about it."""
    for signature, kind, remedy in _KINDS:
        if re.match(signature, data, re.DOTALL):
            return f"this is {kind}, not plain text; {remedy}"
    return None
