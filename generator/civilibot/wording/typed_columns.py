"""The columns of the overview that the author typed in, which no step says."""

from civilibot.rules.types import possible_values
from civilibot.wording.lines import Wording
from civilibot.wording.spans import RichText, join_texts
from civilibot.wording.values import declared_fact

_BLANK = "…" * 4


def word_typed_columns(wording: Wording) -> list[RichText]:
    """One line for each: "Criterion: I ………… · II cities". A blank is for the player to fill in."""
    phrases = wording.phrases
    overview = phrases.book.settings.overview
    if overview is None:
        return []
    fact_type = declared_fact(phrases.book, overview.by).type
    lines = []
    for column in overview.columns:
        cells = []
        for case in possible_values(fact_type):
            if case not in column.cells:
                continue
            typed = column.cells[case]
            content = RichText.of(_BLANK) if typed is None else phrases.rich_text(typed)
            cells.append(phrases.rich_label(case, fact_type).in_bold() + "\xa0" + content)
        if cells:
            title = phrases.rich_text(column.title).in_bold() + wording.mark(column)
            lines.append(phrases.rich_word("colon", first=title, second=join_texts(" · ", cells)))
    return lines
