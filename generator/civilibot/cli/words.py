"""`civilibot words`."""

from pathlib import Path

import click

from civilibot.cli import options, terminal
from civilibot.publish.new import new_words


@click.command("words")
@click.argument("rules", type=options.PATH)
@click.argument("lang")
def command(rules: Path, lang: str) -> None:
    """Write the tool's own printed words, to translate into LANG."""
    path = new_words(rules, lang)
    terminal.say(f"Wrote {path}. Translate it, and list {lang} under `languages` in the settings.")
