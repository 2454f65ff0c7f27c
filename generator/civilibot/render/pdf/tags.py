"""Mending the tags of a PDF, which screen readers go by."""

import re
from typing import Any

_HEADING = re.compile(r"/H([1-6])")


def finish_tags(languages: list[str], _layout: Any, pdf: Any) -> None:
    """A finisher for WeasyPrint. `languages` has that of each page."""
    tags = [part for part in pdf.objects if isinstance(part, dict) and "S" in part]
    _tag_page_languages(tags, dict(zip(pdf.page_references, languages, strict=True)))
    _close_gaps_between_headings(tags)


def _tag_page_languages(tags: list[dict[str, Any]], language_by_page: dict[Any, str]) -> None:
    """WeasyPrint gives the whole file one language; the tags of each page can have their own."""
    import pydyf

    for tag in tags:
        if tag["S"] == "/Art":
            tag["Lang"] = pydyf.String(language_by_page[tag["Pg"]])


def _close_gaps_between_headings(tags: list[dict[str, Any]]) -> None:
    """PDF/UA lets no level be skipped, as one is where a section has no title."""
    open_levels: list[int] = []
    for tag in tags:
        heading = _HEADING.fullmatch(str(tag["S"]))
        if heading:
            level = int(heading[1])
            open_levels = [outer for outer in open_levels if outer < level] + [level]
            tag["S"] = f"/H{len(open_levels)}"
