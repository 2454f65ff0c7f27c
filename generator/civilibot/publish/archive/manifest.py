"""manifest.json. Later releases of the tool must open it: a change needs a new `format`."""

import hashlib
import json
from collections.abc import Iterable, Mapping

from pydantic import BaseModel, ConfigDict

from civilibot.render.document import PrintedPdf

FORMAT = 1
NAME = "manifest.json"
RULES = "rules/"
"""Where the rule set lies in an archive."""


class Page(BaseModel):
    """The fingerprint of a page of a PDF, or of the card on it that `card` names."""

    model_config = ConfigDict(frozen=True, strict=True)

    file: str
    aid: str
    paper: str
    lang: str
    page: int
    card: str
    fingerprint: str


class Manifest(BaseModel):
    """`files` has the SHA-256 of every other entry of the archive."""

    model_config = ConfigDict(frozen=True, strict=True)

    format: int
    id: str
    version: str
    files: dict[str, str]
    pages: tuple[Page, ...]

    def as_bytes(self) -> bytes:
        return f"{json.dumps(self.model_dump(), ensure_ascii=False, indent=1)}\n".encode()


def checksums(files: Mapping[str, bytes]) -> dict[str, str]:
    return {name: hashlib.sha256(files[name]).hexdigest() for name in sorted(files)}


def pages_of(printed: Iterable[PrintedPdf]) -> tuple[Page, ...]:
    return tuple(
        Page(
            file=f"{one.document.name}.pdf",
            aid=one.document.aid,
            paper=one.document.paper,
            lang=str(stamp.lang),
            page=stamp.page,
            card=stamp.card,
            fingerprint=stamp.fingerprint,
        )
        for one in sorted(printed, key=lambda one: one.document.name)
        for stamp in one.stamps
    )
