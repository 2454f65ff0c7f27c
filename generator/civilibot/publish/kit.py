"""Making the files of a build, in memory."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field

from civilibot.render.charts.draw import Drawings
from civilibot.render.document import Document, Printed
from civilibot.render.edition import Edition
from civilibot.render.pdf.press import press
from civilibot.rules.errors import Problems, mistake

AIDS = ("card", "flowcharts", "charts", "epoch-cards", "booklet", "web")

Progress = Callable[[str], None]


@dataclass
class Kit:
    """`files` go by their path under the output folder. `printed` describes the PDFs among them."""

    files: dict[str, bytes] = field(default_factory=dict)
    printed: list[Printed] = field(default_factory=list)

    def add(self, printed: Printed, html: bool) -> None:
        self.printed.append(printed)
        self.files[f"{printed.document.name}.pdf"] = printed.pdf
        if html:
            self.files[f"{printed.document.name}.html"] = printed.html.encode()


def applicable(edition: Edition, asked: Sequence[str] = ()) -> tuple[str, ...]:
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
) -> Kit:
    kit, drawings, problems = Kit(), Drawings(), Problems()
    for document in _documents(edition, aids, papers, drawings):
        progress(f"Printing {document.name}.pdf")
        with problems.gathered():
            kit.add(press(document), html)
    problems.raise_any()
    if "charts" in aids:
        from civilibot.render.aids.chart_files import chart_files

        progress("Drawing the charts")
        kit.files |= chart_files(edition, drawings)
    if "web" in aids:
        from civilibot.render.web.page import web_page

        progress("Writing the web edition")
        kit.files["web/index.html"] = web_page(edition, drawings).encode()
    return kit


def _documents(
    edition: Edition, aids: Sequence[str], papers: Sequence[str], drawings: Drawings
) -> Iterator[Document]:
    from civilibot.render.aids.booklet import booklet
    from civilibot.render.aids.card import card
    from civilibot.render.aids.epoch_cards import epoch_cards
    from civilibot.render.aids.flowcharts import flowcharts

    for aid, make in (("card", card), ("epoch-cards", epoch_cards)):
        yield from (make(edition, paper) for paper in papers if aid in aids)
    for aid, make_one in (("flowcharts", flowcharts), ("booklet", booklet)):
        for lang in edition.languages if aid in aids else ():
            yield from (make_one(edition, lang, paper, drawings) for paper in papers)
