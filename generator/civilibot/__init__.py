"""Run, check and print the rules of a board-game bot.

The names below are the public API. Every submodule is private.
"""

# Nothing is imported until it is used, not even `typing`: the command runs this file before it
# can catch a Ctrl-C.
TYPE_CHECKING = False

if TYPE_CHECKING:
    from civilibot._api import Outcome, Rules, load
    from civilibot.rules.errors import RulesError
else:

    def __getattr__(name: str) -> object:
        from importlib import import_module

        if name not in __all__:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        module = "civilibot.rules.errors" if name == "RulesError" else "civilibot._api"
        globals()[name] = getattr(import_module(module), name)
        return globals()[name]

    def __dir__() -> list[str]:
        return sorted({*globals(), *__all__})


__all__ = ["Outcome", "Rules", "RulesError", "load"]
