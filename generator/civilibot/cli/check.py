"""`civilibot check`."""

from pathlib import Path

import click

from civilibot.cli import options, terminal
from civilibot.rules.loader import load_with_scenarios
from civilibot.verify.coverage import uncovered
from civilibot.verify.scenarios import failures


@click.command("check")
@options.rules
@click.option(
    "--scenarios",
    "scenario_file",
    type=options.PATH,
    metavar="FILE",
    help="Run this file in place of the rule set's own scenarios, with no coverage demand.",
)
@options.as_json
def command(rules: Path | None, scenario_file: Path | None, as_json: bool) -> None:
    """Run the scenarios, and see that they cover every branch and priority."""
    with terminal.errors_as_json(as_json):
        book, scenarios = load_with_scenarios(rules, scenario_file)
        failed = failures(book, scenarios)
        findings = failed + ([] if scenario_file else uncovered(book, scenarios))
    if as_json:
        listed = [terminal.as_finding(finding) for finding in findings]
        terminal.show_json({"ok": not findings, "findings": listed})
    else:
        terminal.show_problems(findings)
        click.echo(f"Scenarios: {len(scenarios) - len(failed)} of {len(scenarios)} pass.")
    if findings:
        raise click.exceptions.Exit(1)
