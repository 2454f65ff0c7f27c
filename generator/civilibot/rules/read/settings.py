"""settings.yaml: who the bot is, and how its aids are laid out."""

import re
from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from civilibot.rules import limits
from civilibot.rules.book import PAPERS, Column, Overview, Section, Settings, Sheet, Split
from civilibot.rules.errors import mistake, unknown
from civilibot.rules.forms import settings as forms
from civilibot.rules.forms.steps import STEP_FORMS
from civilibot.rules.model import Call, Procedure
from civilibot.rules.read.context import Context
from civilibot.rules.read.reader import LANGUAGE, Reader, as_entries, keys_of, words
from civilibot.rules.read.rulings import check_id
from civilibot.rules.read.situation import read_value
from civilibot.rules.tree import Entries, Scalar, Tree
from civilibot.rules.types import Broken, Type, cases, field_at
from civilibot.rules.walk import walk

_COLOURS = ("#1f4e79", "#1d6147", "#8a3a10", "#5b3a80", "#4d4d4d")


def _sheet(a4: float, letter: float, floor: float, pages: int) -> Sheet:
    sizes, floors = {"a4": a4, "letter": letter}, dict.fromkeys(PAPERS, floor)
    return Sheet(size=sizes, floor=floors, smallest=7, margin=8, pages=pages)


_SHEETS = {
    "card": _sheet(10, 9.5, 9, 1),
    "flowcharts": _sheet(9, 9, 8.5, 100),
    "epoch-cards": _sheet(9.5, 9.5, 9, 100),
    "booklet": _sheet(10.5, 10.5, 8.5, 1000),
}


def read_languages(tree: Tree) -> tuple[str, ...]:
    """The languages, once the format is one that this release knows. All else depends on both."""
    entries = as_entries(tree)
    stated = entries.at("format")
    if stated != str(forms.FORMAT):
        newer = isinstance(stated, Scalar) and re.fullmatch("[2-9][0-9]*", stated)
        hint = "this rule set needs a later civilibot" if newer else "the settings must state it"
        message = f'this release reads "format: {forms.FORMAT}"; {hint}'
        raise mistake(message, (stated or entries).place)
    languages = words(entries.at("languages"))
    if not languages or len(set(languages)) < len(languages):
        raise mistake(
            "list each language once: languages: [fr, en]", entries.key_place("languages")
        )
    keys = {"is", *(key for form in STEP_FORMS.values() for key in keys_of(form))}
    for lang in languages:
        if not LANGUAGE.fullmatch(lang) or lang in keys:
            hint = "add a region, as in is-IS" if lang in keys else "use one such as fr or pt-BR"
            raise mistake(f'"{lang}" cannot be a language code here; {hint}', lang.place)
    return tuple(map(str, languages))


def read_settings(context: Context, tree: Tree, procedures: Mapping[str, Procedure]) -> Settings:
    reader = context.reader
    form = reader.form(forms.SettingsForm, tree)
    _check_names(reader, form)
    context.procedure(form.turn)
    printing = reader.each([form.print or Entries()], lambda t: _printing(reader, as_entries(t)))
    sheets, stylesheet = printing[0] if printing else (_SHEETS, None)
    overview = reader.each(filter(None, [form.overview]), lambda t: _overview(context, t))
    split = reader.each(filter(None, [form.epoch_cards]), lambda t: _split(context, t))
    return Settings(
        id=str(form.id),
        version=str(form.version),
        place=form.version.place,
        languages=reader.languages,
        title=reader.text(form.title),
        subtitle=reader.text(form.subtitle),
        credit=reader.text(form.credit),
        link=str(form.link or ""),
        about=reader.text(form.about),
        turn=str(form.turn),
        sections=_sections(context, form, procedures),
        overview=next(iter(overview), None),
        split=next(iter(split), None),
        sheets=sheets,
        stylesheet=stylesheet,
    )


def _check_names(reader: Reader, form: forms.SettingsForm) -> None:
    with reader.problems.gathered():
        check_id(form.id)
    if not re.fullmatch(r"[A-Za-z0-9]+([.+_-][A-Za-z0-9]+)*", form.version) or form.version[30:]:
        message = "a version is letters, digits, dots and dashes, such as 1.2; 30 at most"
        reader.problems.add(mistake(message, form.version.place))
    if form.link and not re.fullmatch(r"https?://\S+", form.link):
        reader.problems.add(mistake("a link starts with https://", form.link.place))


