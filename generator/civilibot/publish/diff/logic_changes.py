"""Each change of logic, set apart from the others so that it can be judged alone."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from typing import NamedTuple

from civilibot.publish.diff.mixed_rules import mix_rules
from civilibot.publish.diff.report import TopicKind
from civilibot.publish.diff.versions import VersionPair
from civilibot.rules.book import Rulebook
from civilibot.rules.walk import names_read, walk


class ComparedBooks(NamedTuple):
    """The two versions, and the two mixes that set one change apart."""

    old: Rulebook
    old_with_change: Rulebook
    new_without_change: Rulebook
    new: Rulebook


@dataclass(frozen=True)
class LogicChange:
    """One change, and the procedures that hold it. It may switch the default of a `ruling`."""

    books: ComparedBooks
    procedures: Sequence[str]
    ruling: str | None = None


def name_cause(about: TopicKind, name: str) -> str:
    """The id of a change of logic. For a procedure or a value, it is as `names_read` gives it."""
    if about == "procedure":
        return f"calls({name})"
    if about == "value":
        return name
    return f"{about} {name}"


def find_logic_changes(versions: VersionPair) -> Iterator[tuple[str, Callable[[], LogicChange]]]:
    """The id of each thing whose logic differs, with a function that sets its change apart."""
    old = versions.old.book
    new = versions.new.book
    for name in new.values:
        if name not in old.values:
            continue
        if versions.old_keys.make_value_key(name) != versions.new_keys.make_value_key(name):
            yield name_cause("value", name), partial(_isolate_value, versions, name)

    for old_name, name in versions.renames.procedures.items():
        old_key = versions.old_keys.make_tree_key(old.procedures[old_name])
        new_key = versions.new_keys.make_tree_key(new.procedures[name])
        if old_key != new_key:
            isolate = partial(_isolate_procedure, versions, old_name, name)
            yield name_cause("procedure", name), isolate

    for old_name, name in versions.renames.rulings.items():
        old_options = list(old.rulings[old_name].options)
        new_options = list(new.rulings[name].options)
        if not (old_options and new_options):
            continue
        if versions.renames.rename_option(old_name, old_options[0]) != new_options[0]:
            yield name_cause("ruling", name), partial(_isolate_default, versions, name)


def list_readers(book: Rulebook, name_read: str) -> list[str]:
    """The procedures that read a value or a `calls(...)`, directly or through other values."""
    return [
        name
        for name, procedure in book.procedures.items()
        if name_read in names_read(book, *walk(procedure))
    ]


def _isolate_procedure(versions: VersionPair, old_name: str, new_name: str) -> LogicChange:
    old = versions.old.book
    new = versions.new.book
    renames = versions.renames
    # A mix may call it by either name.
    new_procedure = dict.fromkeys([old_name, new_name], new.procedures[new_name])
    old_procedure = dict.fromkeys([old_name, new_name], old.procedures[old_name])
    with_change = mix_rules(old, new, renames.old_procedure_names, new_procedure, values={})
    without_change = mix_rules(new, old, renames.procedures, old_procedure, values={})
    procedures = [new_name, *list_readers(new, name_cause("procedure", new_name))]
    return LogicChange(ComparedBooks(old, with_change, without_change, new), procedures)


def _isolate_value(versions: VersionPair, name: str) -> LogicChange:
    old = versions.old.book
    new = versions.new.book
    renames = versions.renames
    new_value = {name: new.values[name]}
    old_value = {name: old.values[name]}
    with_change = mix_rules(old, new, renames.old_procedure_names, procedures={}, values=new_value)
    without_change = mix_rules(new, old, renames.procedures, procedures={}, values=old_value)
    books = ComparedBooks(old, with_change, without_change, new)
    return LogicChange(books, list_readers(new, name))


def _isolate_default(versions: VersionPair, ruling: str) -> LogicChange:
    """No steps are mixed: the change is made and undone by the options put in force."""
    old = versions.old.book
    new = versions.new.book
    procedures = [
        name
        for name, procedure in new.procedures.items()
        if any(ruling in node.only for node in walk(procedure))
    ]
    return LogicChange(ComparedBooks(old, old, new, new), procedures, ruling)
