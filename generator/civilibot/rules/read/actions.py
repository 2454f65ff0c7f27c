"""Steps that hold no others: actions, calls, updates and notes."""

import re
from typing import assert_never

from civilibot.rules import limits
from civilibot.rules.errors import mistake, unknown_name
from civilibot.rules.expressions import Expression
from civilibot.rules.forms import steps as forms
from civilibot.rules.model import Action, Call, Note, Update, UpdateKind
from civilibot.rules.read.context import StepContext
from civilibot.rules.read.texts import as_scalar, check_not_cut
from civilibot.rules.types import Boolean, Broken, ListOf, Number
from civilibot.rules.yaml.tree import Scalar, Tree, scalar_at


def read_action(context: StepContext, form: forms.ActionForm, tree: Tree) -> Action:
    return Action(
        event=_read_event(context, form.do),
        see=context.read_procedure_id(form.see),
        **context.read_node_fields(form, tree),
    )


def _read_event(context: StepContext, source: Scalar) -> tuple[str | Expression, ...]:
    """An event such as `build_city {site.id}`, as its texts and its expressions."""
    check_not_cut(source)
    if not 0 < len(source.strip()) <= limits.NAME_LENGTH:
        raise mistake(f"an event has 1 to {limits.NAME_LENGTH} characters", source.place)

    parts: list[str | Expression] = []
    pieces = re.split(r"\{([^{}]*)\}", " ".join(source.split()))
    for index, piece in enumerate(pieces):
        is_between_braces = index % 2 == 1
        if is_between_braces:
            expression_source = scalar_at(piece, source.place.narrowed_to(piece))
            parts.append(context.read_plain_expression(expression_source))
        elif "{" in piece or "}" in piece:
            raise mistake("a brace of this event is not matched", source.place)
        elif piece:
            parts.append(piece)
    return tuple(parts)


def read_call(context: StepContext, form: forms.CallForm, tree: Tree) -> Call:
    context.read_procedure_id(form.call)
    takes = context.takes.get(form.call)
    arguments = {}
    for name, source in (form.with_ or {}).items():
        if takes is not None and name not in takes:
            raise unknown_name(f"thing that {form.call} takes:", name, takes, name.place)
        wanted = takes[name].type if takes else None
        arguments[str(name)] = context.read_expression(as_scalar(source), wanted)
    # Without words, the player would not know what the call changes.
    fields = context.read_node_fields(form, tree, needs_wording=bool(arguments))
    return Call(procedure=str(form.call), arguments=arguments, **fields)


def read_update(context: StepContext, form: forms.UpdateForm, tree: Tree) -> Update:
    kind, target_source, value_source = _split_update(form)
    target = context.read_expression(target_source)
    if not isinstance(target.type, Broken) and not context.is_fact(target):
        raise mistake(f"`{target_source}` is not a fact, so it cannot change", target.place)

    if kind == "set" or isinstance(target.type, Number | Broken):
        wanted = target.type
    elif isinstance(target.type, ListOf):
        wanted = target.type.item
    else:
        raise mistake(f"`{kind}` works on a number or a list; use `set`", target.place)
    return Update(
        kind=kind,
        target=str(target),
        expression=context.read_expression(value_source, wanted),
        **context.read_node_fields(form, tree, needs_wording=False),
    )


def _split_update(form: forms.UpdateForm) -> tuple[UpdateKind, Scalar, Scalar]:
    """The kind of an update, the fact that it changes, and the value that it uses."""
    match form:
        case forms.SetForm():
            return "set", form.set, form.to
        case forms.AddForm():
            return "add", form.to, form.add
        case forms.RemoveForm():
            return "remove", form.from_, form.remove
        case _:
            assert_never(form)


def read_note(context: StepContext, form: forms.NoteForm, tree: Tree) -> Note:
    return Note(
        text=context.reader.read_text(form.note),
        see=context.read_procedure_id(form.see),
        **context.read_unworded_fields(form, tree),
    )


def read_when(context: StepContext, form: forms.WhenForm, tree: Tree) -> Note:
    play_answer = None
    if form.play_answer:
        play_answer = context.read_expression(form.play_answer, Boolean())
    return Note(
        text=context.reader.read_text(form.when),
        play_answer=play_answer,
        see=context.read_procedure_id(form.see),
        conditional=True,
        **context.read_own_question(form, tree),
        **context.read_unworded_fields(form, tree),
    )
