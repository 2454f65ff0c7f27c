"""`civilibot diff`."""

from dataclasses import asdict
from pathlib import Path

import click

from civilibot.cli import options, terminal
from civilibot.engine.phrases import Phrases, capital
from civilibot.publish.archive.reading import open_release
from civilibot.publish.diff.compare import Comparison
from civilibot.publish.diff.notice import notice
from civilibot.publish.diff.versions import Version
from civilibot.render import rich
from civilibot.render.aids.changes import Entry, Notice


@click.command("diff")
@click.argument("old", type=options.PATH)
@click.argument("new", type=options.PATH)
@options.lang
@options.as_json
def command(old: Path, new: Path, lang: str | None, as_json: bool) -> None:
    """Show what changed for players, in words and in play.

    OLD and NEW are each a rule set's folder or a release archive.
    """
    with terminal.errors_as_json(as_json), open_release(old) as before, open_release(new) as now:
        phrases = Phrases(now.book, now.book.language(lang))
        versions = (Version(side.book, side.scenarios) for side in (before, now))
        report = Comparison(*versions).report(phrases.lang)
    if as_json:
        terminal.show_json({"ok": True, "changed": report.changed, **asdict(report)})
    else:
        _show(notice(report, phrases, with_logic=True), report.old_version != report.new_version)


def _show(told: Notice, new_version: bool) -> None:
    if new_version:
        click.secho(f"{capital(told.versions)}\n", dim=True)
    for heading in told.headings:
        click.secho(heading.title, bold=True)
        if heading.verdict:
            click.secho(f"  {heading.verdict}", fg="yellow" if heading.alters_play else None)
        for entry in filter(None, [*heading.entries, heading.example]):
            _show_entry(entry)
        click.echo()
    for remark in told.remarks:
        click.echo(remark)


def _show_entry(entry: Entry) -> None:
    click.echo("  " + " · ".join(filter(None, [entry.label, entry.detail])))
    width = max(len(passage.label) + 2 if passage.label else 0 for passage in entry.passages)
    for passage in entry.passages:
        for index, line in enumerate(passage.lines):
            label = ("" if index else passage.label).ljust(width)
            spans = (click.style(s.text, bold=s.bold, dim=passage.old) for s in rich.spans(line))
            click.echo(f"    {label}{''.join(spans)}")
