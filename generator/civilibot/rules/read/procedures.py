"""procedures/: any number of files, each with any number of procedures."""

import re
from collections.abc import Iterable, Mapping
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from civilibot.rules.errors import Place, Problems, RulesError, mistake
from civilibot.rules.expressions import Expression
from civilibot.rules.files import read_text
from civilibot.rules.forms.steps import ProcedureForm
from civilibot.rules.model import Procedure
from civilibot.rules.read.context import Context
from civilibot.rules.read.reader import as_entries, word, words
from civilibot.rules.read.steps import read_steps
from civilibot.rules.tree import Entries, Scalar, Tree, read_tree


def gather(paths: Iterable[Path], problems: Problems) -> dict[Scalar, Tree | None]:
    """The procedures of all the files, by id; None for those of a file that cannot be read."""
    found: dict[Scalar, Tree | None] = {}
    for path in paths:
        for name, entry in _in_file(path, problems).items():
            if name in found:
                first = next(other for other in found if other == name).place
                message = f'the procedure "{name}" is also at {first}'
                problems.add(mistake(f"{message}; if one is a copy, move it out", name.place))
            found.setdefault(name, entry)
    return found


def _in_file(path: Path, problems: Problems) -> Mapping[Scalar, Tree | None]:
    with problems.gathered():
        tree = read_tree(path)
        return as_entries(tree) if tree else {}
    guessed = []
    with suppress(RulesError):
        guessed = [Scalar(name) for name in re.findall(r"(?m)^(\w+) *:", read_text(path))]
    for name in guessed:
        name.place = Place(str(path))
    return dict.fromkeys(guessed)


def read_procedures(
    context: Context, entries: Mapping[Scalar, Tree | None]
) -> dict[str, Procedure]:
    problems = context.reader.problems
    forms: dict[Scalar, ProcedureForm] = {}
    takes: dict[str, dict[str, Expression] | None] = dict.fromkeys(map(str, entries))
    for name, tree in entries.items():
        if tree is None:
            continue
        with problems.gathered():
            if not re.fullmatch("[a-z][a-z0-9_]{0,59}", name):
                message = f'"{name}" cannot be the id of a procedure: use a to z, digits and _'
                raise mistake(message, name.place)
            form = context.reader.form(ProcedureForm, tree)
            usual = form.takes or Entries()
            takes[name] = {str(key): context.expression(word(v)) for key, v in usual.items()}
            forms[name] = form
    # One that is at fault stays as an empty shell, so that naming it is no second mistake.
    procedures = {str(n): Procedure(id=str(n), place=n.place, steps=()) for n in entries}
    for name, form in forms.items():
        with problems.gathered():
            procedures[str(name)] = _procedure(replace(context, takes=takes), name, form)
    return procedures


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
        source=tuple(map(str, words(form.source))),
        takes=takes,
        steps=read_steps(context, form.steps),
        **context.marks(form, name),
    )
