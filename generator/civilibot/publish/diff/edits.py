"""One change of logic, set apart from the others."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import replace
from functools import partial

from civilibot.publish.diff.behaviour import Edit, Rules
from civilibot.publish.diff.report import About
from civilibot.publish.diff.versions import Versions
from civilibot.rules.book import Rulebook
from civilibot.rules.walk import names_read, walk


def cause_of(about: About, name: str) -> str:
    """A procedure and a value are named as an expression reads them."""
    return {"procedure": f"calls({name})", "value": name}.get(about, f"{about} {name}")


def find_edits(versions: Versions) -> Iterator[tuple[str, Callable[[], Edit]]]:
    """Each thing whose logic differs."""
    old, new = versions.old_keys, versions.new_keys
    for name in new.book.values:
        if name in old.book.values and old.value(name) != new.value(name):
            yield cause_of("value", name), partial(_value_edit, versions, name)
    for was, name in versions.names.procedures.items():
        if old.whole(old.book.procedures[was]) != new.whole(new.book.procedures[name]):
            yield cause_of("procedure", name), partial(_procedure_edit, versions, was, name)
    for was, name in versions.names.rulings.items():
        defaults = zip(old.book.rulings[was].options, new.book.rulings[name].options, strict=False)
        if any(versions.names.new_option(was, a)[1] != b for a, b in list(defaults)[:1]):
            yield cause_of("ruling", name), partial(_default_edit, versions, name)


def _procedure_edit(versions: Versions, old_name: str, name: str) -> Edit:
    old, made, undone, new = _mixable(versions)
    before, now = old.procedures[old_name], new.procedures[name]
    made = replace(made, procedures={**made.procedures, old_name: now, name: now})
    undone = replace(undone, procedures={**undone.procedures, old_name: before, name: before})
    holders = [name, *readers(new, f"calls({name})")]
    return Edit(Rules(old, made, undone, new), holders)


def _value_edit(versions: Versions, name: str) -> Edit:
    old, made, undone, new = _mixable(versions)
    made = replace(made, values={**made.values, name: new.values[name]})
    undone = replace(undone, values={**undone.values, name: old.values[name]})
    return Edit(Rules(old, made, undone, new), readers(new, name))


def _default_edit(versions: Versions, ruling: str) -> Edit:
    old, new = versions.old.book, versions.new.book
    holders = [
        name
        for name, procedure in new.procedures.items()
        if any(ruling in node.only for node in walk(procedure))
    ]
    return Edit(Rules(old, old, new, new), holders, ruling)


def readers(book: Rulebook, value: str) -> list[str]:
    return [
        name for name, held in book.procedures.items() if value in names_read(book, *walk(held))
    ]


def _mixable(versions: Versions) -> Rules:
    old, new, renamed = versions.old.book, versions.new.book, versions.names.procedures
    back = {now: name for name, now in renamed.items()}
    return Rules(old, _hosting(old, new, back), _hosting(new, old, renamed), new)


def _hosting(host: Rulebook, guest: Rulebook, names: Mapping[str, str]) -> Rulebook:
    """Rules that can run a part of the other version, lending it all that both have."""
    lent = {name: host.procedures[own] for name, own in names.items()}
    return replace(
        host,
        procedures={**guest.procedures, **lent, **host.procedures},
        values={**guest.values, **host.values},
        rulings={**guest.rulings, **host.rulings},
    )
