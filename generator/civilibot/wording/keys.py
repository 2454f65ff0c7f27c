"""The keys that explain a page: to its daggers, its lists and its numbers."""

from typing import NamedTuple

from civilibot.rules.markup import find_placeholders
from civilibot.rules.model import Choice
from civilibot.rules.walk import walk
from civilibot.wording.phrases import Phrases
from civilibot.wording.values import number_key, word_value


class VaryingNumber(NamedTuple):
    """A number that is printed for each case, "2/3/4/5", and the key to it."""

    numbers: str
    key: str


def dagger_key(phrases: Phrases) -> str:
    has_marks = any(ruling.major for ruling in phrases.book.rulings.values())
    return phrases.word("dagger") if has_marks else ""


def list_key(phrases: Phrases, word: str = "list_key") -> str:
    nodes = walk(*phrases.book.procedures.values())
    has_lists = any(isinstance(node, Choice) and len(node.prefer) > 1 for node in nodes)
    return phrases.word(word) if has_lists else ""


def numbers_key(phrases: Phrases) -> str:
    varying = first_varying_number(phrases)
    return phrases.word("numbers_key", numbers=varying.numbers, key=varying.key) if varying else ""


def first_varying_number(phrases: Phrases) -> VaryingNumber | None:
    book = phrases.book
    for node in walk(*book.procedures.values()):
        for placeholder in find_placeholders(node.text.get(phrases.lang, "")):
            if placeholder.name not in book.values:
                continue
            printed = word_value(phrases, book.values[placeholder.name])
            if printed.needs_key:
                return VaryingNumber(str(printed), number_key(phrases, printed))
    return None


def switched_key(phrases: Phrases) -> str:
    """Says which rulings a print was switched on, and to which option."""
    book = phrases.book
    options = [
        f"{phrases.text(book.rulings[name].title)} ({option})"
        for name, option in book.switched.items()
    ]
    return phrases.word("switched", options=", ".join(options)) if options else ""
