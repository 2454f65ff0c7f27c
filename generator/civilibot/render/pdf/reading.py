"""Finding the expected text among the characters of a PDF."""

from collections.abc import Iterable, Iterator

from civilibot.render.pdf.expected import Run
from civilibot.render.pdf.glyphs import Glyph


class Reading:
    """Each glyph serves one run. `lost` are the runs that none serves."""

    def __init__(self, runs: list[Run], glyphs: list[Glyph], body_size: float) -> None:
        self.runs, self._glyphs, self._body_size = runs, glyphs, body_size
        self._free = "".join(glyph.char for glyph in glyphs)
        self._parts = [""] * len(glyphs)
        self._is_body = [False] * len(glyphs)
        # A reader may put a raised number after what stands beside it on the line.
        self.lost = self._claim(piece for run in self._claim(runs) for piece in run.apart())

    def with_parts(self) -> Iterator[tuple[Glyph, str]]:
        """Each glyph, and the part that it belongs to."""
        return zip(self._glyphs, self._parts, strict=True)

    def body(self) -> Iterator[tuple[Glyph, str]]:
        return (one for one, kept in zip(self.with_parts(), self._is_body, strict=True) if kept)

    def _claim(self, runs: Iterable[Run]) -> list[Run]:
        """The runs not found. Long ones go first, so that no short one is found inside them."""
        return [run for run in sorted(runs, key=lambda run: -len(run.text)) if not self._take(run)]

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
