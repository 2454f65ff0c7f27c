"""Keeping the pages of one language together on a sheet that is printed on both sides."""

from collections.abc import Sequence
from itertools import groupby

from civilibot.render.document import FINGERPRINTS_GO_HERE, LanguagePages

_BLANK_PAGES = "@page :blank { @bottom-left { content: none } }"


def pair_up_pages(html: str, side_of_page: Sequence[LanguagePages]) -> str | None:
    """The HTML with a blank page before each language of several pages that starts on a back.

    None if there is no such language. Languages of one page still share a sheet.
    """
    rules = []
    pages_before = 0
    for side, own_pages in groupby(side_of_page):
        page_count = len(list(own_pages))
        if page_count > 1 and pages_before % 2 == 1:
            rules.append(f"#{side.id} {{ break-before: right }}")
            pages_before += 1
        pages_before += page_count
    if not rules:
        return None
    styles = "\n".join([_BLANK_PAGES, *rules, FINGERPRINTS_GO_HERE])
    return html.replace(FINGERPRINTS_GO_HERE, styles, 1)
