"""`civilibot build`."""

from collections.abc import Callable, Iterable
from typing import Any

import click

from civilibot.cli import options, terminal
from civilibot.render.aids.table import AID_NAMES, PDF_AIDS
from civilibot.render.pdf.pool import PdfPool
from civilibot.rules.book import PAPERS
from civilibot.rules.errors import unknown_name


def _among(known: Iterable[str]) -> Callable[..., tuple[str, ...]]:
    def checked(ctx: click.Context, param: click.Parameter, given: str | None) -> tuple[str, ...]:
        names = options.comma_list(ctx, param, given)
        for name in names:
            if name not in known:
                raise click.BadParameter(str(unknown_name("name", name, known)))
        return names

    return checked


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
    "--only",
    metavar="AID,…",
    callback=_among(AID_NAMES),
    help=f"Among {', '.join(AID_NAMES)}. Default: all.",
)
@options.ruling
@click.option("--ink-saver", is_flag=True, help="Print without colour fills.")
@click.option("--html", is_flag=True, help="Also write the HTML of each PDF.")
@click.option("--watch", is_flag=True, help="Build again at each save, the card first.")
def command(watch: bool, **asked: Any) -> None:
    """Check the rules, and print the aids."""
    wanted = ("card",) if watch else PDF_AIDS
    printed = [aid for aid in asked["only"] or AID_NAMES if aid in wanted]
    count = len(asked["papers"]) if printed == ["card"] else len(PDF_AIDS) * bool(printed)
    # The presses start first, and load WeasyPrint while this process imports and checks.
    with PdfPool(count) as presses:
        from civilibot.cli.build_request import BuildRequest
        from civilibot.publish.kit import aids_to_build, make_kit

        order = BuildRequest(**asked)
        if watch:
            from civilibot.cli.watch import keep_building

            keep_building(order, presses)
            return
        edition = order.check()
        aids = aids_to_build(edition, order.only)
        with terminal.progress() as progress:
            kit = make_kit(edition, aids, order.papers, progress, order.html, presses)
    order.write(kit)
