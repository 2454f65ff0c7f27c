"""`civilibot check`."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path

import click

from civilibot.cli import options, terminal
from civilibot.render.aids.table import PRINT_KEYS
from civilibot.rules.book import Rulebook
from civilibot.rules.errors import Problem
from civilibot.rules.loader import load_with_scenarios
from civilibot.rules.read.scenarios import Scenario
from civilibot.verify.coverage import uncovered
from civilibot.verify.review.untranslated import untranslated
from civilibot.verify.scenarios import failures


@dataclass
class _Results:
    """`summary` is for people, and `counts` for programs."""

    findings: list[Problem] = field(default_factory=list)
    warnings: list[Problem] = field(default_factory=list)
    summary: list[str] = field(default_factory=list)
    counts: dict[str, int] = field(default_factory=dict)


@click.command("check")
@options.rules
@click.option(
    "--scenarios",
    "scenario_file",
    type=options.PATH,
    metavar="FILE",
    help="Run this file in place of the rule set's own scenarios, with no coverage demand.",
)
@click.option("--deep", is_flag=True, help="Also look for weak scenarios, gaps and stale words.")
@click.option(
    "--source",
    type=options.PATH,
    metavar="TEXT",
    help="Also see that the written rules, in this plain file, have not changed.",
)
@options.as_json
def command(
    rules: Path | None, scenario_file: Path | None, deep: bool, source: Path | None, as_json: bool
) -> None:
    """Run the scenarios, and see that they cover every branch and priority."""
    with terminal.errors_as_json(as_json):
        book, scenarios = load_with_scenarios(rules, scenario_file, print_keys=PRINT_KEYS)
        # A text that cannot be read should not wait for the deep check.
        later = [_source(book, source)] if source else []
        first = _deep if deep else _plain
        parts = [first(book, scenarios, scenario_file is None), *later]
    findings = [found for part in parts for found in part.findings]
    warnings = untranslated(book) + [found for part in parts for found in part.warnings]
    if as_json:
        terminal.show_json(
            {
                "ok": not findings,
                "findings": [terminal.as_finding(found) for found in findings],
                "warnings": [terminal.as_finding(found) for found in warnings],
                "counts": parts[0].counts,
            }
        )
    else:
        terminal.show_problems(warnings, "warning")
        terminal.show_problems(findings)
        click.echo("\n".join(line for part in parts for line in part.summary))
    if findings:
        raise click.exceptions.Exit(1)


def _plain(book: Rulebook, scenarios: Sequence[Scenario], coverage: bool) -> _Results:
    findings = failures(book, scenarios) + (uncovered(book, scenarios) if coverage else [])
    return _counted(scenarios, findings)


def _counted(scenarios: Sequence[Scenario], findings: list[Problem]) -> _Results:
    passed = len(scenarios) - sum(found.code == "scenario-failed" for found in findings)
    summary = [f"Scenarios: {passed} of {len(scenarios)} pass."]
    return _Results(findings, [], summary, {"scenarios": len(scenarios), "passed": passed})


def _deep(book: Rulebook, scenarios: Sequence[Scenario], coverage: bool) -> _Results:
    from civilibot.verify.deep import check_deep

    with terminal.progress() as progress:
        report = check_deep(book, scenarios, progress, coverage=coverage)
    results = _counted(scenarios, report.findings)
    results.warnings = report.warnings
    left = report.tried - report.caught - report.waived
    results.summary += [
        f"Changes: {report.tried} tried, {report.caught} caught, {report.waived} waived, "
        f"{left} unnoticed.",
        f"Gaps: {report.situations:,} situations tried. This is a search, not a proof.",
    ]
    for name in ("tried", "caught", "waived", "situations"):
        results.counts[name] = getattr(report, name)
    return results


def _source(book: Rulebook, text: Path) -> _Results:
    from civilibot.verify.source.check import check_source

    findings = check_source(book, text)
    verdict = f"{len(findings)} to review" if findings else "unchanged, and every passage is tied"
    return _Results(findings, summary=[f"Written rules: {verdict}."])
