"""The booklet: each procedure with its chart, worked examples, the rulings and the glossary."""

import unicodedata
from collections.abc import Iterator
from dataclasses import replace

from civilibot.render.aids.chapters import Chapter, make_chapters
from civilibot.render.aids.examples import DrawnExample, draw_example
from civilibot.render.aids.frame import make_footer, measure_page, render_aid
from civilibot.render.charts.draw import Drawings
from civilibot.render.document import Document, LanguagePages
from civilibot.render.edition import Edition
from civilibot.rules.book import Term
from civilibot.wording.contents import ruling_numbers, ruling_users
from civilibot.wording.keys import first_varying_number
from civilibot.wording.overview import word_overview
from civilibot.wording.phrases import Phrases
from civilibot.wording.required import required_in_full
from civilibot.wording.values import declared_fact


def make_booklet(edition: Edition, lang: str, paper: str, drawings: Drawings) -> Document:
    book = edition.book
    wording = edition.wording(lang, every_ruling=True)
    phrases = wording.phrases
    sheet = edition.print_settings("booklet")
    size = edition.print_settings("flowcharts").size[paper]
    # The credit has a section of its own.
    footer = replace(make_footer(phrases, [_running_title(phrases)]), credit="")
    chapters = make_chapters(wording, size, edition.ink_saver)
    examples = [draw_example(edition, s, lang, size) for s in edition.scenarios if s.example]
    parts = [part for chapter in chapters for part in chapter.parts]
    parts += [part for example in examples for stage in example.stages for part in stage.parts]
    numbers = ruling_numbers(book)
    html = render_aid(
        "booklet",
        edition,
        paper,
        measure_page(paper, sheet, [footer], least=14, gap=12),
        required_in_full(wording, book.procedures),
        sides=[{"id": "side", "phrases": phrases, "footer": footer}],
        overview=word_overview(wording),
        varying=first_varying_number(phrases),
        split=book.settings.split and declared_fact(book, book.settings.split.by),
        contents=list(_contents(phrases, chapters, examples)),
        chapters=chapters,
        examples=examples,
        rulings=[book.rulings[name] for name in numbers],
        ruling_numbers=numbers,
        users=ruling_users(book),
        terms=sorted(book.glossary, key=lambda term: _alphabetical(term, lang)),
        tongues=[phrases, *(Phrases(book, o) for o in book.settings.languages if o != lang)],
        svgs=drawings.svgs(part.dot for part in parts),
    )
    return Document(
        name=f"{book.settings.id}-booklet-{lang}-{paper}",
        aid="booklet",
        paper=paper,
        html=html,
        sheet=sheet,
        sides=(LanguagePages("side", lang, sheet.pages),),
        folder=book.folder,
    )


def _contents(
    phrases: Phrases, chapters: list[Chapter], examples: list[DrawnExample]
) -> Iterator[tuple[str, str, bool]]:
    """Each entry's anchor and title, and whether it is a main one."""
    book = phrases.book
    yield "reading", phrases.word("reading"), True
    if book.settings.credit:
        yield "credit", phrases.word("credit"), True
    for number, chapter in enumerate(chapters, 1):
        yield f"chapter-{number}", str(chapter.title) or phrases.word("procedures"), True
        yield from (
            (f"procedure-{b.procedure.id}", str(b.procedure.name), False)
            for b, _ in chapter.entries
        )
    if examples:
        yield "examples", phrases.word("examples"), True
        yield from (
            (f"example-{n}", str(one.worded.title), False) for n, one in enumerate(examples, 1)
        )
    closing = {"rulings": book.rulings, "glossary": book.glossary}
    yield from ((name, phrases.word(name), True) for name, held in closing.items() if held)


def _running_title(phrases: Phrases) -> str:
    title = phrases.text(phrases.book.settings.title)
    return f"{title} · {phrases.word('booklet')}"


def _alphabetical(term: Term, lang: str) -> str:
    letters = unicodedata.normalize("NFD", term.text[lang].casefold())
    return "".join(char for char in letters if not unicodedata.combining(char))
