"""Finding the expected text among the characters of a PDF."""

from collections.abc import Iterator

from civilibot.render.pdf.expected import Run
from civilibot.render.pdf.glyphs import Glyph


class Reading:
    """Each glyph serves one run. `lost` are the runs that none serves."""

    def __init__(self, runs: list[Run], glyphs: list[Glyph], body_size: float) -> None:
        self.runs, self._glyphs, self._body_size = runs, glyphs, body_size
        # Long runs go first, so that no short one is found inside them. But a long one may be
        # found across two short ones, and then the order of the page does better.
        longest_first = sorted(runs, key=lambda run: -len(run.text))
        self.lost = self._match(longest_first) and self._match(runs) and self._match(longest_first)

    def with_parts(self) -> Iterator[tuple[Glyph, str]]:
        """Each glyph, and the part that it belongs to."""
        return zip(self._glyphs, self._parts, strict=True)

    def body(self) -> Iterator[tuple[Glyph, str]]:
        return (one for one, kept in zip(self.with_parts(), self._is_body, strict=True) if kept)

    def _match(self, runs: list[Run]) -> list[Run]:
        """Share the glyphs out afresh, in this order. Returns what is not found."""
        self._free = "".join(glyph.char for glyph in self._glyphs)
        self._parts = [""] * len(self._glyphs)
        self._is_body = [False] * len(self._glyphs)
        # A reader may put a raised number after what stands beside it on the line.
        pieces = [piece for run in runs if not self._take(run) for piece in run.apart()]
        pieces.sort(key=lambda piece: -len(piece.text))
        return [piece for piece in pieces if not self._take(piece)]

    def _take(self, run: Run) -> bool:
        starts = list(self._places(run.text))
        if not starts:
            return False
        # The same words may stand twice, once as body text and once in fine print.
        alike = (at for at in starts if (self._glyphs[at].size >= self._body_size) == run.body[0])
        start = next(alike, starts[0])
        end = start + len(run.text)
        self._free = self._free[:start] + "\n" * len(run.text) + self._free[end:]
        self._parts[start:end] = [run.part] * len(run.text)
        self._is_body[start:end] = run.body
        return True

    def _places(self, text: str) -> Iterator[int]:
        at = -1
        while (at := self._free.find(text, at + 1)) >= 0:
            if self._glyphs[at].opens:
                yield at
