"""Each page's fingerprint, worked out from what the layout put on that page."""

import re
from collections.abc import Sequence
from typing import Any

from civilibot.engine.fingerprint import fingerprint
from civilibot.render.document import STAMPS_GO_HERE, UNSTAMPED, PageFingerprint

_STAMP_RULE = re.compile(rf"@page (\S+) \{{ (@bottom-right \{{ content: .*{UNSTAMPED}.*\}}) \}}")


def stamp_pages(pages: Sequence[Any], languages: Sequence[str]) -> tuple[PageFingerprint, ...]:
    """Write the fingerprints into the laid-out footers, which spares a second layout.

    They are as wide as the zeros that they replace. The version is no part of them.
    """
    stamps = []
    for number, (page, lang) in enumerate(zip(pages, languages, strict=True), 1):
        regions = page._page_box.children
        corner = [box for box in regions if getattr(box, "at_keyword", "") == "@bottom-right"]
        others = [box for region in regions if region not in corner for box in _boxes(region)]
        words = "".join("".join(getattr(box, "text", "") for box in others).split())
        logic = dict.fromkeys(
            b.element.get("data-logic", "") for b in others if b.element is not None
        )
        stamps.append(PageFingerprint(number, lang, fingerprint(words, *logic)))
        for box in (box for region in corner for box in _boxes(region) if hasattr(box, "text")):
            box.text = box.text.replace(UNSTAMPED, f"#{stamps[-1].fingerprint}")
            box.pango_layout.text = box.text
    return tuple(stamps)


def stamped_html(html: str, stamps: Sequence[PageFingerprint]) -> str:
    """The HTML with a rule for each page's footer, so that it gives the same pages by itself."""
    corners = dict(_STAMP_RULE.findall(html))
    rules = (
        f"@page in-{stamp.lang}:nth({stamp.page}) {{ "
        f"{corners[f'in-{stamp.lang}'].replace(UNSTAMPED, f'#{stamp.fingerprint}')} }}"
        for stamp in stamps
    )
    return html.replace(STAMPS_GO_HERE, "\n".join(rules), 1)


def _boxes(box: Any) -> list[Any]:
    return [box, *(inner for child in getattr(box, "children", ()) for inner in _boxes(child))]
