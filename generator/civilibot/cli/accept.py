"""`civilibot accept`."""

from pathlib import Path

import click

from civilibot.cli import options, terminal
from civilibot.rules.book import Rulebook
from civilibot.rules.errors import Problem, RulesError
from civilibot.rules.loader import load_book
from civilibot.verify.review.drift import check_drift
from civilibot.verify.review.record import write_record
from civilibot.verify.source.check import accept_source, check_source


@click.command("accept")
@click.argument("rules", type=options.PATH)
@click.option(
    "--source",
    type=options.PATH,
    metavar="TEXT",
    help="Also renew the fingerprints of the written rules, from this plain file.",
)
def command(rules: Path, source: Path | None) -> None:
    """Record that the words of every step match its logic."""
    book = load_book(rules)
    drift = _find_drift(book)
    if source:
        passage_count = accept_source(book, source)
        terminal.say(f"Written rules: {passage_count} passages recorded.")
    step_count = write_record(book)
    for problem in drift:
        terminal.say(f"accepted: {problem.place}: {problem.message}")
    terminal.say(f"Wording: {step_count} steps recorded.")
    findings = check_source(book, source) if source else []
    if findings:
        terminal.show_problems(findings)
        raise click.exceptions.Exit(1)


def _find_drift(book: Rulebook) -> list[Problem]:
    """What has changed since the wording was last accepted."""
    try:
        drift = check_drift(book)[0]
    except RulesError as error:
        # A damaged record is simply replaced, but not one that a later release wrote.
        if error.problems[0].code == "format":
            raise
        return []
    return [problem for problem in drift if problem.code != "no-record"]
