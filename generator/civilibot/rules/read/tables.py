"""Steps made of rows: `table`, `roll`, `cases` and `every`."""

import re
from typing import Any

from civilibot.rules import limits
from civilibot.rules.errors import mistake, unknown_name
from civilibot.rules.forms import steps as forms
from civilibot.rules.model import (
    Row,
    Step,
    Table,
)
from civilibot.rules.read.context import Context, Nested
from civilibot.rules.read.reader import words
from civilibot.rules.read.situation import read_value
from civilibot.rules.types import Broken, Number, Type
from civilibot.rules.yaml.tree import Scalar, Tree


def read_table(nested: Nested, context: Context, form: Any, tree: Tree) -> Step:
    subject, die, kind = None, getattr(form, "roll", None), None
    if isinstance(form, forms.TableForm):
        subject = context.single(form.table)
        kind = subject.type
    elif die:
        kind = Number(1, die)
    every = isinstance(form, forms.EveryForm)
    rows = form.every if every else form.rows if kind else form.cases
    if not rows:
        raise mistake("this table has no row", tree.place)
    # A table on a fact is headed by that fact's label.
    labelled = not subject or isinstance(kind, Broken) or context.is_fact(subject)
    otherwise = getattr(form, "else_", None)
    return Table(
        subject=subject,
        die=die,
        every=every,
        rows=context.reader.each(rows, lambda row: _row(nested, context, row, kind, every)),
        otherwise=None if otherwise is None else nested(context, otherwise),
        **context.common(form, tree, worded=not labelled),
    )


def _row(nested: Nested, context: Context, tree: Tree, subject: Type | None, every: bool) -> Row:
    form = context.reader.form(forms.RowForm, tree)
    then = nested(context, form.then)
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
    if isinstance(subject, Number) and re.search(r"\d\D+\d|\d\+|[<>≤≥]", text.removesuffix(".0")):
        message = '"is" takes a number, a range such as 4-8, or a list such as [1, 3]'
        raise mistake(f"{message}; for more, give the row an `if`", text.place)
    value = read_value(text, subject, "is", text.place)
    if value not in (labels := getattr(subject, "labels", [value])):
        raise unknown_name("value", text, labels, text.place)
    return [value]
