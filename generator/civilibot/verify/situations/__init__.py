"""Situations made up from the declared facts, cut down to size, and written as YAML."""

from civilibot.verify.situations.generate import situations
from civilibot.verify.situations.shrink import find_dangling_lists, shrink
from civilibot.verify.situations.to_yaml import to_facts_lines, to_scenario_lines

__all__ = ["find_dangling_lists", "shrink", "situations", "to_facts_lines", "to_scenario_lines"]
