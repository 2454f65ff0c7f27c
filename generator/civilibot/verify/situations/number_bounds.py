"""The numbers that a declared type allows."""

from civilibot.rules import limits
from civilibot.rules.types import Number


def bounds_of(declared: Number) -> tuple[int, int]:
    """The least and the greatest number allowed."""
    low = -limits.NUMBER if declared.low is None else declared.low
    high = limits.NUMBER if declared.high is None else declared.high
    return low, high


def simplest_number(declared: Number) -> int:
    """The allowed number that is nearest to zero."""
    low, high = bounds_of(declared)
    return min(max(0, low), high)
