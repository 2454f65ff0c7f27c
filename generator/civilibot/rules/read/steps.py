"""The steps of a procedure."""

import re
from collections.abc import Callable
from typing import Any

from civilibot.rules import limits
from civilibot.rules.errors import mistake, nearest, unknown
from civilibot.rules.expressions import Expression, dotted
from civilibot.rules.forms import steps as forms
from civilibot.rules.model import (
    Action,
    Call,
    Choice,
    Clause,
    Loop,
    Note,
    Priority,
    Question,
    Row,
    Step,
    Steps,
    Table,
    Tie,
    Update,
)
from civilibot.rules.read.context import Context
from civilibot.rules.read.reader import as_entries, keys_of, stray_key, word, words
from civilibot.rules.read.situation import read_value
from civilibot.rules.tree import Entries, Items, Scalar, Tree
from civilibot.rules.types import Boolean, Broken, ListOf, Number, Record, Type, field_at


def read_steps(context: Context, items: Items | None) -> Steps:
    return context.reader.each(items, lambda tree: _step(context, as_entries(tree)))


def _step(context: Context, tree: Entries) -> Step:
    kinds = [key for key in tree if key in forms.STEP_FORMS]
    if not kinds:
        raise _no_kind(context, tree)
    kind = forms.STEP_FORMS[kinds[0]]
    if other := next((key for key in kinds if forms.STEP_FORMS[key] is not kind), None):
        hint = "put it under `then:`" if "then" in keys_of(kind) else 'start it with "- "'
        raise mistake(f'"{other}" is another step than "{kinds[0]}"; {hint}', other.place)
    return _READERS[kind](context, context.reader.form(kind, tree), tree)


def _no_kind(context: Context, tree: Entries) -> Exception:
    usual = {key for form in forms.STEP_FORMS.values() for key in keys_of(form)}
    for key in tree:
        if key not in usual and key not in context.reader.languages:
            near = nearest(key, forms.STEP_FORMS)
            return stray_key(key, tree, [near] if near else forms.STEP_FORMS)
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


def _table(context: Context, form: Any, tree: Tree) -> Step:
    subject, die, kind = None, getattr(form, "roll", None), None
    if isinstance(form, forms.TableForm):
        subject = _single(context.expression(form.table))
        kind = subject.type
    elif die:
        kind = Number(1, die)
    every = isinstance(form, forms.EveryForm)
    rows = form.every if every else form.rows if kind else form.cases
    if not rows:
        raise mistake("this table has no row", tree.place)
    # A table on a fact is headed by that fact's label.
    labelled = not subject or isinstance(kind, Broken) or _fact(context, subject)
    otherwise = getattr(form, "else_", None)
    return Table(
        subject=subject,
        die=die,
        every=every,
        rows=context.reader.each(rows, lambda row: _row(context, row, kind, every)),
        otherwise=None if otherwise is None else read_steps(context, otherwise),
        **context.common(form, tree, worded=not labelled),
    )


def _fact(context: Context, expression: Expression) -> bool:
    return field_at(context.facts, dotted(expression.tree) or "") is not None


def _row(context: Context, tree: Tree, subject: Type | None, every: bool) -> Row:
    form = context.reader.form(forms.RowForm, tree)
    then = read_steps(context, form.then)
    asks = bool(form.if_ or form.all or form.any)
    if form.is_ is not None and (asks or subject is None):
        raise mistake("`is` stands alone, in a row of `table` or `roll`", tree.place)
    if asks:
        only = context.marks(form, tree)["only"]
        return Row(place=tree.place, only=only, condition=context.condition(form, tree), then=then)
    values = tuple(v for w in words(form.is_) for v in _row_values(w, subject or Broken()))
    if not values and not every:
        raise mistake(f"this row needs {'`is` or ' if subject else ''}a condition", tree.place)
    return Row(values=values, then=then, **context.common(form, tree, worded=False))


def _row_values(text: Scalar, subject: Type) -> list[Any]:
    if isinstance(subject, Number) and (span := re.fullmatch(r"(\d{1,9}) ?[-–] ?(\d{1,9})", text)):
        low, high = int(span[1]), int(span[2])
        if not 0 <= high - low < limits.DIE_SIDES:
            raise mistake(f"a range goes up, over {limits.DIE_SIDES} values at most", text.place)
        return [read_value(n, subject, "is", text.place) for n in range(low, high + 1)]
    value = read_value(text, subject, "is", text.place)
    if value not in (labels := getattr(subject, "labels", [value])):
        raise unknown("value", text, labels, text.place)
    return [value]


