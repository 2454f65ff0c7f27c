"""procedures/: any number of files, each with any number of procedures."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import replace

from civilibot.rules.errors import Problems, RulesError, mistake
from civilibot.rules.expressions import Expression
from civilibot.rules.forms.steps import ProcedureForm
from civilibot.rules.model import Procedure
from civilibot.rules.read.context import Context
from civilibot.rules.read.reader import as_entries, whole, word, words
from civilibot.rules.read.steps import check_inside, read_steps
from civilibot.rules.yaml.tree import Entries, Scalar, Tree


def gather(trees: Iterable[Tree | None], problems: Problems) -> dict[Scalar, Tree]:
    """The procedures of all the files, by id."""
    found: dict[Scalar, Tree] = {}
    for tree in filter(None, trees):
        with problems.gathered():
            entries = as_entries(tree)
            if repeated := [name for name in entries if name in found]:
                problems.add(_repeated(repeated, found))
            found |= {name: entry for name, entry in entries.items() if name not in found}
    return found


def _repeated(names: list[Scalar], found: Iterable[Scalar]) -> RulesError:
    first = next(other for other in found if other == names[0]).place
    others = f", like {len(names) - 1} more in this file" if names[1:] else ""
    message = f'the procedure "{names[0]}" is also at {first}{others}'
    return mistake(f"{message}; if one is a copy, move it out", names[0].place)


def read_procedures(context: Context, entries: Mapping[Scalar, Tree]) -> dict[str, Procedure]:
    problems = context.reader.problems
    forms: dict[Scalar, ProcedureForm] = {}
    takes: dict[str, dict[str, Expression] | None] = dict.fromkeys(map(str, entries))
    for name, tree in entries.items():
        with problems.gathered():
            _check_id(name)
        with problems.gathered():
            form = context.reader.form(ProcedureForm, tree)
            usual = form.takes or Entries()
            takes[name] = {str(key): context.expression(word(v)) for key, v in usual.items()}
            forms[name] = form
        if name not in forms:
            check_inside(context, tree)
    # One that is at fault stays as an empty shell, so that naming it is no second mistake.
    procedures = {str(n): Procedure(id=str(n), place=n.place, steps=()) for n in entries}
    for name, form in forms.items():
        with problems.gathered():
            procedures[str(name)] = _procedure(replace(context, takes=takes), name, form)
    return procedures


def _check_id(name: Scalar) -> None:
    """It names the procedure's charts, so it must suit a file on any system."""
    if not re.fullmatch("[a-z][a-z0-9_]{0,59}", name):
        message = f'"{name}" cannot be the id of a procedure: use a to z, digits and _'
        raise mistake(message, name.place)
    if re.fullmatch(r"con|prn|aux|nul|com\d|lpt\d", name):
        raise mistake(f'Windows allows no file named "{name}"; pick another id', name.place)


def _procedure(context: Context, name: Scalar, form: ProcedureForm) -> Procedure:
    takes = context.takes[name] or {}
    for key in form.takes or ():
        context = context.naming(key, takes[key].type)
    if not form.steps:
        raise mistake("a procedure needs at least one step", name.place)
    return Procedure(
        id=str(name),
        text=context.reader.text(form.title),
        aside=context.reader.text(form.aside),
        source=context.reader.each(words(form.source), lambda text: str(whole(word(text)))),
        icon=context.reader.icon(form.icon),
        takes=takes,
        steps=read_steps(context, form.steps),
        **context.marks(form, name),
    )
