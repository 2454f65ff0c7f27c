"""A text as a series of words and signs, so that its layout counts for nothing."""

import re
from bisect import bisect_right
from itertools import pairwise
from pathlib import Path

from civilibot.rules import files
from civilibot.rules.errors import Place, mistake

_STYLES = str.maketrans(
    {
        **dict.fromkeys("’‘ʼ´`′", "'"),
        **dict.fromkeys("«»“”„", '"'),
        **dict.fromkeys("\u2010\u2011", "-"),
        "…": "...",
    }
)
_INVISIBLE = re.compile("[\xad\u200b\u200c\u200d\u2060\ufeff]")
_TOKEN = re.compile(r"\w+|\S")
_BLANK_LINE = re.compile(r"\n\s*\n")
_LIST_ITEM = re.compile(r"[-•*–]\s|\d{1,2}[.)-]\s")
_SENTENCE_ENDS = (".", "!", "?", ":")


class Prose:
    """Spans count tokens. `breaks` are where paragraphs start: a guide, never a verdict."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self.text = _INVISIBLE.sub("", files.read_text(path))
        self._shown = self.text.replace("…", "...")
        self._found = list(_TOKEN.finditer(self.text.translate(_STYLES)))
        self.tokens = [found[0] for found in self._found]
        if not self.tokens:
            raise mistake("this text is empty", Place(str(path)))
        self._spaced = bool(_BLANK_LINE.search(self.text.strip()))
        inner = (index for index in range(1, len(self.tokens)) if self._starts_paragraph(index))
        self.breaks = [0, *inner, len(self.tokens)]

    def paragraphs(self, span: range) -> list[range]:
        inner = self.breaks[
            bisect_right(self.breaks, span.start) : bisect_right(self.breaks, span.stop)
        ]
        return [range(a, b) for a, b in pairwise([span.start, *inner, span.stop]) if a < b]

    def words(self, span: range) -> list[str]:
        return self.tokens[span.start : span.stop]

    def reading(self, span: range) -> str:
        start, end = self._found[span.start].start(), self._found[span[-1]].end()
        return " ".join(self._shown[start:end].split())

    def place(self, span: range) -> Place:
        return Place(
            str(self.path), self._shown.count("\n", 0, self._found[span.start].start()) + 1
        )

    def may_start_passage(self, index: int) -> bool:
        """A paragraph does, and so may a line that starts with a capital."""
        capital = "\n" in self._gap(index) and self.tokens[index][0].isupper()
        return capital or self._starts_paragraph(index)

    def _gap(self, index: int) -> str:
        return self._shown[self._found[index - 1].end() : self._found[index].start()]

    def _starts_paragraph(self, index: int) -> bool:
        start, gap = self._found[index].start(), self._gap(index)
        if "\n" not in gap:
            return False
        if _BLANK_LINE.search(gap) or _LIST_ITEM.match(self._shown, start):
            return True
        return not self._spaced and self.tokens[index - 1] in _SENTENCE_ENDS
