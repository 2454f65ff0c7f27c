"""Rolls: what to roll, and how later steps speak of the result."""

from civilibot.rules.dice import Dice
from civilibot.rules.model import Roll, Table
from civilibot.wording.lines import Wording
from civilibot.wording.spans import RichText
from civilibot.wording.tree import Say


def word_dice(wording: Wording, step: Roll | Table, dice: Dice) -> RichText:
    """The author's words for a roll, or else "roll a d6"."""
    if step.text:
        return wording.words(step)
    key = "roll" if dice.count == 1 else "roll_several"
    usual = wording.phrases.rich_word(key, count=dice.count, sides=dice.sides)
    return usual.standing_for(wording.origin(step))


def word_roll(wording: Wording, roll: Roll) -> Say:
    """The roll alone. It opens no branch, so the steps that use it simply follow it."""
    return Say(
        step=roll,
        kind="roll",
        words=word_dice(wording, roll, roll.dice),
        mark=wording.mark(roll),
        names_candidate=wording.names_candidate(roll),
    )
