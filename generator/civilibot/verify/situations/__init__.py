"""Situations made up from the declared facts, cut down to size, and printed to paste."""

from civilibot.verify.situations.generate import situations
from civilibot.verify.situations.shrink import dangling, shrink
from civilibot.verify.situations.to_yaml import as_scenario, as_yaml

__all__ = ["as_scenario", "as_yaml", "dangling", "shrink", "situations"]
