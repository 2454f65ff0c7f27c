"""The options under which a change is tried, and the rules with those options in force."""

from itertools import product
from math import prod

from civilibot.engine.switch import apply_rulings
from civilibot.publish.diff.logic_changes import ComparedBooks, LogicChange
from civilibot.publish.diff.versions import VersionPair
from civilibot.rules.book import Rulebook
from civilibot.rules.walk import reachable_procedures, walk
from civilibot.verify.sample_runs import Options, option_sets

_MOST_MIXES = 16


def list_option_sets(versions: VersionPair, old_name: str, new_name: str) -> list[Options]:
    """The sets of options that bear on a procedure in either version, under the new names."""
    all_sets = option_sets(versions.new.book, new_name)
    for old_options in option_sets(versions.old.book, old_name):
        options = versions.renames.to_new_options(old_options)
        if options not in all_sets and _are_all_alternatives(versions.new.book, options):
            all_sets.append(options)
    return all_sets


def list_every_option_set(
    versions: VersionPair, old_name: str, new_name: str
) -> list[Options] | None:
    """Every mix of the options that bear on it in either version, or None if they are too many."""
    new = versions.new.book
    switches: set[str] = set()
    for node in walk(*reachable_procedures(new, new_name)):
        switches.update(node.only)
    for node in walk(*reachable_procedures(versions.old.book, old_name)):
        switches.update(versions.renames.to_new_options(node.only))
    choices = {
        name: list(ruling.options)
        for name, ruling in new.rulings.items()
        if name in switches and ruling.options
    }
    if prod(len(options) for options in choices.values()) > _MOST_MIXES:
        return None
    mixes = [dict(zip(choices, mix, strict=True)) for mix in product(*choices.values())]
    return sorted((apply_rulings(new, mix).switched for mix in mixes), key=len)


def _are_all_alternatives(book: Rulebook, options: Options) -> bool:
    """Whether the book has each of these options, and none is its default."""
    for ruling, option in options.items():
        if ruling not in book.rulings:
            return False
        alternatives = list(book.rulings[ruling].options)[1:]
        if option not in alternatives:
            return False
    return True


def put_options_in_force(
    versions: VersionPair, change: LogicChange, options: Options
) -> ComparedBooks:
    """Both versions take the new defaults, but for the ruling whose default is the change."""
    renames = versions.renames
    new_options = apply_rulings(versions.new.book, options).options
    options_with_change = renames.to_old_options(new_options)
    old_options = {
        ruling: option
        for ruling, option in options_with_change.items()
        if renames.rulings[ruling] != change.ruling
    }
    options_without_change = new_options
    if change.ruling:
        old_in_force = apply_rulings(versions.old.book, old_options).options
        options_without_change = renames.to_new_options(old_in_force)

    books = change.books
    return ComparedBooks(
        old=_apply_known_options(books.old, old_options),
        old_with_change=_apply_known_options(books.old_with_change, options_with_change),
        new_without_change=_apply_known_options(books.new_without_change, options_without_change),
        new=_apply_known_options(books.new, new_options),
    )


def _apply_known_options(book: Rulebook, options: Options) -> Rulebook:
    known_options = {
        ruling: option
        for ruling, option in options.items()
        if ruling in book.rulings and option in book.rulings[ruling].options
    }
    return apply_rulings(book, known_options)
