"""What the booklet says of the signs on the aids. Only those that a rule set uses are told of."""

from civilibot.rules.model import Choice, InOrder
from civilibot.rules.walk import walk
from civilibot.wording.icons import die_icon
from civilibot.wording.keys import die_key, first_varying_number
from civilibot.wording.phrases import Phrases
from civilibot.wording.spans import RichText, with_icon


def explain_signs(phrases: Phrases) -> list[RichText]:
    """A paragraph for each of the icons, the lists, the die, the numbers and the dagger."""
    book = phrases.book
    nodes = list(walk(*book.procedures.values()))
    paragraphs = []

    with_icons = [procedure.id for procedure in book.in_printed_order if procedure.icon]
    if with_icons:
        name = with_icons[0]
        sample = with_icon(phrases.icon(name), RichText.of(phrases.title(name)))
        paragraphs.append(phrases.rich_word("reading_icons", sample=sample))
    if any(isinstance(node, Choice) and node.prefer for node in nodes):
        paragraphs.append(phrases.rich_word("reading_list"))
    if any(isinstance(node, InOrder) for node in nodes):
        paragraphs.append(phrases.rich_word("reading_steps"))
    if die_key(phrases):
        die = RichText.of(die_icon(phrases.word("at_random"), text=""))
        paragraphs.append(phrases.rich_word("reading_die", die=die))
    varying = first_varying_number(phrases)
    if varying:
        paragraphs.append(
            phrases.rich_word("reading_numbers", numbers=varying.numbers, key=varying.key)
        )
    if book.rulings:
        paragraphs.append(phrases.rich_word("reading_dagger"))
    return paragraphs
