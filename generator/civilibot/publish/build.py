"""From a rule set's folder to an edition that is fit to print."""

from collections.abc import Mapping, Sequence
from pathlib import Path

from civilibot.engine.switch import switch
from civilibot.render.edition import Edition
from civilibot.rules.errors import Problem, RulesError
from civilibot.rules.loader import load_with_scenarios
from civilibot.verify.coverage import uncovered
from civilibot.verify.scenarios import failures


def checked_edition(
    folder: Path | None,
    languages: Sequence[str] = (),
    rulings: Mapping[str, str] | None = None,
    ink_saver: bool = False,
) -> tuple[Edition, list[Problem]]:
    """The edition, with warnings. A failing scenario is an error; missing coverage is not."""
    book, scenarios = load_with_scenarios(folder)
    spoken = tuple(map(book.language, languages)) or book.settings.languages
    options = switch(book, rulings).switched
    if failed := failures(book, scenarios):
        raise RulesError(*failed)
    return Edition(book, scenarios, spoken, options, ink_saver), uncovered(book, scenarios)
