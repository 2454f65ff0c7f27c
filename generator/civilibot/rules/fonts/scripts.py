"""The scripts that cannot be set. A chart places its letters one by one, from left to right."""

import re
import unicodedata

# The scripts of India, Tibet, South-East Asia and Mongolia.
_SHAPED = re.compile("[\u0900-\u0e3e\u0e40-\u109f\u1780-\u18af\u1a20-\u1c4f\ua840-\uaaff]")


def explain_unsettable(character: str) -> str | None:
    """Why the script of a character cannot be set, if it cannot."""
    if unicodedata.bidirectional(character) in ("R", "AL", "AN"):
        return "it is written from right to left"
    if _SHAPED.match(character):
        return "its letters join and change places"
    return None


def name_script(character: str) -> str:
    """Unicode starts the name of a letter with that of its script."""
    first_word = unicodedata.name(character, "this script").split()[0]
    return first_word if first_word == "CJK" else first_word.capitalize()
