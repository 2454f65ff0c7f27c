"""The reference card: all the rules on one side, and a side for each language."""

from civilibot.render.aids import blocks, frame
from civilibot.render.document import Document, LanguagePages
from civilibot.render.edition import Edition
from civilibot.render.voice import Voice


def card(edition: Edition, paper: str) -> Document:
    settings = edition.book.settings
    sheet = edition.print_settings("card")
    voices = [edition.voice(lang) for lang in edition.languages]
    footers = [_footer(voice) for voice in voices]
    sides = [
        {
            "id": f"side-{voice.phrases.lang}",
            "phrases": voice.phrases,
            "footer": footer,
            "list_key": frame.list_key(voice.phrases),
            "overview": blocks.overview(voice),
            "bands": blocks.bands(voice),
        }
        for voice, footer in zip(voices, footers, strict=True)
    ]
    return Document(
        name=f"{settings.id}-card-{'-'.join(edition.languages)}-{paper}",
        aid="card",
        paper=paper,
        html=frame.render("card", edition, paper, frame.page(paper, sheet, footers), sides=sides),
        sheet=sheet,
        sides=tuple(LanguagePages(f"side-{lang}", lang, sheet.pages) for lang in edition.languages),
        folder=edition.book.folder,
    )


def _footer(voice: Voice) -> frame.Footer:
    phrases = voice.phrases
    return frame.footer(phrases, [frame.dagger_key(phrases), frame.numbers_key(phrases)])
