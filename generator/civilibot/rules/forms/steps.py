"""The forms of procedures and their steps."""

from typing import Annotated, Any, Literal

from pydantic import Field

from civilibot.rules import limits
from civilibot.rules.forms.base import Form, Many, Options, Texts, Word, Words, list_of, part

Steps = Annotated[Many, list_of("step")]
Conditions = Annotated[Many, list_of("ConditionForm")]
Rows = Annotated[Many, list_of("RowForm")]


class Marked(Form):
    worded = True
    ruling: Words = Field(None, description="The rulings that this line rests on.")


class Switched(Marked):
    only: Options | None = Field(None, description="Exists under this option alone: ID: OPTION.")


class ConditionForm(Marked):
    if_: Word | None = Field(None, alias="if", description="A condition, worded as a statement.")
    all: Conditions | None = Field(None, description="Holds when all of these do.")
    any: Conditions | None = Field(None, description="Holds when one of these does.")


class QuestionForm(ConditionForm, Switched):
    then: Steps | None = Field(None, description="Steps for when it holds.")
    else_: Steps | None = Field(None, alias="else", description="Steps for when it does not.")


class RowForm(ConditionForm, Switched):
    is_: Words = Field(None, alias="is", description="A value, a list, or a range such as 1-3.")
    then: Steps


class FirstRowForm(Switched):
    else_: Steps | None = Field(None, alias="else", description="Steps for when no row applies.")


class TableForm(FirstRowForm):
    table: Word = Field(description="The fact whose value picks the row.")
    rows: Rows


class RollForm(FirstRowForm):
    roll: int = Field(ge=2, le=limits.DIE_SIDES, description="The sides of the die to roll.")
    rows: Rows


class CasesForm(FirstRowForm):
    cases: Rows = Field(description="Does the first row whose condition holds.")


class EveryForm(Switched):
    every: Rows = Field(description="Does each row in turn, where its condition holds.")


class RequirementForm(Switched):
    if_: Word = Field(alias="if", description="A candidate that fails this is out.")


class PriorityForm(Switched):
    if_: Word | None = Field(None, alias="if", description="Keeps those that meet it, if any.")
    most: Word | None = Field(None, description="Keeps those with the highest number.")
    least: Word | None = Field(None, description="Keeps those with the lowest number.")
    random: Word | None = Field(None, description="Draws one value, and keeps those that have it.")


class TieForm(Marked):
    take: Literal["random", "first"]


class ChoiceForm(Switched):
    choose: Word = Field(description="A name for the candidate.")
    from_: Word = Field(alias="from", description="The list of candidates.")
    chosen: Texts = Field(None, description='How later steps name it: "that space".')
    must: Annotated[Many, list_of("RequirementForm")] | None = None
    prefer: Annotated[Many, list_of("PriorityForm")] | None = None
    tie: Annotated[Any, part("tie")] = Field(None, description="What settles a last tie.")
    then: Steps = Field(description="Steps for the chosen candidate.")
    else_: Steps | None = Field(None, alias="else", description="Steps for when there is none.")


class ForEachForm(Switched):
    for_each: Word = Field(description="A name for each item in turn.")
    in_: Word = Field(alias="in", description="The list to go through.")
    steps: Steps


class RepeatForm(Switched):
    repeat: Word = Field(description="How many times.")
    steps: Steps


class WhileForm(Switched):
    while_: Word = Field(alias="while", description="Repeats as long as this holds.")
    steps: Steps


class ActionForm(Switched):
    do: Word = Field(description="The event that scenarios expect: build_city {site.id}.")
    see: Word | None = Field(None, description="A procedure to point the player to.")


class CallForm(Switched):
    call: Word = Field(description="The procedure to run.")
    with_: Options | None = Field(None, alias="with", description="Values for what it `takes`.")


class SetForm(Switched):
    set: Word = Field(description="The fact to change.")
    to: Word


class AddForm(Switched):
    add: Word = Field(description="A number, or an item.")
    to: Word = Field(description="The fact to change.")


class RemoveForm(Switched):
    remove: Word = Field(description="A number, or an item.")
    from_: Word = Field(alias="from", description="The fact to change.")


class NoteForm(Switched):
    worded = False
    note: Texts = Field(description="Printed, not run.")
    see: Word | None = Field(None, description="A procedure to point the player to.")


class ProcedureForm(Marked):
    worded = False
    title: Texts
    icon: Word | None = Field(None, description="A Font Awesome name, or NAME for icons/NAME.svg.")
    aside: Texts = Field(None, description="A few words beside the title: when it applies.")
    source: Words = Field(None, description="The passages of the written rules that it encodes.")
    takes: Options | None = Field(None, description="What a caller may replace: NAME: USUAL VALUE.")
    steps: Steps


class ValueForm(Form):
    is_: Annotated[Any, part("words")] = Field(alias="is", description="An expression, or names.")
    type: Word | None = Field(None, description="The type that says how it is printed.")


STEP_FORMS: dict[str, type[Switched]] = {
    "choose": ChoiceForm,
    "table": TableForm,
    "roll": RollForm,
    "cases": CasesForm,
    "every": EveryForm,
    "for_each": ForEachForm,
    "repeat": RepeatForm,
    "while": WhileForm,
    "if": QuestionForm,
    "all": QuestionForm,
    "any": QuestionForm,
    "do": ActionForm,
    "call": CallForm,
    "set": SetForm,
    "add": AddForm,
    "remove": RemoveForm,
    "note": NoteForm,
}
"""The key that tells a step's kind, and the form of that kind."""
