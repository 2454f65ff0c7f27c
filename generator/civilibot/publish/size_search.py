"""Choosing the next type size to try, so that the largest that fits is found in few layouts."""

from math import ceil

_STEP = 0.25
"""Sizes are tried to a quarter of a point."""
_HEIGHT_EXPONENT = 1.5
"""Short lines lose height as the size does, and full paragraphs as its square."""


class SizeSearch:
    """The sizes under `size`, down to `floor`, that are still worth a layout."""

    def __init__(self, size: float, floor: float) -> None:
        self._size = size
        step_count = ceil(round((size - floor) / _STEP, 6))
        self._sizes = [max(floor, size - _STEP * step) for step in range(1, step_count + 1)]
        """From the largest to the smallest."""

    def guess(self, fullness: float) -> float | None:
        """The first size to try for a text that takes `fullness` times its room, if any is left."""
        if not self._sizes:
            return None
        estimate = self._size / fullness ** (1 / _HEIGHT_EXPONENT)
        return min(self._sizes, key=lambda size: abs(size - estimate))

    def try_smaller_than(self, tried: float) -> float | None:
        self._sizes = [size for size in self._sizes if size < tried]
        return self._middle()

    def try_larger_than(self, tried: float) -> float | None:
        self._sizes = [size for size in self._sizes if size > tried]
        return self._middle()

    def _middle(self) -> float | None:
        return self._sizes[(len(self._sizes) - 1) // 2] if self._sizes else None
