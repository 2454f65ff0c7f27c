"""Holding the sentence that closes a worked example to the events that it speaks of."""

import re
from collections.abc import Mapping, Sequence

from civilibot.rules.errors import Place, mistake
from civilibot.rules.fact_values import leaf_values
from civilibot.rules.markup import without_bold
from civilibot.rules.types import Facts, Field, OneOf, Record, Text


def list_labels(facts: Facts, fields: Mapping[str, Field]) -> dict[str, Text]:
    """What players call each name in these facts that has a label."""
    labels = {}
    for value, declared in leaf_values(facts, Record(fields)):
        if isinstance(declared, OneOf) and declared.labels.get(value):
            labels[value] = declared.labels[value]
    return labels


def check_result(
    result: Text, events: Sequence[str], names: Mapping[str, Text], place: Place
) -> None:
    """In each language, a result must name all that its events act on."""
    for event in events:
        acted_on = [name for name in event.split()[1:] if name in names]
        for name in acted_on:
            for lang, sentence in result.items():
                words = names[name].get(lang, "")
                if not _holds_words(sentence, words):
                    message = f'the result ({lang}) must name "{words}", for the event "{event}"'
                    raise mistake(message, place)


def _holds_words(sentence: str, words: str) -> bool:
    pattern = rf"(?<!\w){re.escape(without_bold(words).casefold())}(?!\w)"
    return re.search(pattern, without_bold(sentence).casefold()) is not None
