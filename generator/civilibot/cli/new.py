"""`civilibot new`."""

from pathlib import Path

import click

from civilibot.cli import options, terminal
from civilibot.publish.new import new_rule_set
from civilibot.rules.resources import RULE_SETS

_BUNDLED_RULE_SETS = sorted(path.parent.name for path in RULE_SETS.glob("*/settings.yaml"))


@click.command("new")
@click.argument("folder", metavar="DIR", type=options.PATH)
@click.option(
    "--from",
    "model",
    type=click.Choice(_BUNDLED_RULE_SETS, case_sensitive=False),
    default="starter",
    help="The rule set to copy. Default: starter, a small commented bot.",
)
def command(folder: Path, model: str) -> None:
    """Start a rule set of your own, in a new or empty folder."""
    written = new_rule_set(folder, RULE_SETS / model)
    argument = f'"{folder}"' if " " in str(folder) else folder
    terminal.say(f"Wrote {len(written)} files in {folder}. Edit them, then:")
    terminal.say(f"  civilibot check {argument}")
    terminal.say(f"  civilibot build {argument}")
