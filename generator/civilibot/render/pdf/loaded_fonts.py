"""The fonts that a document loads, and the text that asks for another."""

from typing import Any

from weasyprint.formatting_structure import boxes
from weasyprint.text.fonts import FontConfiguration

from civilibot.render.pdf.page_fingerprints import walk_boxes
from civilibot.rules.fonts.own import family_key


class LoadedFonts(FontConfiguration):  # type: ignore[misc]
    """WeasyPrint's set of fonts, which also keeps the family of each @font-face rule."""

    def __init__(self) -> None:
        super().__init__()
        self._families: set[str] = set()

    def add_font_face(self, rule_descriptors: Any, url_fetcher: Any) -> None:
        self._families.add(family_key(rule_descriptors["font_family"]))
        super().add_font_face(rule_descriptors, url_fetcher)

    def find_part_in_another_font(self, pages: list[Any]) -> str | None:
        """The first part whose style names no loaded font. It would get ours without a word."""
        for page in pages:
            for box in walk_boxes(page._page_box):
                if isinstance(box, boxes.TextBox) and box.text.strip() and not self._has_font(box):
                    return _find_part(page, box)
        return None

    def _has_font(self, box: Any) -> bool:
        return any(family_key(family) in self._families for family in box.style["font_family"])


def _find_part(page: Any, text_box: Any) -> str:
    """The innermost `data-part` around a box."""
    part = ""
    for box in walk_boxes(page._page_box):
        names_a_part = box.element is not None and box.element.get("data-part")
        if names_a_part and text_box in walk_boxes(box):
            part = box.element.get("data-part")
    return part
