"""The step `choose`, with its requirements, priorities and tie."""

from typing import Any

from civilibot.rules.errors import mistake, unknown_name
from civilibot.rules.forms import steps as forms
from civilibot.rules.model import Choice, Clause, Priority, Step, Tie
from civilibot.rules.read.context import Context, Nested
from civilibot.rules.types import Boolean, ListOf, Number
from civilibot.rules.yaml.tree import Scalar, Tree


def read_choice(nested: Nested, context: Context, form: forms.ChoiceForm, tree: Tree) -> Step:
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
        then=nested(inner, form.then),
        otherwise=nested(context, form.else_),
        **context.common(form, tree),
    )


def _tie(context: Context, tree: Tree) -> Tie:
    if isinstance(tree, Scalar):
        if tree.lower() not in ("random", "first"):
            raise unknown_name("way to settle a tie:", tree, ("random", "first"), tree.place)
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
    expression = context.single(source, wanted)
    return Priority(kind=kind, expression=expression, **context.common(form, tree))
