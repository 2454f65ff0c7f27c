"""Texts that were typed and print nothing, such as "****"."""

from civilibot.rules.markup import without_bold
from civilibot.wording.pasted import tidy_pasted_text
from civilibot.wording.spans import RichText


def prints_nothing(wording: str) -> bool:
    return not without_bold(tidy_pasted_text(wording)).strip()


def keep_place_of(wording: str, printed: RichText) -> RichText:
    """A space for such a text, since every step needs a span to stand for it and a box a size."""
    return RichText.of("\xa0") if wording and not printed else printed
