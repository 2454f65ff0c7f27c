"""Telling the kind of a step, and reading questions and loops."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Any

from civilibot.rules.errors import RulesError, mistake, nearest_name
from civilibot.rules.forms import steps as forms
from civilibot.rules.model import Loop, Question, Step, Steps
from civilibot.rules.read import actions
from civilibot.rules.read.choices import read_choice
from civilibot.rules.read.context import Context
from civilibot.rules.read.keys import is_prose, stray_key
from civilibot.rules.read.reader import as_entries, keys_of
from civilibot.rules.read.tables import read_table
from civilibot.rules.types import Boolean, Broken, Number
from civilibot.rules.yaml.tree import Entries, Items, Scalar, Tree


def read_steps(context: Context, items: Items | None) -> Steps:
    return context.reader.each(items, lambda tree: _step(context, as_entries(tree)))


def check_inside(context: Context, tree: Tree) -> None:
    """Look for mistakes in the steps held by something that is itself at fault."""
    if not isinstance(tree, Entries):
        return
    takes = tree.at("takes")
    given = [value for value in tree.values() if isinstance(value, Scalar)]
    given += takes if isinstance(takes, Entries) else []
    # Any of its words may be the name that it meant to give.
    inner = replace(context, names={**dict.fromkeys(given, Broken()), **context.names})
    for key, held in tree.items():
        if isinstance(held, Items) and key in ("then", "else", "steps"):
            read_steps(inner, held)
        elif isinstance(held, Items) and key in ("rows", "cases", "every"):
            for row in held:
                check_inside(inner, row)


def _step(context: Context, tree: Entries) -> Step:
    try:
        kind = _kind(context, tree)
        form = context.reader.form(kind, tree)
    except RulesError:
        check_inside(context, tree)
        raise
    return _READERS[kind](context, form, tree)


def _kind(context: Context, tree: Entries) -> type[forms.Switched]:
    kinds = [key for key in tree if key in forms.STEP_FORMS]
    if not kinds:
        raise _no_kind(context, tree)
    kind = forms.STEP_FORMS[kinds[0]]
    if other := next((key for key in kinds if forms.STEP_FORMS[key] is not kind), None):
        hint = "put it under `then:`" if "then" in keys_of(kind) else 'start it with "- "'
        raise mistake(f'"{other}" is another step than "{kinds[0]}"; {hint}', other.place)
    return kind


def _no_kind(context: Context, tree: Entries) -> RulesError:
    usual = {key for form in forms.STEP_FORMS.values() for key in keys_of(form)}
    for key in tree:
        if key not in usual and key not in context.reader.languages:
            near = None if is_prose(key) else nearest_name(key, forms.STEP_FORMS)
            return stray_key(key, tree, [near] if near else forms.STEP_FORMS, lacks="note: ")
    return mistake(f"a step needs one of: {', '.join(forms.STEP_FORMS)}", tree.place)


def _question(context: Context, form: forms.QuestionForm, tree: Tree) -> Step:
    if not form.then and not form.else_:
        raise mistake("this question needs steps under `then:` or `else:`", tree.place)
    return Question(
        place=tree.place,
        only=context.marks(form, tree)["only"],
        condition=context.condition(form, tree),
        then=read_steps(context, form.then),
        otherwise=read_steps(context, form.else_),
    )


def _loop(context: Context, form: Any, tree: Tree) -> Step:
    own: dict[str, Any]
    if isinstance(form, forms.ForEachForm):
        expression, item = context.items(form.in_)
        own = {"kind": "for_each", "name": str(form.for_each), "expression": expression}
        context = context.naming(form.for_each, item)
    elif isinstance(form, forms.RepeatForm):
        own = {"kind": "repeat", "expression": context.expression(form.repeat, Number())}
    else:
        own = {"kind": "while", "expression": context.expression(form.while_, Boolean())}
    return Loop(steps=read_steps(context, form.steps), **own, **context.common(form, tree))


_READERS: dict[type, Callable[[Context, Any, Tree], Step]] = {
    forms.QuestionForm: _question,
    **dict.fromkeys(
        (forms.TableForm, forms.RollForm, forms.CasesForm, forms.EveryForm),
        partial(read_table, read_steps),
    ),
    forms.ChoiceForm: partial(read_choice, read_steps),
    **dict.fromkeys((forms.ForEachForm, forms.RepeatForm, forms.WhileForm), _loop),
    forms.ActionForm: actions.read_action,
    forms.CallForm: actions.read_call,
    **dict.fromkeys((forms.SetForm, forms.AddForm, forms.RemoveForm), actions.read_update),
    forms.NoteForm: actions.read_note,
}
