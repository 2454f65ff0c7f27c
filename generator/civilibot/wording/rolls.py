"""Rolls: what to roll, and how to tell one roll from another."""

from functools import lru_cache
from typing import NamedTuple

from civilibot.rules.book import Rulebook
from civilibot.rules.dice import Dice
from civilibot.rules.errors import Place
from civilibot.rules.model import AnyNode, Roll, Table
from civilibot.rules.walk import walk
from civilibot.wording.lines import Wording
from civilibot.wording.phrases import Phrases
from civilibot.wording.spans import RichText
from civilibot.wording.tree import Say, Switch


class NamedRoll(NamedTuple):
    """Dice whose total later steps use. `label` goes before that total where it is recalled.

    `may_hide_a_sum` is true where the author's words might ask for more than the dice alone.
    """

    name: str
    dice: Dice
    label: RichText
    may_hide_a_sum: bool


def word_dice(wording: Wording, step: Roll | Table, dice: Dice) -> RichText:
    """The author's words for a roll, or else "roll a d6"."""
    if step.text:
        return wording.words(step)
    phrases = wording.phrases
    words = _word_usual_roll(phrases, dice)
    if step.called and step.place in find_joint_rolls(phrases.book):
        words = phrases.rich_word("brackets", first=words, second=phrases.rich_text(step.called))
    return words.standing_for(wording.origin(step))


def word_roll(wording: Wording, roll: Roll) -> Say:
    """The roll alone. It opens no branch, so the steps that use it simply follow it."""
    return Say(
        step=roll,
        kind="roll",
        words=word_dice(wording, roll, roll.dice),
        mark=wording.mark(roll),
        names_candidate=wording.names_candidate(roll),
    )


def find_named_roll(phrases: Phrases, instruction: Say | Switch) -> NamedRoll | None:
    step = instruction.step
    if not isinstance(step, Roll | Table) or not step.dice or not step.name:
        return None
    label = _word_usual_roll(phrases, step.dice)
    if step.place in find_joint_rolls(phrases.book):
        own_words = instruction.words if isinstance(instruction, Say) else instruction.heading
        label = phrases.rich_text(step.called) or own_words.only_words()
    may_hide_a_sum = bool(step.text) and not step.dice.modifier
    return NamedRoll(step.name, step.dice, label.capitalised(), may_hide_a_sum)


@lru_cache(maxsize=64)
def find_joint_rolls(book: Rulebook) -> frozenset[Place]:
    """The named rolls that hold another or stand in one, and so must be told apart."""
    places: set[Place] = set()
    for outer in filter(_is_named_roll, walk(*book.procedures.values())):
        rolls = list(filter(_is_named_roll, walk(outer)))
        if len(rolls) > 1:
            places.update(roll.place for roll in rolls)
    return frozenset(places)


def _is_named_roll(node: AnyNode) -> bool:
    return isinstance(node, Roll | Table) and bool(node.dice and node.name)


def _word_usual_roll(phrases: Phrases, dice: Dice) -> RichText:
    key = "roll" if dice.count == 1 else "roll_several"
    words = phrases.rich_word(key, count=dice.count, sides=dice.sides)
    if not dice.modifier:
        return words
    return words + f"\xa0{'+' if dice.modifier > 0 else '−'}\xa0{abs(dice.modifier)}"
