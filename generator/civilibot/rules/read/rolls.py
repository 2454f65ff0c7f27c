"""Reading dice, and the step that rolls them only to name the result."""

import re

from civilibot.rules import limits
from civilibot.rules.dice import Dice
from civilibot.rules.errors import mistake
from civilibot.rules.forms import steps as forms
from civilibot.rules.model import Roll
from civilibot.rules.read.context import ReadSteps, StepContext
from civilibot.rules.yaml.tree import Scalar, Tree

_DICE = re.compile(
    r"(?:(?P<count>\d{1,9})?[dD])?\+?(?P<sides>\d{1,9})(?:\.0+)?(?P<modifier>[-+]\d{1,3})?"
)


def read_dice(text: Scalar) -> Dice:
    match = _DICE.fullmatch(text.replace(" ", "").replace("−", "-"))
    if match is None or (match["modifier"] and "d" not in text.lower()):
        message = '"roll" takes the sides of a die, or dice to add up: 6, d6, 2d6 or 2d6+1'
        raise mistake(f"{message}; to add a fact, name the result with `as:`", text.place)
    dice = Dice(int(match["count"] or 1), int(match["sides"]), int(match["modifier"] or 0))
    if not 2 <= dice.sides <= limits.DIE_SIDES:
        raise mistake(f"a die has 2 to {limits.DIE_SIDES} sides", text.place, "limit")
    if not 1 <= dice.count <= limits.DICE_IN_A_ROLL:
        raise mistake(f"a roll has 1 to {limits.DICE_IN_A_ROLL} dice", text.place, "limit")
    return dice


def read_roll(
    context: StepContext, form: forms.RollForm, tree: Tree, read_steps: ReadSteps
) -> Roll:
    if form.as_ is None or not form.then or form.else_ is not None:
        message = "a roll needs `rows:`, or else a name under `as:` and steps under `then:`"
        raise mistake(message, tree.place)
    dice = read_dice(form.roll)
    return Roll(
        dice=dice,
        name=str(form.as_),
        called=context.reader.read_text(form.called),
        then=read_steps(context.with_name(form.as_, dice.type), form.then),
        **context.read_node_fields(form, tree, needs_wording=False),
    )
