"""A YAML file as a tree of texts that know their place."""

from pathlib import Path

from civilibot.rules import files
from civilibot.rules.errors import Problems, RulesError, mistake
from civilibot.rules.yaml import traps
from civilibot.rules.yaml.composer import Allowance, Composer
from civilibot.rules.yaml.nodes import Entries, Items, Scalar, Tree, Unread, is_blank, scalar_at
from civilibot.rules.yaml.quotes import NeedsQuotes

__all__ = ["Entries", "Items", "Scalar", "Tree", "Unread", "is_blank", "read_tree", "scalar_at"]

_MENDING_BYTES = 500_000


def read_tree(
    path: Path, problems: Problems | None = None, allowance: Allowance | None = None
) -> Tree | None:
    """The one document in a file, or None if the file holds nothing.

    Given `problems`, it notes there the slips whose meaning is plain, and reads on as was meant.
    """
    noted = Problems() if problems is None else problems
    try:
        text = traps.with_plain_spaces(path, files.read_text(path), noted)
        tree = _mending(path, text, noted, allowance or Allowance())
    except RulesError as error:
        if problems is None:
            noted.raise_with(error)
        raise
    if problems is None:
        noted.raise_any()
    return tree


def _mending(path: Path, text: str, problems: Problems, allowance: Allowance) -> Tree | None:
    """A parser stops at its first error, so each text that lacks quotes takes one more reading."""
    readings = _MENDING_BYTES // (len(text) + 1)
    slips: dict[tuple[int, int], NeedsQuotes] = {}
    try:
        while True:
            try:
                return Composer(path, text, problems, allowance).document()
            except NeedsQuotes as error:
                lines, place = text.split("\n"), error.problems[0].place
                readings -= 1
                if not place or not error.mended or readings < 0:
                    raise
                spot = place.line, error.start
                if spot in slips:
                    raise _not_quotes(slips.pop(spot)) from None
                slips[spot] = error
                lines[place.line - 1] = error.mended
                text = "\n".join(lines)
    finally:
        for slip in slips.values():
            problems.add(slip)


def _not_quotes(guess: NeedsQuotes) -> RulesError:
    """The same text fails again once quoted, so that advice was wrong."""
    message = "this is not valid YAML; a comma or a closing bracket may be missing here"
    return mistake(message, guess.problems[0].place, "yaml")
