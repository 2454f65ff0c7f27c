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
    drift = _drift(book)
    if source:
        click.echo(f"Written rules: {accept_source(book, source)} passages recorded.")
    steps = write_record(book)
    for found in drift:
        click.echo(f"accepted: {found.place}: {found.message}")
    click.echo(f"Wording: {steps} steps recorded.")
    if source and (findings := check_source(book, source)):
        terminal.show_problems(findings)
        raise click.exceptions.Exit(1)


def _drift(book: Rulebook) -> list[Problem]:
    """A damaged record is simply replaced, but not one that a later release wrote."""
    try:
        return [found for found in check_drift(book)[0] if found.code != "no-record"]
    except RulesError as error:
        if error.problems[0].code == "format":
            raise
        return []
