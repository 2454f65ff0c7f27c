"""The typeface of a rule set."""

from functools import lru_cache

from civilibot.rules.book import Rulebook
from civilibot.rules.fonts.typeface import USUAL_TYPEFACE, Typeface


@lru_cache(maxsize=16)
def typeface_of(book: Rulebook) -> Typeface:
    if not book.settings.stylesheet:
        return USUAL_TYPEFACE
    # Imported here, so that a rule set with no stylesheet loads no CSS parser.
    from civilibot.rules.fonts.own import make_own_typeface
    from civilibot.rules.fonts.stylesheet import read_style_fonts

    return make_own_typeface(read_style_fonts(book.folder, book.settings.stylesheet))
