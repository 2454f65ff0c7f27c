"""`civilibot build --watch`: stays warm, and builds again at each save."""

import threading
import time
from contextlib import suppress
from pathlib import Path

import click
import watchfiles

from civilibot.cli import terminal
from civilibot.cli.build_request import BuildRequest
from civilibot.publish.kit import aids_to_build, documents_of, make_kit
from civilibot.render.charts.draw import Drawings
from civilibot.render.edition import Edition
from civilibot.render.pdf.pool import PdfPool
from civilibot.rules import files
from civilibot.rules.errors import Place, RulesError, mistake
from civilibot.rules.resources import DEFAULT_RULES

_WATCHED = (*files.SUFFIXES, ".css")
_QUIET_MS = 15


def keep_building(order: BuildRequest, warm: PdfPool) -> None:
    """The `warm` presses print the card, and nothing else, so that they are free at each save."""
    folder = (order.rules or DEFAULT_RULES).resolve()
    if not folder.is_dir():
        raise mistake("this is not a rule set: there is no such folder", Place(str(order.rules)))

    def is_source(_: watchfiles.Change, name: str) -> bool:
        path = Path(name)
        return path.suffix.lower() in _WATCHED and not files.is_litter(path.relative_to(folder))

    # The first, empty, answer comes once the watcher is in place, so that no save is missed.
    saves = watchfiles.watch(
        folder, watch_filter=is_source, step=_QUIET_MS, rust_timeout=200, yield_on_timeout=True
    )
    rest: _Rest | None = None
    try:
        with suppress(KeyboardInterrupt):
            for number, changes in enumerate(saves):
                if changes or not number:
                    rest = _build(order, warm, rest)
    finally:
        if rest:
            rest.abandon()
            rest.join()
    click.echo("Stopped watching.")


def _build(order: BuildRequest, warm: PdfPool, earlier: "_Rest | None") -> "_Rest | None":
    """Write the card here and now, and leave the other aids to a thread."""
    started = time.perf_counter()
    if earlier:
        earlier.abandon()
    try:
        _begin_card(order, warm)
        edition = order.check()
        aids = aids_to_build(edition, order.only)
        if "card" in aids:
            order.write(make_kit(edition, ["card"], order.papers, lambda _: None, order.html, warm))
    except RulesError as error:
        terminal.show_problems(error.problems)
        _say_watching(started)
        return earlier
    if earlier:
        earlier.join()
    if others := tuple(aid for aid in aids if aid != "card"):
        return _Rest(order, edition, others, started)
    _say_watching(started)
    return None


def _begin_card(order: BuildRequest, warm: PdfPool) -> None:
    """Lay the card out while the scenarios are read and run. The check tells of any mistake."""
    documents = []
    with suppress(RulesError):
        if "card" in aids_to_build(draft := order.draft(), order.only):
            documents = list(documents_of(draft, ["card"], order.papers, Drawings()))
    warm.guess(documents)


def _say_watching(started: float) -> None:
    click.echo(f"Done in {time.perf_counter() - started:.1f} s. Watching for a save; Ctrl-C stops.")


class _Abandoned(Exception):
    pass


class _Rest(threading.Thread):
    """Builds the aids after the card, and gives way to the next save."""

    def __init__(
        self, order: BuildRequest, edition: Edition, aids: tuple[str, ...], started: float
    ):
        super().__init__()
        self.order, self.edition, self.aids, self.started = order, edition, aids, started
        self.presses, self.abandoned = PdfPool(), False
        self.start()

    def abandon(self) -> None:
        self.abandoned = True
        self.presses.stop()

    def run(self) -> None:
        order = self.order
        with self.presses, suppress(_Abandoned):
            try:
                kit = make_kit(
                    self.edition, self.aids, order.papers, self._go_on, order.html, self.presses
                )
                self._go_on("")
                order.write(kit)
            except RulesError as error:
                self._go_on("")
                terminal.show_problems(error.problems)
            _say_watching(self.started)

    def _go_on(self, _: str) -> None:
        if self.abandoned:
            raise _Abandoned
