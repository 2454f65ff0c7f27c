"""What would mislead a player on the page, and shows without running the rules."""

from collections.abc import Iterator
from contextlib import suppress

from civilibot.rules.book import Rulebook
from civilibot.rules.errors import Problem
from civilibot.rules.model import Procedure, Row, Table
from civilibot.rules.walk import walk
from civilibot.verify.logic import describe_logic
from civilibot.verify.review.numbers import check_numbers


def find_misleading_print(book: Rulebook) -> list[Problem]:
    """The warnings that `check`, `build` and `release` all give."""
    warnings: list[Problem] = []
    # A chain of hundreds of named values is too long to follow, and is no reason to refuse.
    with suppress(RecursionError):
        warnings += check_numbers(book)
    for procedure in book.procedures.values():
        for node in walk(procedure):
            if isinstance(node, Table) and not node.every:
                warnings += _find_overlapping_rows(procedure, node)
    return warnings


def _find_overlapping_rows(procedure: Procedure, table: Table) -> Iterator[Problem]:
    """Rows that list a value which an earlier row takes. The page would show it in both."""
    listing_rows = [row for row in table.rows if row.values]
    for index, row in enumerate(listing_rows):
        for earlier in listing_rows[:index]:
            values = dict.fromkeys(row.values + earlier.values)
            shared = [value for value in values if row.lists(value) and earlier.lists(value)]
            if shared and _exist_together(earlier, row):
                message = (
                    f"in {procedure.id}, the rows `{describe_logic(earlier)}` "
                    f"(line {earlier.place.line}) and `{describe_logic(row)}` both list "
                    f"{', '.join(str(value) for value in shared)}; only the first is played, "
                    "so list each value once"
                )
                yield Problem(message, row.place, "overlapping-rows")
                break


def _exist_together(first: Row, second: Row) -> bool:
    """False for rows of two options of the same ruling."""
    return all(second.only.get(ruling, option) == option for ruling, option in first.only.items())
