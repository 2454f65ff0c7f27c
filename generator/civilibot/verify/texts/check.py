"""All the checks on the texts themselves, which `check`, `build` and `release` make."""

from collections.abc import Iterator, Sequence

from civilibot.rules.book import Rulebook
from civilibot.rules.errors import Problem
from civilibot.rules.fonts.lookup import typeface_of
from civilibot.rules.read.scenarios import Scenario
from civilibot.rules.yaml.tree import Scalar
from civilibot.verify.texts.listing import list_typed_texts
from civilibot.verify.texts.look_alikes import find_false_placeholders
from civilibot.verify.texts.missing_signs import find_missing_signs
from civilibot.wording.blanks import prints_nothing


def check_texts(book: Rulebook, scenarios: Sequence[Scenario]) -> list[Problem]:
    texts = list_typed_texts(book, scenarios)
    typeface = typeface_of(book)
    warnings = [
        *typeface.warnings,
        *find_missing_signs(typeface, texts),
        *find_false_placeholders(book, texts),
        *_find_blank_texts(texts),
    ]
    return list(dict.fromkeys(warnings))


def _find_blank_texts(texts: Sequence[Scalar]) -> Iterator[Problem]:
    for text in texts:
        if prints_nothing(text):
            message = "this text prints nothing: it is only bold marks or invisible characters"
            yield Problem(message, text.place, "empty-text")
