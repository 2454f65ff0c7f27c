"""Making the files of a build, in memory."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import nullcontext
from dataclasses import dataclass, field

from civilibot.publish.aids import AIDS, PRINTED
from civilibot.render.aids.card import card
from civilibot.render.charts.draw import Drawings
from civilibot.render.document import Document, PrintedPdf
from civilibot.render.edition import Edition
from civilibot.render.pdf.pool import PdfPool
from civilibot.rules.errors import Problems, mistake

Progress = Callable[[str], None]


@dataclass
class Kit:
    """`files` go by their path under the output folder. `printed` describes the PDFs among them."""

    files: dict[str, bytes] = field(default_factory=dict)
    printed: list[PrintedPdf] = field(default_factory=list)

    def add(self, printed: PrintedPdf, html: bool) -> None:
        self.printed.append(printed)
        self.files[f"{printed.document.name}.pdf"] = printed.pdf
        if html:
            self.files[f"{printed.document.name}.html"] = printed.html.encode()


def aids_to_build(edition: Edition, asked: Sequence[str] = ()) -> tuple[str, ...]:
    """The aids asked for; by default, all that the rule set has."""
    if edition.book.settings.split:
        return tuple(aid for aid in AIDS if not asked or aid in asked)
    if "epoch-cards" in asked:
        message = "this rule set has no cards by case; name the fact under `epoch_cards: by:`"
        raise mistake(message, edition.book.settings.place._replace(line=0, text=""))
    return tuple(aid for aid in AIDS if aid in asked or (not asked and aid != "epoch-cards"))


def make_kit(
    edition: Edition,
    aids: Sequence[str],
    papers: Sequence[str],
    progress: Progress,
    html: bool = False,
    presses: PdfPool | None = None,
) -> Kit:
    """The PDFs are printed by `presses`, or by new ones, while the other files are made here."""
    kit, drawings, problems = Kit(), Drawings(), Problems()
    with nullcontext(presses) if presses else PdfPool() as running:
        progress("Setting the pages")
        documents = documents_of(edition, aids, papers, drawings)
        jobs = [(document, running.start(document)) for document in documents]
        others = dict(_other_files(edition, aids, drawings, progress))
        for document, job in sorted(jobs, key=lambda pair: PRINTED.index(pair[0].aid)):
            progress(f"Printing {document.name}.pdf")
            with problems.gathered():
                kit.add(job.result(), html)
    problems.raise_any()
    kit.files |= others
    return kit


def documents_of(
    edition: Edition, aids: Sequence[str], papers: Sequence[str], drawings: Drawings
) -> Iterator[Document]:
    """The card, which is ready soonest, then the longest to print first. Imports wait for need."""
    for paper in papers if "card" in aids else ():
        yield card(edition, paper)
    each = [(lang, paper) for lang in edition.languages for paper in papers]
    if "booklet" in aids:
        from civilibot.render.aids.booklet import booklet

        yield from (booklet(edition, lang, paper, drawings) for lang, paper in each)
    if "epoch-cards" in aids:
        from civilibot.render.aids.epoch_cards import epoch_cards

        yield from (epoch_cards(edition, paper) for paper in papers)
    if "flowcharts" in aids:
        from civilibot.render.aids.flowcharts import flowcharts

        yield from (flowcharts(edition, lang, paper, drawings) for lang, paper in each)


def _other_files(
    edition: Edition, aids: Sequence[str], drawings: Drawings, progress: Progress
) -> Iterator[tuple[str, bytes]]:
    if "charts" in aids:
        from civilibot.render.aids.chart_files import chart_files

        progress("Drawing the charts")
        yield from chart_files(edition, drawings).items()
    if "web" in aids:
        from civilibot.render.web.page import web_page

        progress("Writing the web edition")
        yield "web/index.html", web_page(edition, drawings).encode()
