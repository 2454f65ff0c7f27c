"""Languages in which some of the tool's own printed words are still English."""

import re

from civilibot.rules import files
from civilibot.rules.book import Rulebook
from civilibot.rules.errors import Place, Problem
from civilibot.rules.markup import PLACEHOLDER
from civilibot.rules.read.words import FALLBACK, bundled_words

_KEYS_SHOWN = 8


def untranslated(book: Rulebook) -> list[Problem]:
    found = []
    for lang, words in book.words.items():
        if bundled_words(lang):
            continue
        keys = [key for key, text in bundled_words(FALLBACK).items() if _same(words[key], text)]
        if keys:
            listed = ", ".join(keys[:_KEYS_SHOWN]) + ", …" * (len(keys) > _KEYS_SHOWN)
            message = f'in "{lang}", {len(keys)} of the tool\'s words are still English: {listed}'
            place = Place(str(files.find(book.folder, f"words/{lang}")))
            found.append(Problem(message, place, "untranslated-words"))
    return found


def _same(text: str, english: str) -> bool:
    """A text made of placeholders and punctuation needs no translation."""
    return text == english and bool(re.search(r"[A-Za-z]{2}", PLACEHOLDER.sub("", english)))
