"""Steps made of rows: `table`, `roll`, `cases` and `every`."""

from typing import assert_never

from civilibot.rules.errors import mistake
from civilibot.rules.forms import steps as forms
from civilibot.rules.model import Row, Table
from civilibot.rules.read.context import ReadSteps, StepContext
from civilibot.rules.read.ranges import read_listed_values
from civilibot.rules.read.rolls import read_dice
from civilibot.rules.types import Broken, Text, Type
from civilibot.rules.yaml.tree import Items, Tree


def read_table(
    context: StepContext, form: forms.AnyTableForm, tree: Tree, read_steps: ReadSteps
) -> Table:
    subject = None
    subject_type: Type | None = None
    row_trees: Items | None
    dice = None
    name = None
    called: Text = {}
    needs_wording = False
    match form:
        case forms.TableForm():
            row_trees = form.rows
            subject = context.read_plain_expression(form.table)
            subject_type = subject.type
            # A table on a fact is headed by that fact's label.
            needs_wording = not context.is_fact(subject) and not isinstance(subject_type, Broken)
        case forms.RollForm():
            if form.then is not None:
                raise mistake("give a roll `rows:` or `then:`, not both", tree.place)
            row_trees = form.rows
            dice = read_dice(form.roll)
            subject_type = dice.type
            name = form.as_
            called = context.reader.read_text(form.called)
        case forms.CasesForm():
            row_trees = form.cases
        case forms.EveryForm():
            row_trees = form.every
        case _:
            assert_never(form)
    if not row_trees:
        raise mistake("this table has no row", tree.place)

    every = isinstance(form, forms.EveryForm)
    inner_context = context.with_name(name, dice.type) if name and dice else context
    rows = context.reader.read_each(
        row_trees, lambda row: _read_row(inner_context, row, subject_type, every, read_steps)
    )
    otherwise = None
    if isinstance(form, forms.FirstRowForm) and form.else_ is not None:
        otherwise = read_steps(inner_context, form.else_)
    return Table(
        subject=subject,
        dice=dice,
        name=str(name or ""),
        called=called,
        every=every,
        rows=rows,
        otherwise=otherwise,
        **context.read_node_fields(form, tree, needs_wording),
    )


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
    listed = read_listed_values(form.is_, subject_type or Broken())
    if not listed.values and not every:
        needed = "`is` or a condition" if subject_type else "a condition"
        raise mistake(f"this row needs {needed}", tree.place)
    fields = context.read_node_fields(form, tree, needs_wording=False)
    return Row(**listed._asdict(), then=then, **fields)
