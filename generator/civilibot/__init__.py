"""Run, check and print the rules of a board-game bot.

The names below are the public API. Every submodule is private.
"""

from civilibot._api import Outcome, Rules, load
from civilibot.rules.errors import RulesError

__all__ = ["Outcome", "Rules", "RulesError", "load"]
