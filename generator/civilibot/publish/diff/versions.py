"""Two versions side by side, with what it takes to run both in one situation."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import chain, islice

from civilibot.publish.diff import facts
from civilibot.publish.diff.keys import Keys
from civilibot.publish.diff.names import Names
from civilibot.rules.book import Rulebook
from civilibot.rules.read.scenarios import Scenario
from civilibot.rules.types import Facts, Record
from civilibot.verify.situations import situations

_SITUATIONS_OF_EACH = 500


@dataclass(frozen=True)
class Version:
    book: Rulebook
    scenarios: tuple[Scenario, ...]


class Versions:
    """Situations are held under the facts of `both`: the new names, and the old ones gone."""

    def __init__(self, old: Version, new: Version) -> None:
        self.old, self.new = old, new
        self.names = Names.between(old.book, new.book)
        self._old_facts, new_facts = Record(old.book.facts), Record(new.book.facts)
        merged = facts.merged(self._old_facts, new_facts)
        assert isinstance(merged, Record)
        self._all_facts = merged
        self.both = replace(new.book, facts=merged.fields)
        shared = old.book.values.keys() & new.book.values.keys()
        renamed = dict(facts.renamed_fields(self._old_facts, new_facts))
        self.old_keys = Keys(old.book, shared, self.names, renamed)
        kept = {name: name for name in self.names.procedures.values()}
        self.new_keys = Keys(new.book, shared, Names(kept, {}, {}))

    def for_old(self, situation: Facts) -> Facts:
        carried: Facts = facts.carried(situation, self._all_facts, self._old_facts)
        return carried

    def from_old(self, situation: Facts) -> Facts:
        carried: Facts = facts.carried(situation, self._old_facts, self._all_facts)
        return carried

    @cached_property
    def generated(self) -> list[Facts]:
        """By turns, situations near the thresholds of the old rules and near those of the new."""
        new = islice(situations(self.both), _SITUATIONS_OF_EACH)
        old = map(self.from_old, situations(self.old.book, seed=1))
        return list(chain.from_iterable((n, _completed(next(old), n)) for n in new))

    def scenario_facts(self, procedure: str) -> list[Facts]:
        """The situations of both versions' scenarios, with the facts that they leave out."""
        given = [one.facts for one in self.new.scenarios if one.procedure == procedure]
        given += [
            self.from_old(one.facts)
            for one in self.old.scenarios
            if self.names.procedures.get(one.procedure) == procedure
        ]
        distinct = list({repr(one): one for one in given}.values())
        return [*distinct, *(_completed(one, self.generated[0]) for one in distinct)]


def _completed(given: Facts, whole: Facts) -> Facts:
    return dict(whole) | {
        name: _completed(value, whole[name])
        if isinstance(value, Mapping) and name in whole
        else value
        for name, value in given.items()
    }
