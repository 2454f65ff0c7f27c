"""Which procedures each kind of aid holds, and which rulings they rest on."""

from collections.abc import Collection
from typing import get_args, get_type_hints

from civilibot.rules.book import CardsByCase, Rulebook, Ruling
from civilibot.rules.model import Call
from civilibot.rules.walk import walk
from civilibot.wording.printed import target_of

_RULING_KINDS = get_args(get_type_hints(Ruling)["kind"])


def charted_procedures(book: Rulebook) -> list[str]:
    """Those that have a chart, in the order of the card, the turn first."""
    names = [book.settings.turn]
    for section in book.settings.sections:
        names += [name for name in section.members if name != book.settings.turn]
    return [name for name in names if not book.procedures[name].printed_only]


def procedures_of_the_turn(book: Rulebook, cards: CardsByCase) -> list[str]:
    """Those that the turn calls or points to, up to those that the cards stop at."""
    names = [book.settings.turn]
    for name in names:
        if name in cards.stop_at:
            continue
        for node in walk(book.procedures[name]):
            target = target_of(node)
            if target and target not in names:
                names.append(target)
    return names


def targets_beyond(book: Rulebook, procedure: str, held: Collection[str]) -> list[str]:
    """What a procedure calls that is not among those `held` by an aid."""
    nodes = walk(book.procedures[procedure])
    targets = dict.fromkeys(node.procedure for node in nodes if isinstance(node, Call))
    return [name for name in targets if name not in held]


def ruling_numbers(book: Rulebook) -> dict[str, int]:
    """The rulings in their printed order, by kind, each with its number."""
    rulings = sorted(book.rulings.values(), key=lambda ruling: _RULING_KINDS.index(ruling.kind))
    return {ruling.id: number for number, ruling in enumerate(rulings, 1)}


def ruling_users(book: Rulebook) -> dict[str, list[str]]:
    """For each ruling, the procedures that rest on it."""
    users: dict[str, list[str]] = {ruling: [] for ruling in book.rulings}
    for name, procedure in book.procedures.items():
        for ruling in {ruling for node in walk(procedure) for ruling in node.rulings}:
            users[ruling].append(name)
    return users
