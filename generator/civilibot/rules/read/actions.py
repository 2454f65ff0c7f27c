"""Steps that hold no others: actions, calls, updates and notes."""

import re
from typing import Any

from civilibot.rules import limits
from civilibot.rules.errors import mistake, unknown_name
from civilibot.rules.expressions import Expression
from civilibot.rules.forms import steps as forms
from civilibot.rules.model import (
    Action,
    Call,
    Note,
    Step,
    Update,
)
from civilibot.rules.read.context import Context
from civilibot.rules.read.reader import whole, word
from civilibot.rules.types import Broken, ListOf, Number
from civilibot.rules.yaml.tree import Tree, scalar_at


def read_action(context: Context, form: forms.ActionForm, tree: Tree) -> Step:
    if not 0 < len(whole(form.do).strip()) <= limits.NAME_LENGTH:
        raise mistake(f"an event has 1 to {limits.NAME_LENGTH} characters", form.do.place)
    event: list[str | Expression] = []
    for index, text in enumerate(re.split(r"\{([^{}]*)\}", " ".join(form.do.split()))):
        if index % 2:
            event.append(context.single(scalar_at(text, form.do.place.narrowed_to(text))))
        elif re.search("[{}]", text):
            raise mistake("a brace of this event is not matched", form.do.place)
        elif text:
            event.append(text)
    see = context.procedure(form.see)
    return Action(event=tuple(event), see=see, **context.common(form, tree))


def read_call(context: Context, form: forms.CallForm, tree: Tree) -> Step:
    context.procedure(form.call)
    takes = context.takes.get(form.call)
    arguments = {}
    for name, source in (form.with_ or {}).items():
        if takes is not None and name not in takes:
            raise unknown_name(f"thing that {form.call} takes:", name, takes, name.place)
        arguments[str(name)] = context.expression(word(source), takes[name].type if takes else None)
    # Without words, the player would not know what the call changes.
    common = context.common(form, tree, worded=bool(arguments))
    return Call(procedure=str(form.call), arguments=arguments, **common)


def read_update(context: Context, form: Any, tree: Tree) -> Step:
    kind: Any = next(key for key in ("set", "add", "remove") if hasattr(form, key))
    if kind == "set":
        target, source = form.set, form.to
    else:
        target, source = (form.to, form.add) if kind == "add" else (form.from_, form.remove)
    declared = context.expression(target)
    wanted = declared.type
    if not isinstance(wanted, Broken) and not context.is_fact(declared):
        raise mistake(f"`{target}` is not a fact, so it cannot change", target.place)
    if kind != "set" and isinstance(wanted, ListOf):
        wanted = wanted.item
    elif kind != "set" and not isinstance(wanted, Number | Broken):
        raise mistake(f"`{kind}` works on a number or a list; use `set`", target.place)
    expression = context.expression(source, wanted)
    common = context.common(form, tree, worded=False)
    return Update(kind=kind, target=str(declared), expression=expression, **common)


def read_note(context: Context, form: forms.NoteForm, tree: Tree) -> Step:
    text, see = context.reader.text(form.note), context.procedure(form.see)
    return Note(text=text, see=see, **context.marks(form, tree))
