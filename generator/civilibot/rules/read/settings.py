"""settings.yaml: who the bot is, and how its aids are laid out."""

import re
from collections.abc import Mapping, Sequence
from pathlib import Path

from civilibot.rules import limits
from civilibot.rules.book import CardsByCase, Overview, Settings
from civilibot.rules.errors import mistake, unknown_name
from civilibot.rules.forms import settings as forms
from civilibot.rules.forms.steps import STEP_FORMS
from civilibot.rules.model import Column, Procedure
from civilibot.rules.read.context import Context
from civilibot.rules.read.printing import PrintSection, read_print_section
from civilibot.rules.read.reader import LANGUAGE, Reader, as_entries, keys_of, words
from civilibot.rules.read.rulings import check_id
from civilibot.rules.read.sections import read_sections
from civilibot.rules.read.situation import read_value
from civilibot.rules.types import Broken, Type, field_at, possible_values
from civilibot.rules.yaml.tree import Scalar, Tree, scalar_at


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


def read_settings(
    context: Context,
    tree: Tree,
    procedures: Mapping[str, Procedure],
    folder: Path,
    print_keys: Sequence[str] | None,
) -> Settings:
    reader = context.reader
    form = _form(context, tree)
    printing = PrintSection()
    if form.print:
        with reader.problems.gathered():
            printing = read_print_section(reader, form.print, folder, print_keys)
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
        sections=read_sections(context, form, procedures),
        overview=next(iter(overview), None),
        split=next(iter(split), None),
        print_overrides=printing.overrides,
        stylesheet=printing.stylesheet,
    )


def _form(context: Context, tree: Tree) -> forms.SettingsForm:
    """Where the settings are at fault, bare ones stand in, so that the rest is still checked."""
    with context.reader.problems.gathered():
        form = context.reader.form(forms.SettingsForm, tree)
        _check_names(context.reader, form)
        context.procedure(form.turn)
        return form
    bare = scalar_at("?", tree.place)
    return forms.SettingsForm(
        format=forms.FORMAT, id=bare, version=bare, languages=bare, title=bare, turn=bare
    )


def _check_names(reader: Reader, form: forms.SettingsForm) -> None:
    with reader.problems.gathered():
        check_id(form.id)
    if not re.fullmatch(r"[A-Za-z0-9]+([.+_-][A-Za-z0-9]+)*", form.version) or form.version[30:]:
        message = "a version is letters, digits, dots and dashes, such as 1.2; 30 at most"
        reader.problems.add(mistake(message, form.version.place))
    if form.link and not re.fullmatch(r"https?://\S+", form.link):
        reader.problems.add(mistake("a link starts with https://", form.link.place))


def _few_valued(context: Context, name: Scalar) -> Type:
    found = field_at(context.facts, name)
    if found is None:
        raise unknown_name("fact", name, context.facts, name.place)
    if not possible_values(found.type) and not isinstance(found.type, Broken):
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


def _split(context: Context, tree: Tree) -> CardsByCase:
    form = context.reader.form(forms.SplitForm, tree)
    _few_valued(context, form.by)
    stops = tuple(context.procedure(name) or "" for name in words(form.stop_at))
    return CardsByCase(by=str(form.by), stop_at=stops)
