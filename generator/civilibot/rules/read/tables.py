"""Steps made of rows: `table`, `roll`, `cases` and `every`."""

import re
from typing import Any, assert_never

from civilibot.rules import limits
from civilibot.rules.errors import mistake, unknown_name
from civilibot.rules.forms import steps as forms
from civilibot.rules.model import Row, Table
from civilibot.rules.read.context import ReadSteps, StepContext
from civilibot.rules.read.situation import read_value
from civilibot.rules.read.texts import as_scalars
from civilibot.rules.types import Broken, Number, OneOf, Type
from civilibot.rules.yaml.tree import Scalar, Tree

_RANGE = re.compile(r"(\d{1,9}) ?[-–] ?(\d{1,9})")
_SEVERAL_NUMBERS = re.compile(r"\d\D+\d|\d\+|[<>≤≥]")  # "1 or 3", "4+", ">2"


def read_table(
    context: StepContext, form: forms.AnyTableForm, tree: Tree, read_steps: ReadSteps
) -> Table:
    subject = None
    subject_type: Type | None = None
    die = None
    needs_wording = False
    match form:
        case forms.TableForm():
            row_trees = form.rows
            subject = context.read_plain_expression(form.table)
            subject_type = subject.type
            # A table on a fact is headed by that fact's label.
            needs_wording = not context.is_fact(subject) and not isinstance(subject_type, Broken)
        case forms.RollForm():
            row_trees = form.rows
            die = form.roll
            subject_type = Number(1, die)
        case forms.CasesForm():
            row_trees = form.cases
        case forms.EveryForm():
            row_trees = form.every
        case _:
            assert_never(form)
    if not row_trees:
        raise mistake("this table has no row", tree.place)

    every = isinstance(form, forms.EveryForm)
    rows = context.reader.read_each(
        row_trees, lambda row: _read_row(context, row, subject_type, every, read_steps)
    )
    otherwise = None
    if isinstance(form, forms.FirstRowForm) and form.else_ is not None:
        otherwise = read_steps(context, form.else_)
    fields = context.read_node_fields(form, tree, needs_wording)
    return Table(subject=subject, die=die, every=every, rows=rows, otherwise=otherwise, **fields)


def _read_row(
    context: StepContext, tree: Tree, subject_type: Type | None, every: bool, read_steps: ReadSteps
) -> Row:
    form = context.reader.read_form(forms.RowForm, tree)
    then = read_steps(context, form.then)
    has_condition = bool(form.if_ or form.all or form.any)
    if form.is_ is not None and (has_condition or subject_type is None):
        raise mistake("`is` stands alone, in a row of `table` or `roll`", tree.place)

    if has_condition:
        only = context.read_unworded_fields(form, tree)["only"]
        condition = context.read_condition(form, tree)
        return Row(place=tree.place, only=only, condition=condition, then=then)

    if form.question is not None or form.opposite_question is not None:
        raise mistake("only a row with a condition takes a question", tree.place)
    values = []
    for text in as_scalars(form.is_):
        values += _read_row_values(text, subject_type or Broken())
    if not values and not every:
        needed = "`is` or a condition" if subject_type else "a condition"
        raise mistake(f"this row needs {needed}", tree.place)
    fields = context.read_node_fields(form, tree, needs_wording=False)
    return Row(values=tuple(values), then=then, **fields)


def _read_row_values(text: Scalar, subject_type: Type) -> list[Any]:
    """The values that one text under `is` stands for: several, if it is a range."""
    if isinstance(subject_type, Number):
        bounds = _RANGE.fullmatch(text)
        if bounds:
            return _read_range(int(bounds[1]), int(bounds[2]), text, subject_type)
        if _SEVERAL_NUMBERS.search(text.removesuffix(".0")):
            message = '"is" takes a number, a range such as 4-8, or a list such as [1, 3]'
            raise mistake(f"{message}; for more, give the row an `if`", text.place)

    value = read_value(text, subject_type, "is", text.place)
    if isinstance(subject_type, OneOf) and value not in subject_type.labels:
        raise unknown_name("value", text, subject_type.labels, text.place)
    return [value]


def _read_range(low: int, high: int, text: Scalar, subject_type: Number) -> list[Any]:
    if not 0 <= high - low < limits.DIE_SIDES:
        raise mistake(f"a range goes up, over {limits.DIE_SIDES} values at most", text.place)
    return [read_value(number, subject_type, "is", text.place) for number in range(low, high + 1)]