def _sections(
    context: Context, form: forms.SettingsForm, procedures: Mapping[str, Procedure]
) -> tuple[Section, ...]:
    placed: dict[str, int] = {}
    sections: list[Section] = []
    for tree in form.sections or ():
        with context.reader.problems.gathered():
            sections.append(_section(context, tree, len(sections), placed))
    if not sections:
        sections = [Section(text={}, colour=_COLOURS[0], band=None, procedures=())]
    callers = {
        node.procedure: procedure.id
        for procedure in reversed(list(procedures.values()))
        for node in walk(procedure)
        if isinstance(node, Call)
    }
    # No procedure may go unprinted: one that is not listed joins its first caller.
    for name in sorted(procedures, key=lambda name: name != form.turn):
        if name not in placed:
            index = placed[name] = 0 if name == form.turn else placed.get(callers.get(name, ""), -1)
            listed = sections[index].procedures
            listed = (name, *listed) if name == form.turn else (*listed, name)
            sections[index] = replace(sections[index], procedures=listed)
    return tuple(sections)


def _section(context: Context, tree: Tree, index: int, placed: dict[str, int]) -> Section:
    form = context.reader.form(forms.SectionForm, tree)
    if form.colour and not re.fullmatch("#[0-9a-fA-F]{6}", form.colour):
        raise mistake('a colour is written in quotes, like "#1f4e79"', form.colour.place)
    members = (*words(form.band), *words(form.procedures))
    for position, name in enumerate(members):
        context.procedure(name)
        if name in placed or name in members[:position]:
            raise mistake(f'"{name}" is already in a section', name.place)
    placed.update(dict.fromkeys(members, index))
    return Section(
        text=context.reader.beside(tree),
        colour=str(form.colour or _COLOURS[index % len(_COLOURS)]),
        band=context.procedure(form.band),
        procedures=tuple(map(str, words(form.procedures))),
    )


def _few_valued(context: Context, name: Scalar) -> Type:
    found = field_at(context.facts, name)
    if found is None:
        raise unknown("fact", name, context.facts, name.place)
    if not cases(found.type) and not isinstance(found.type, Broken):
        few = f"`one_of`, or a `min` and a `max` that allow {limits.CASES_OF_A_FACT} values at most"
        raise mistake(f"{name} needs {few}", name.place)
    return found.type


def _overview(context: Context, tree: Tree) -> Overview:
    form = context.reader.form(forms.OverviewForm, tree)
    kind = _few_valued(context, form.by)
    columns = context.reader.each(form.columns, lambda entry: _column(context, entry, kind))
    return Overview(by=str(form.by), columns=columns)


def _column(context: Context, tree: Tree, kind: Type) -> Column:
    form = context.reader.form(forms.ColumnForm, tree)
    cells = {
        read_value(key, kind, "this row", key.place): (
            None if cell == "blank" else context.reader.text(cell)
        )
        for key, cell in (form.cells or {}).items()
    }
    return Column(
        title=context.reader.text(form.title),
        calls=context.procedure(form.calls),
        cells=cells,
        **context.common(form, tree, worded=not form.calls and not cells),
    )


def _split(context: Context, tree: Tree) -> Split:
    form = context.reader.form(forms.SplitForm, tree)
    _few_valued(context, form.by)
    stops = tuple(context.procedure(name) or "" for name in words(form.stop_at))
    return Split(by=str(form.by), stop_at=stops)


def _printing(reader: Reader, tree: Entries) -> tuple[dict[str, Sheet], str | None]:
    form = reader.form(forms.PrintForm, tree)
    sheets = dict(_SHEETS)
    for name, usual in _SHEETS.items():
        if entry := getattr(form, name.replace("-", "_")):
            given = reader.form(forms.SheetForm, entry).model_dump(exclude_none=True)
            for key in given.keys() & {"size", "floor"}:
                given[key] = _by_paper(given[key], getattr(usual, key))
            sheets[name] = replace(usual, **given)
    return sheets, form.stylesheet


def _by_paper(given: Any, usual: Mapping[str, float]) -> dict[str, float]:
    return {**usual, **given} if isinstance(given, dict) else dict.fromkeys(PAPERS, given)