def _choice(context: Context, form: forms.ChoiceForm, tree: Tree) -> Step:
    source, item = context.items(form.from_)
    inner = context.naming(form.choose, item)
    ties = context.reader.each(filter(None, [form.tie]), lambda entry: _tie(context, entry))
    tie = next(iter(ties), None)
    if tie and tie.kind == "first" and isinstance(source.type, ListOf) and not source.type.ordered:
        message = "`tie: first` needs a list of facts declared with `ordered: true`"
        context.reader.problems.add(mistake(message, source.place))
    return Choice(
        name=str(form.choose),
        source=source,
        chosen=context.reader.text(form.chosen),
        must=context.reader.each(form.must, lambda entry: _requirement(inner, entry)),
        prefer=context.reader.each(form.prefer, lambda entry: _priority(inner, entry)),
        tie=tie,
        then=read_steps(inner, form.then),
        otherwise=read_steps(context, form.else_),
        **context.common(form, tree),
    )


def _tie(context: Context, tree: Tree) -> Tie:
    if isinstance(tree, Scalar):
        if tree.lower() not in ("random", "first"):
            raise unknown("way to settle a tie:", tree, ("random", "first"), tree.place)
        return Tie(place=tree.place, kind="random" if tree.lower() == "random" else "first")
    form = context.reader.form(forms.TieForm, tree)
    return Tie(kind=form.take, **context.common(form, tree, worded=False))


def _requirement(context: Context, tree: Tree) -> Clause:
    form = context.reader.form(forms.RequirementForm, tree)
    return Clause(expression=context.expression(form.if_, Boolean()), **context.common(form, tree))


def _priority(context: Context, tree: Tree) -> Priority:
    form = context.reader.form(forms.PriorityForm, tree)
    offered = {"if": form.if_, "most": form.most, "least": form.least, "random": form.random}
    given: list[tuple[Any, Scalar]] = [(kind, text) for kind, text in offered.items() if text]
    if len(given) != 1:
        raise mistake("give one of `if`, `most`, `least` and `random`", tree.place)
    kind, source = given[0]
    wanted = None if kind == "random" else Boolean() if kind == "if" else Number()
    expression = _single(context.expression(source, wanted))
    return Priority(kind=kind, expression=expression, **context.common(form, tree))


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


def _action(context: Context, form: forms.ActionForm, tree: Tree) -> Step:
    event: list[str | Expression] = []
    for index, text in enumerate(re.split(r"\{([^{}]*)\}", " ".join(form.do.split()))):
        if index % 2:
            source = Scalar(text)
            source.place = form.do.place.narrowed_to(text)
            event.append(_single(context.expression(source)))
        elif re.search("[{}]", text):
            raise mistake("a brace of this event is not matched", form.do.place)
        elif text:
            event.append(text)
    see = context.procedure(form.see)
    return Action(event=tuple(event), see=see, **context.common(form, tree))


def _single(expression: Expression) -> Expression:
    if isinstance(expression.type, ListOf | Record):
        message = f"`{expression}` is several things; name one of them, such as an id"
        raise mistake(message, expression.place, "type")
    return expression


def _call(context: Context, form: forms.CallForm, tree: Tree) -> Step:
    context.procedure(form.call)
    takes = context.takes.get(form.call)
    arguments = {}
    for name, source in (form.with_ or {}).items():
        if takes is not None and name not in takes:
            raise unknown(f"thing that {form.call} takes:", name, takes, name.place)
        arguments[str(name)] = context.expression(word(source), takes[name].type if takes else None)
    # Without words, the player would not know what the call changes.
    common = context.common(form, tree, worded=bool(arguments))
    return Call(procedure=str(form.call), arguments=arguments, **common)


def _update(context: Context, form: Any, tree: Tree) -> Step:
    kind: Any = next(key for key in ("set", "add", "remove") if hasattr(form, key))
    if kind == "set":
        target, source = form.set, form.to
    else:
        target, source = (form.to, form.add) if kind == "add" else (form.from_, form.remove)
    declared = context.expression(target)
    wanted = declared.type
    if not isinstance(wanted, Broken) and not _fact(context, declared):
        raise mistake(f"`{target}` is not a fact, so it cannot change", target.place)
    if kind != "set" and isinstance(wanted, ListOf):
        wanted = wanted.item
    elif kind != "set" and not isinstance(wanted, Number | Broken):
        raise mistake(f"`{kind}` works on a number or a list; use `set`", target.place)
    expression = context.expression(source, wanted)
    common = context.common(form, tree, worded=False)
    return Update(kind=kind, target=str(declared), expression=expression, **common)


def _note(context: Context, form: forms.NoteForm, tree: Tree) -> Step:
    text, see = context.reader.text(form.note), context.procedure(form.see)
    return Note(text=text, see=see, **context.marks(form, tree))


_READERS: dict[type, Callable[[Context, Any, Tree], Step]] = {
    forms.QuestionForm: _question,
    **dict.fromkeys((forms.TableForm, forms.RollForm, forms.CasesForm, forms.EveryForm), _table),
    forms.ChoiceForm: _choice,
    **dict.fromkeys((forms.ForEachForm, forms.RepeatForm, forms.WhileForm), _loop),
    forms.ActionForm: _action,
    forms.CallForm: _call,
    **dict.fromkeys((forms.SetForm, forms.AddForm, forms.RemoveForm), _update),
    forms.NoteForm: _note,
}
