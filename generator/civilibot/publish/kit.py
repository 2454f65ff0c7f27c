"""Making the files of a build, in memory."""

from collections import deque
from collections.abc import Callable, Collection, Iterator, Sequence
from contextlib import nullcontext
from dataclasses import dataclass, field

from civilibot.publish.fitting import Fitting
from civilibot.render.aids.table import AID_NAMES, AIDS, PDF_AIDS, FileAid
from civilibot.render.charts.draw import Drawings
from civilibot.render.document import Document, PrintedPdf
from civilibot.render.edition import Edition
from civilibot.render.pdf.pool import PdfPool
from civilibot.rules.errors import Place, Problem, Problems, mistake

Progress = Callable[[str], None]
"""Tells the user what is being done."""


@dataclass
class Kit:
    """The files of one build, by their path under the output folder."""

    files: dict[str, bytes] = field(default_factory=dict)
    printed: list[PrintedPdf] = field(default_factory=list)
    """Describes the PDFs among the files."""
    warnings: list[Problem] = field(default_factory=list)
    """Tell which PDFs had to shrink."""

    def add_kit(self, other: "Kit") -> None:
        """Take in the files of other aids. The PDFs stay in the order of the aids."""
        self.files |= other.files
        self.printed += other.printed
        self.printed.sort(key=lambda printed: AID_NAMES.index(printed.document.aid))
        self.warnings += other.warnings

    def add_pdf(self, printed: PrintedPdf, with_html: bool) -> None:
        self.printed.append(printed)
        self.files[f"{printed.document.name}.pdf"] = printed.pdf
        if with_html:
            self.files[f"{printed.document.name}.html"] = printed.html.encode()


def aids_to_build(edition: Edition, asked: Sequence[str] = ()) -> tuple[str, ...]:
    """The names of the aids asked for; by default, of all that the rule set has."""
    names = []
    for aid in AIDS:
        if asked and aid.name not in asked:
            continue
        reason = aid.why_unavailable(edition.book)
        if reason is None:
            names.append(aid.name)
        elif asked:
            raise mistake(reason, Place(edition.book.settings.place.file))
    return tuple(names)


def make_kit(
    edition: Edition,
    aids: Collection[str],
    papers: Sequence[str],
    progress: Progress,
    html: bool = False,
    pool: PdfPool | None = None,
) -> Kit:
    """Make these aids. `pool`, or a new one, prints the PDFs while the rest is made here."""
    drawings = Drawings()
    with nullcontext(pool) if pool else PdfPool() as running_pool:
        progress("Setting the pages")
        fittings = []
        for document in documents_of(edition, aids, papers, drawings):
            fittings.append(Fitting(document, edition, drawings, running_pool))
        other_files = _make_other_files(edition, aids, drawings, progress)
        fittings.sort(key=lambda fitting: AID_NAMES.index(fitting.document.aid))
        _wait_for_fittings(fittings, progress)

    kit = Kit()
    problems = Problems()
    for fitting in fittings:
        with problems.gathered():
            kit.add_pdf(fitting.result(), html)
            kit.warnings += fitting.warnings()
    problems.raise_any()
    kit.files |= other_files
    return kit


def _wait_for_fittings(fittings: list[Fitting], progress: Progress) -> None:
    """Take them in turns, so that those which need another layout are printed side by side."""
    waiting = deque(fittings)
    while waiting:
        fitting = waiting.popleft()
        progress(fitting.describe_job())
        fitting.advance()
        if not fitting.is_done:
            waiting.append(fitting)


def documents_of(
    edition: Edition, aids: Collection[str], papers: Sequence[str], drawings: Drawings
) -> Iterator[Document]:
    """The documents of these aids, in the order in which they should start printing."""
    for aid in sorted(PDF_AIDS.values(), key=lambda aid: aid.start_order):
        if aid.name in aids:
            yield from aid.make_documents(edition, papers, drawings)


def _make_other_files(
    edition: Edition, aids: Collection[str], drawings: Drawings, progress: Progress
) -> dict[str, bytes]:
    files: dict[str, bytes] = {}
    for aid in AIDS:
        if isinstance(aid, FileAid) and aid.name in aids:
            progress(aid.progress_message)
            files |= aid.make_files(edition, drawings)
    return files
