"""source.yaml: the passages of the text as last accepted, in order."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from civilibot.rules.errors import Place, mistake
from civilibot.rules.forms.records import PassageForm, SourceForm
from civilibot.verify.record_file import RecordFile
from civilibot.verify.source.fingerprint import PassageFingerprint

SOURCE_FILE = RecordFile("source", "passages", SourceForm)
_HEADING_LENGTH = 60
_COMMENT = """\
The passages of the written rules, in order. `civilibot accept --source` writes the fingerprints.
Cite each heading in a procedure's `source:`, or add `no_rule: true`. A heading may be repeated."""


@dataclass(frozen=True, eq=False)
class AcceptedPassage:
    """One paragraph or list item of the text. Procedures cite it by its `heading`."""

    heading: str
    no_rule: bool
    fingerprint: PassageFingerprint
    place: Place


def read_passages(folder: Path) -> list[AcceptedPassage] | None:
    """The accepted passages, or None if no text has been accepted."""
    return SOURCE_FILE.read_items(folder, PassageForm, _read_passage)


def write_passages(folder: Path, passages: Sequence[AcceptedPassage]) -> None:
    SOURCE_FILE.write_items(folder, _COMMENT, [_to_stored(passage) for passage in passages])


def _read_passage(form: PassageForm, place: Place) -> AcceptedPassage:
    if len(form.heading) > _HEADING_LENGTH:
        message = f"a heading is a short name of your own, {_HEADING_LENGTH} characters at most"
        raise mistake(message, form.heading.place)
    fingerprint = PassageFingerprint.from_stored(form.fingerprint, form.fingerprint.place)
    return AcceptedPassage(str(form.heading), form.no_rule, fingerprint, place)


def _to_stored(passage: AcceptedPassage) -> dict[str, Any]:
    stored: dict[str, Any] = {"heading": passage.heading}
    if passage.no_rule:
        stored["no_rule"] = True
    stored["fingerprint"] = str(passage.fingerprint)
    return stored
