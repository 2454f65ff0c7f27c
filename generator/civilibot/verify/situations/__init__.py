"""Situations made up from the declared facts, cut down to size, and written as YAML.

They come three ways: at random, aimed at the boundaries of a procedure, or all that there are.
"""

from civilibot.verify.situations.aimed import make_aimed_situations
from civilibot.verify.situations.exhaustive import find_facts_used, list_all_situations
from civilibot.verify.situations.generate import situations
from civilibot.verify.situations.shrink import find_dangling_lists, shrink
from civilibot.verify.situations.to_yaml import to_facts_lines, to_scenario_lines

__all__ = [
    "find_dangling_lists",
    "find_facts_used",
    "list_all_situations",
    "make_aimed_situations",
    "shrink",
    "situations",
    "to_facts_lines",
    "to_scenario_lines",
]
