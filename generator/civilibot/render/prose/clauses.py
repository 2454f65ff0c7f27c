"""Steps that neither branch nor repeat, joined into clauses."""

from collections.abc import Sequence
from itertools import groupby

from civilibot.wording.phrases import Phrases
from civilibot.wording.spans import RichText, mentions
from civilibot.wording.tree import Say


def join_clauses(phrases: Phrases, says: Sequence[Say], beside: str = "") -> list[RichText]:
    """Actions that follow one another make one clause, and each note its own."""
    stop = says[-1] if says and says[-1].kind == "stop" else None
    clauses = []
    for are_notes, run in groupby(says[:-1] if stop else says, lambda say: say.kind == "note"):
        texts = [with_pointer(say, beside) for say in run]
        clauses += texts if are_notes else [one_after_another(phrases, texts)]
    if stop and clauses:
        # In a sentence of its own, it would seem to hold whatever the condition.
        clauses[-1] = phrases.rich_word(
            "semicolon", first=clauses[-1].rstrip("."), second=stop.text
        )
    elif stop:
        clauses.append(stop.text)
    return clauses


def one_after_another(phrases: Phrases, texts: Sequence[RichText]) -> RichText:
    """Things done in turn: "a, b, then c"."""
    *earlier, last = texts
    if not earlier:
        return last
    return phrases.rich_word("then", first=phrases.rich_joined("comma", earlier), second=last)


def with_pointer(say: Say, beside: str = "") -> RichText:
    """A step with where it leads, which is spelt out unless it or the text `beside` names it."""
    text = say.text.in_bold() if say.target and not say.has_own_words else say.text
    target = say.target
    if target is None:
        return text
    if say.kind == "call" and mentions(f"{text} {beside}", str(target.title)):
        return text + target.pointer
    pointer = "→\xa0" + target.title + target.pointer
    return text + " " + pointer if say.kind == "note" else text + " (" + pointer + ")"
