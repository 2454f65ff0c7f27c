"""Looking for a situation in which one change, and not another, makes the bot act otherwise.

Four sets of rules are run: the two versions, the old one with the change made, and the new one
with it undone. The versions must differ, so that the example is true; the other two say whether
this change is the cause.
"""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from enum import IntEnum
from fractions import Fraction
from typing import NamedTuple

from civilibot.engine.switch import apply_rulings
from civilibot.publish.diff.report import Verdict
from civilibot.publish.diff.versions import Versions
from civilibot.rules.book import Rulebook
from civilibot.rules.read.scenarios import Events
from civilibot.rules.types import Facts
from civilibot.rules.walk import reachable_procedures
from civilibot.verify.sample_runs import Options, option_sets, try_run
from civilibot.verify.situations import shrink

Odds = Mapping[Events, Fraction]
"""Empty where the rules give no answer."""

_IN_A_CALLER = 150
_WITNESSES = 4
_MORE_RUNS = 150
"""How long to go on after a first difference, in the hope of a plainer one."""


class Rules(NamedTuple):
    old: Rulebook
    made: Rulebook
    undone: Rulebook
    new: Rulebook


@dataclass(frozen=True)
class Edit:
    """One change, and the procedures that hold it. It may switch the default of a `ruling`."""

    rules: Rules
    procedures: Sequence[str]
    ruling: str | None = None


class _Grade(IntEnum):
    """How well a situation shows the change; the lowest is best."""

    ALONE = 0
    AMONG_OTHERS = 1
    NO_ANSWER = 2
    CAUSE_UNKNOWN = 3
    SAME = 4
    NOT_RUN = 5


@dataclass(frozen=True)
class Witness:
    """`rules` have `options` in force. `procedure` is its old name, then its new one."""

    versions: Versions
    rules: Rules
    options: Options
    procedure: tuple[str, str]
    facts: Facts
    quick: bool

    def odds(self) -> tuple[Odds | None, Odds | None]:
        before = _run(self.rules.old, self.procedure[0], self._old_facts(), self.quick)
        return before, _run(self.rules.new, self.procedure[1], self.facts, self.quick)

    def grade(self) -> _Grade:
        before, now = self.odds()
        if before is None or now is None:
            return _Grade.NOT_RUN
        if before == now:
            return _Grade.SAME
        made = _run_mixed(self.rules.made, self.procedure[0], self._old_facts(), self.quick)
        undone = _run_mixed(self.rules.undone, self.procedure[1], self.facts, self.quick)
        if made in (None, before) and undone in (None, now):
            return _Grade.CAUSE_UNKNOWN if made is undone is None else _Grade.SAME
        if not (before and now):
            return _Grade.NO_ANSWER
        return _Grade.ALONE if made == now or undone == before else _Grade.AMONG_OTHERS

    def smallest(self, grade: _Grade) -> "Witness":
        def holds(facts: Facts) -> bool:
            return replace(self, facts=facts).grade() <= grade

        return replace(self, facts=shrink(self.versions.both, self.facts, holds))

    def _old_facts(self) -> Facts:
        return self.versions.for_old(self.facts)


def judge(versions: Versions, edit: Edit) -> tuple[Verdict, Witness | None]:
    found: dict[_Grade, list[Witness]] = {}
    for trials in _trials(versions, edit):
        _search(trials, found)
        if _Grade.ALONE in found or _Grade.AMONG_OTHERS in found:
            break
    best = min(found, default=_Grade.NOT_RUN)
    if best == _Grade.NOT_RUN:
        return "not-comparable", None
    # Where the cause could be told in other situations, and was never this change, it is another.
    if best == _Grade.SAME or (best == _Grade.CAUSE_UNKNOWN and _explained(found)):
        return "no-difference-found", None
    small = [witness.smallest(best) for witness in found[best]]
    return "behaviour", min(small, key=lambda witness: len(repr(witness.facts)))


def _explained(found: Mapping[_Grade, Sequence[Witness]]) -> bool:
    return not any(witness.quick for witness in found[_Grade.CAUSE_UNKNOWN])


def _search(trials: Iterator[Witness], found: dict[_Grade, list[Witness]]) -> None:
    since_first = 0
    for trial in trials:
        alike = found.setdefault(trial.grade(), [])
        alike += [trial] * (len(alike) < _WITNESSES)
        since_first += _Grade.ALONE in found
        if since_first > _MORE_RUNS or len(found.get(_Grade.ALONE, ())) == _WITNESSES:
            return


def _trials(versions: Versions, edit: Edit) -> Iterator[Iterator[Witness]]:
    """A series for each procedure and set of options. An effect may show only in a caller."""
    old_names = {now: name for name, now in versions.names.procedures.items()}
    for name in _starts(versions.new.book, edit.procedures):
        if name not in old_names:
            continue
        pool = versions.generated[: None if name in edit.procedures else _IN_A_CALLER]
        listed = [(facts, True) for facts in pool]
        listed += [(facts, False) for facts in versions.scenario_facts(name)]
        for options in _option_sets(versions, old_names[name], name):
            if edit.ruling not in options:
                rules, start = _in_force(versions, edit, options), (old_names[name], name)
                yield iter([Witness(versions, rules, options, start, *one) for one in listed])


def _starts(book: Rulebook, changed: Sequence[str]) -> list[str]:
    reach = {name: [one.id for one in reachable_procedures(book, name)] for name in book.procedures}
    callers = [name for name in reach if not set(changed).isdisjoint(reach[name])]
    return list(dict.fromkeys([*changed, *sorted(callers, key=lambda n: (len(reach[n]), n))]))


def _option_sets(versions: Versions, old_name: str, name: str) -> list[Options]:
    """Those that bear on either version, under the new names."""
    found, rulings = option_sets(versions.new.book, name), versions.new.book.rulings
    for options in option_sets(versions.old.book, old_name):
        renamed = dict(versions.names.new_option(*pair) for pair in options.items())
        others = all(r in rulings and o in list(rulings[r].options)[1:] for r, o in renamed.items())
        found += [renamed] * (others and renamed not in found)
    return found


def _in_force(versions: Versions, edit: Edit, options: Options) -> Rules:
    """Both versions take the new defaults, but for the ruling whose default is the change."""
    now = dict(apply_rulings(versions.new.book, options).options)
    made = versions.names.old_options(now)
    before = {name: o for name, o in made.items() if versions.names.rulings[name] != edit.ruling}
    usual = apply_rulings(versions.old.book, before).options.items()
    undone = dict(versions.names.new_option(*pair) for pair in usual) if edit.ruling else now
    return Rules(*map(_switched, edit.rules, (before, made, undone, now)))


def _switched(book: Rulebook, options: Options) -> Rulebook:
    rulings = book.rulings
    return apply_rulings(
        book, {r: o for r, o in options.items() if r in rulings and o in rulings[r].options}
    )


def _run(book: Rulebook, procedure: str, facts: Facts, quick: bool) -> Odds | None:
    """None where nothing can be told: a fact is missing, or the outcomes are too many."""
    ran = try_run(book, procedure, facts, quick)
    if not ran.failure:
        return ran.odds
    endless = not quick and ran.failure.code == "endless-loop"
    return None if ran.failure.code == "missing-fact" or (ran.cut_short and not endless) else {}


def _run_mixed(book: Rulebook, procedure: str, facts: Facts, quick: bool) -> Odds | None:
    # No loader checked this mix of two versions, so a name may have two types in it.
    try:
        return _run(book, procedure, facts, quick)
    except (TypeError, AttributeError, KeyError):
        return None
