"""A document as HTML, with all that its finished PDF must meet. It is plain data.

The templates follow these conventions, which the read-back relies on:

- each language is a `.side` with an id, which starts a page;
- `data-part` names what an element belongs to, for messages, and `data-card` which card;
- text in a `.fine` is not body text;
- `data-logic` feeds the fingerprint of the page that the element is on;
- a chart is an `img` whose words are in `data-lines`.
"""

from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from civilibot.engine.fingerprint import DIGITS
from civilibot.rules.book import PrintSettings

MM = 72 / 25.4

UNSTAMPED = "#" + "0" * DIGITS
"""Stands in the footer until the layout is known, and with it each page's fingerprint."""

STAMPS_GO_HERE = "/* stamps */"


class LanguagePages(NamedTuple):
    """A run of pages in one language, and the most that it may take."""

    id: str
    lang: str
    pages: int


class PageFingerprint(NamedTuple):
    """The fingerprint of a page, or of the card on it that `card` names."""

    page: int
    lang: str
    fingerprint: str
    card: str = ""


@dataclass(frozen=True, kw_only=True)
class Document:
    """`stamps` are given where they are known before the layout. `cuts` are heights, in points.

    `folder` is the rule set's, the only one beside the fonts that a stylesheet may read.
    """

    name: str
    aid: str
    paper: str
    html: str
    sheet: PrintSettings
    sides: tuple[LanguagePages, ...]
    folder: Path
    stamps: tuple[PageFingerprint, ...] = ()
    cuts: tuple[float, ...] = ()


@dataclass(frozen=True)
class PrintedPdf:
    """A PDF that passed its read-back. Sizes are the smallest found, in points."""

    document: Document
    pdf: bytes
    html: str
    stamps: tuple[PageFingerprint, ...]
    pages: int
    body_size: float
    smallest_size: float
