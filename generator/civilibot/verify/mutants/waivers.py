"""waivers.yaml: the changes that the author holds to make no difference."""

from pathlib import Path
from typing import NamedTuple

from civilibot.rules.errors import Place, mistake
from civilibot.rules.forms.records import WaiverForm, WaiversForm
from civilibot.verify.situations.to_yaml import inline
from civilibot.verify.stored import Store

WAIVERS = Store("waivers", "waivers", WaiversForm)


class Waiver(NamedTuple):
    identity: tuple[str, str, str]
    place: Place


def read_waivers(folder: Path) -> list[Waiver]:
    return WAIVERS.read(folder, WaiverForm, _waiver) or []


def as_waiver(identity: tuple[str, str, str]) -> list[str]:
    """The lines to paste. They do not load until their author has given a reason."""
    owner, before, after = map(inline, identity)
    return [f"- in: {owner}", f"  before: {before}", f"  after: {after}", "  reason:"]


def _waiver(form: WaiverForm, place: Place) -> Waiver:
    if not form.reason.strip():
        raise mistake("a waiver needs a reason", form.reason.place)
    return Waiver((str(form.in_), form.before.strip(), form.after.strip()), place)
