"""The `print` settings: type sizes, margins, page counts and the stylesheet."""

from collections.abc import Mapping
from dataclasses import replace
from pathlib import Path
from typing import Any

from civilibot.rules import files
from civilibot.rules.book import PAPERS, PrintSettings
from civilibot.rules.errors import mistake
from civilibot.rules.forms import settings as forms
from civilibot.rules.read.reader import Reader
from civilibot.rules.yaml.tree import Tree


def _sheet(a4: float, letter: float, floor: float, pages: int) -> PrintSettings:
    sizes, floors = {"a4": a4, "letter": letter}, dict.fromkeys(PAPERS, floor)
    return PrintSettings(size=sizes, floor=floors, smallest=7, margin=8, pages=pages)


USUAL_SHEETS = {
    "card": _sheet(10, 9.5, 9, 1),
    "flowcharts": _sheet(9, 9, 8.5, 100),
    "epoch-cards": _sheet(9.5, 9.5, 9, 100),
    "booklet": _sheet(10.5, 10.5, 8.5, 1000),
}


def read_printing(
    reader: Reader, tree: Tree, folder: Path
) -> tuple[dict[str, PrintSettings], str | None]:
    form = reader.form(forms.PrintForm, tree)
    sheets = dict(USUAL_SHEETS)
    for name, usual in USUAL_SHEETS.items():
        if entry := getattr(form, name.replace("-", "_")):
            given = reader.form(forms.SheetForm, entry).model_dump(exclude_none=True)
            for key in given.keys() & {"size", "floor"}:
                given[key] = _by_paper(given[key], getattr(usual, key))
            sheets[name] = replace(usual, **given)
    css = form.stylesheet
    if css and ("\0" in css or not files.inside(folder, folder / css, css.place).is_file()):
        raise mistake("there is no such file in the rule set's folder", css.place)
    return sheets, form.stylesheet


def _by_paper(given: Any, usual: Mapping[str, float]) -> dict[str, float]:
    return {**usual, **given} if isinstance(given, dict) else dict.fromkeys(PAPERS, given)
