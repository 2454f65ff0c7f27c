"""Each page's fingerprint, worked out from what the layout put on that page."""

import re
from collections.abc import Iterator, Sequence
from typing import Any

from weasyprint.formatting_structure import boxes
from weasyprint.layout.absolute import AbsolutePlaceholder

from civilibot.engine.fingerprint import fingerprint
from civilibot.render.document import BLANK_FINGERPRINT, FINGERPRINTS_GO_HERE, PageFingerprint

# Finds the name of a kind of page, and the rule for the corner that holds its fingerprint.
_CORNER_RULE = re.compile(
    rf"@page (\S+) \{{ (@bottom-right \{{ content: .*{BLANK_FINGERPRINT}.*\}}) \}}"
)


def fingerprint_pages(
    pages: Sequence[Any], languages: Sequence[str]
) -> tuple[PageFingerprint, ...]:
    """Write the fingerprints into the laid-out footers, which spares a second layout.

    They are as wide as the zeros that they replace. The version, which shares their corner, is no
    part of them.
    """
    fingerprints = []
    for number, (page, lang) in enumerate(zip(pages, languages, strict=True), start=1):
        corner_boxes: list[Any] = []
        content_boxes: list[Any] = []
        for region in page._page_box.children:
            if isinstance(region, boxes.MarginBox) and region.at_keyword == "@bottom-right":
                corner_boxes += walk_boxes(region)
            else:
                content_boxes += walk_boxes(region)
        digits = _fingerprint_boxes(content_boxes)
        _fill_in_fingerprint(corner_boxes, digits)
        fingerprints.append(PageFingerprint(number, lang, digits))
    return tuple(fingerprints)


def add_fingerprints_to_html(html: str, fingerprints: Sequence[PageFingerprint]) -> str:
    """The HTML with a rule for each page's footer, so that it gives the same pages by itself."""
    blank_corners = dict(_CORNER_RULE.findall(html))
    rules = []
    for page in fingerprints:
        page_name = f"in-{page.lang}"
        corner = blank_corners[page_name].replace(BLANK_FINGERPRINT, f"#{page.fingerprint}")
        rules.append(f"@page {page_name}:nth({page.page}) {{ {corner} }}")
    return html.replace(FINGERPRINTS_GO_HERE, "\n".join(rules), 1)


def _fingerprint_boxes(content_boxes: list[Any]) -> str:
    text = "".join(box.text for box in content_boxes if isinstance(box, boxes.TextBox))
    text_without_spaces = "".join(text.split())
    elements = [box.element for box in content_boxes if box.element is not None]
    logic_digests = dict.fromkeys(element.get("data-logic", "") for element in elements)
    return fingerprint(text_without_spaces, *logic_digests)


def _fill_in_fingerprint(corner_boxes: list[Any], digits: str) -> None:
    for box in corner_boxes:
        if isinstance(box, boxes.TextBox):
            box.text = box.text.replace(BLANK_FINGERPRINT, f"#{digits}")
            box.pango_layout.text = box.text


def walk_boxes(box: Any) -> Iterator[Any]:
    """The box, and all the boxes inside it, but for the dots that lead to a page number."""
    # A box that is positioned absolutely stands behind a placeholder.
    if isinstance(box, AbsolutePlaceholder):
        box = box._box
    # How many dots there are is the layout's doing, not the rules'.
    if box.is_leader:
        return
    yield box
    for child in box.children:
        yield from walk_boxes(child)
