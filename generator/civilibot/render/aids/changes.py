"""The "What changed" sheet, as a page and as Markdown."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from civilibot.render import rich
from civilibot.render.aids import frame
from civilibot.render.document import Document, LanguagePages
from civilibot.render.edition import Edition
from civilibot.render.html import fill
from civilibot.wording.phrases import Phrases

_MARKDOWN_SIGNS = re.compile(r"[\\`*_\[\]<>&#|~$]|^[-+=]|(?<=\d)[.)](?= )")


@dataclass(frozen=True)
class Passage:
    """Lines of rich text under a label such as "Before". `old` ones no longer hold."""

    label: str
    lines: tuple[str, ...]
    old: bool = False


@dataclass(frozen=True)
class Entry:
    """One change, or a situation that shows what comes of it."""

    label: str
    detail: str
    passages: tuple[Passage, ...]


@dataclass(frozen=True)
class Heading:
    """One thing that changed. `alters_play` sets its verdict off."""

    title: str
    colour: str
    verdict: str
    alters_play: bool
    entries: tuple[Entry, ...]
    example: Entry | None


@dataclass(frozen=True)
class Notice:
    """All the changes in one language. `remarks` close it."""

    lang: str
    versions: str
    headings: tuple[Heading, ...]
    remarks: tuple[str, ...]


Rows = Sequence[Sequence[str]]
"""The pages to reprint, headings first; nothing if there are none."""


def changes_sheet(edition: Edition, notice: Notice, reprint: Rows, paper: str) -> Document:
    settings, phrases = edition.book.settings, edition.wording(notice.lang).phrases
    sheet, footer = edition.print_settings("booklet"), frame.make_footer(phrases)
    html = frame.render_aid(
        "changes",
        edition,
        paper,
        frame.measure_page(paper, sheet, [footer], least=15),
        set_like="booklet",
        sides=[{"id": "side", "phrases": phrases, "footer": footer}],
        notice=notice,
        reprint=reprint,
        closing=_closing(phrases, reprint),
    )
    return Document(
        name=f"{settings.id}-{settings.version}-changes-{notice.lang}-{paper}",
        aid="changes",
        paper=paper,
        html=html,
        sheet=sheet,
        sides=(LanguagePages("side", notice.lang, sheet.pages),),
        folder=edition.book.folder,
    )


def changes_markdown(edition: Edition, notice: Notice, reprint: Rows) -> str:
    phrases = edition.wording(notice.lang).phrases
    told = {"notice": notice, "reprint": reprint, "closing": _closing(phrases, reprint)}
    return fill("pages/changes.md", phrases=phrases, md=_markdown, **told)


def _closing(phrases: Phrases, reprint: Rows) -> str:
    """Only the pages of the default rulings were compared, so it vouches for no others."""
    words = ["change_reprint_rest" if reprint else "change_reprint_none"]
    words += ["change_reprint_switched"] * any(r.options for r in phrases.book.rulings.values())
    return " ".join(map(phrases.word, words))


def _markdown(text: str) -> str:
    """Rich text in which only our own bold type is markup."""
    spans = ((_MARKDOWN_SIGNS.sub(r"\\\g<0>", span.text), span.bold) for span in rich.spans(text))
    return "".join(f"**{words}**" if bold else words for words, bold in spans)
