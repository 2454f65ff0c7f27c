"""Which names of the old version stand for which of the new. Players never see them."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import TypeVar

from civilibot.rules.book import Rulebook
from civilibot.rules.model import Procedure
from civilibot.rules.types import Text
from civilibot.rules.walk import walk
from civilibot.verify.logic import describe_logic

T = TypeVar("T")


def match_names(
    old: Mapping[str, T], new: Mapping[str, T], *tests: Callable[[T, T], bool]
) -> dict[str, str]:
    """From old name to new: the same one, or else a new one whose holder passes a test."""
    found = {name: name for name in old if name in new}
    free = [name for name in new if name not in old]
    for alike in tests:
        for name in [name for name in old if name not in found]:
            if other := next((one for one in free if alike(old[name], new[one])), None):
                found[name] = other
                free.remove(other)
    return found


def same_words(one: Text, other: Text) -> bool:
    return not set(one.items()).isdisjoint(other.items())


@dataclass(frozen=True)
class Names:
    """Each goes from the old name to the new. `options` go by the old name of their ruling."""

    procedures: Mapping[str, str]
    rulings: Mapping[str, str]
    options: Mapping[str, Mapping[str, str]]

    @classmethod
    def between(cls, old: Rulebook, new: Rulebook) -> "Names":
        rulings = match_names(
            old.rulings,
            new.rulings,
            lambda a, b: same_words(a.title, b.title),
            lambda a, b: same_words(a.question, b.question),
        )
        options = {
            name: match_names(old.rulings[name].options, new.rulings[now].options, same_words)
            for name, now in rulings.items()
        }
        procedures = match_names(
            old.procedures, new.procedures, lambda a, b: same_words(a.text, b.text), _same_steps
        )
        return cls(procedures, rulings, options)

    def new_option(self, ruling: str, option: str) -> tuple[str, str]:
        return self.rulings.get(ruling, ruling), self.options.get(ruling, {}).get(option, option)

    def old_options(self, options: Mapping[str, str]) -> dict[str, str]:
        """Those of these options that the old version has."""
        return {
            ruling: option
            for ruling, held in self.options.items()
            for option, now in held.items()
            if options.get(self.rulings[ruling]) == now
        }


def _same_steps(one: Procedure, other: Procedure) -> bool:
    return not one.printed_only and list(map(describe_logic, walk(one))) == list(
        map(describe_logic, walk(other))
    )
