"""`civilibot build`."""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import click

from civilibot.cli import options, terminal
from civilibot.publish.build import checked_edition
from civilibot.publish.kit import AIDS, Kit, applicable, make_kit
from civilibot.publish.writing import write_files
from civilibot.render.edition import Edition
from civilibot.rules.book import PAPERS
from civilibot.rules.errors import unknown


def _among(known: Iterable[str]) -> Callable[..., tuple[str, ...]]:
    def checked(ctx: click.Context, param: click.Parameter, given: str | None) -> tuple[str, ...]:
        names = options.comma_list(ctx, param, given)
        for name in names:
            if name not in known:
                raise click.BadParameter(str(unknown("name", name, known)))
        return names

    return checked


@dataclass(frozen=True)
class Order:
    """A build as it was asked for."""

    rules: Path | None
    output: Path
    languages: tuple[str, ...]
    papers: tuple[str, ...]
    only: tuple[str, ...]
    rulings: dict[str, str]
    ink_saver: bool
    html: bool

    def check(self) -> Edition:
        with terminal.progress() as progress:
            progress("Checking the rules")
            edition, warnings = checked_edition(
                self.rules, self.languages, self.rulings, self.ink_saver
            )
        terminal.show_problems(warnings, "warning")
        return edition

    def write(self, edition: Edition, aids: Sequence[str]) -> None:
        with terminal.progress() as progress:
            kit = make_kit(edition, aids, self.papers, progress, self.html)
        write_files(self.output, kit.files)
        _list(kit, self.output)


@click.command("build")
@options.rules
@options.output
@click.option(
    "--lang", "languages", metavar="fr,en", callback=options.comma_list, help="Default: all."
)
@click.option(
    "--paper",
    "papers",
    metavar="a4,letter",
    default="a4",
    callback=_among(PAPERS),
    help="Default: a4.",
)
@click.option(
    "--only", metavar="AID,…", callback=_among(AIDS), help=f"Among {', '.join(AIDS)}. Default: all."
)
@options.ruling
@click.option("--ink-saver", is_flag=True, help="Print without colour fills.")
@click.option("--html", is_flag=True, help="Also write the HTML of each PDF.")
@click.option("--watch", is_flag=True, help="Build again at each save, the card first.")
def command(watch: bool, **asked: Any) -> None:
    """Check the rules, and print the aids."""
    order = Order(**asked)
    if watch:
        from civilibot.cli.watch import keep_building

        keep_building(order)
    else:
        edition = order.check()
        order.write(edition, applicable(edition, order.only))


def _list(kit: Kit, folder: Path) -> None:
    """One line for each file; a folder of many takes one line."""
    notes = {
        f"{one.document.name}.pdf": f"  ({one.pages} page{'s' * (one.pages > 1)}, "
        f"text {one.body_size:g} pt, smallest {one.smallest_size:g} pt)"
        for one in kit.printed
    }
    crowded = Counter(name.rpartition("/")[0] for name in kit.files if name.count("/") > 1)
    for name in kit.files:
        if name.count("/") <= 1:
            click.echo(f"Wrote {folder / name}{notes.get(name, '')}")
    for name, count in crowded.items():
        click.echo(f"Wrote {folder / name}  ({count} files)")
