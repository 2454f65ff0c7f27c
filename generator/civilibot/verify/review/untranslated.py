"""Languages in which some of the tool's own printed words are still English."""

import re
from collections.abc import Mapping

from civilibot.rules import files
from civilibot.rules.book import Rulebook
from civilibot.rules.errors import Place, Problem
from civilibot.rules.markup import PLACEHOLDER
from civilibot.rules.read.words import FALLBACK, bundled_words

_KEYS_SHOWN = 8


def untranslated(book: Rulebook) -> list[Problem]:
    """A warning for each such language. Those that come with the tool are whole."""
    warnings = []
    for lang, words in book.words.items():
        if bundled_words(lang):
            continue
        keys = _list_english_keys(words)
        if not keys:
            continue
        listed = ", ".join(keys[:_KEYS_SHOWN])
        if len(keys) > _KEYS_SHOWN:
            listed += ", …"
        message = f'in "{lang}", {len(keys)} of the tool\'s words are still English: {listed}'
        place = Place(str(files.find(book.folder, f"words/{lang}")))
        warnings.append(Problem(message, place, "untranslated-words"))
    return warnings


def _list_english_keys(words: Mapping[str, str]) -> list[str]:
    english = bundled_words(FALLBACK)
    return [key for key, text in english.items() if words[key] == text and _holds_a_word(text)]


def _holds_a_word(text: str) -> bool:
    """False for a text made of placeholders and punctuation, which needs no translation."""
    return bool(re.search(r"[A-Za-z]{2}", PLACEHOLDER.sub("", text)))
