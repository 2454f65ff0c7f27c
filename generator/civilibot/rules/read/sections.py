"""The bands of the card, and the procedures under each."""

import re
from collections.abc import Mapping
from dataclasses import replace

from civilibot.rules.book import Section
from civilibot.rules.errors import mistake
from civilibot.rules.forms import settings as forms
from civilibot.rules.model import Call, Procedure
from civilibot.rules.read.context import Context
from civilibot.rules.read.reader import words
from civilibot.rules.walk import walk
from civilibot.rules.yaml.tree import Tree

_COLOURS = ("#1f4e79", "#1d6147", "#8a3a10", "#5b3a80", "#4d4d4d")


def read_sections(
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
        icon=context.reader.icon(form.icon),
        band=context.procedure(form.band),
        procedures=tuple(map(str, words(form.procedures))),
    )
