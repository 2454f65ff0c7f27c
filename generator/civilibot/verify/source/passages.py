"""source.yaml: the passages of the text as last accepted, in order."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from civilibot.rules.errors import Place, mistake
from civilibot.rules.forms.records import PassageForm, SourceForm
from civilibot.verify.source.fingerprint import Fingerprint
from civilibot.verify.stored import Store

SOURCE = Store("source", "passages", SourceForm)
_HEADING_LENGTH = 60
_COMMENT = """\
The passages of the written rules, in order. `civilibot accept --source` writes the fingerprints.
Cite each heading in a procedure's `source:`, or add `no_rule: true`. A heading may be repeated."""


@dataclass(frozen=True, eq=False)
class Passage:
    heading: str
    no_rule: bool
    fingerprint: Fingerprint
    place: Place


def read_passages(folder: Path) -> list[Passage] | None:
    return SOURCE.read(folder, PassageForm, _passage)


def write_passages(folder: Path, passages: Sequence[Passage]) -> None:
    SOURCE.write(folder, _COMMENT, [_stored(passage) for passage in passages])


def _passage(form: PassageForm, place: Place) -> Passage:
    if len(form.heading) > _HEADING_LENGTH:
        message = f"a heading is a short name of your own, {_HEADING_LENGTH} characters at most"
        raise mistake(message, form.heading.place)
    fingerprint = Fingerprint.parse(form.fingerprint, form.fingerprint.place)
    return Passage(str(form.heading), form.no_rule, fingerprint, place)


def _stored(passage: Passage) -> dict[str, Any]:
    mark = {"no_rule": True} if passage.no_rule else {}
    return {"heading": passage.heading, **mark, "fingerprint": str(passage.fingerprint)}
