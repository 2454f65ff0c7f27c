"""Printing a Document. WeasyPrint, and our modules that use it, are imported only on a call."""

import io
import logging
import re
from collections.abc import Iterator
from contextlib import contextmanager, redirect_stderr, redirect_stdout
from functools import cache, partial
from types import ModuleType
from typing import Any

from civilibot.render.document import Document, LanguagePages, PrintedPdf
from civilibot.render.pdf.readback import read_back
from civilibot.rules.errors import Problem, RulesError, mistake

_NO_GLYPH = re.compile(r"^\.notdef glyph.*\(U\+([0-9A-F]+)\)$", re.MULTILINE)
# WeasyPrint logs these beside the faults of a document. They only say which libraries this
# machine has: the first is for no HarfBuzz-Subset, and for a HarfBuzz older than 4.1.
_MACHINE_NOTICES = ("Using fontTools instead of HarfBuzz-Subset",)
_NO_PANGO = (
    "Debian or Ubuntu: sudo apt install libpango-1.0-0 libpangoft2-1.0-0 libharfbuzz-subset0",
    "macOS: brew install pango, then export DYLD_FALLBACK_LIBRARY_PATH=$(brew --prefix)/lib",
    "Windows: install MSYS2, run `pacman -S mingw-w64-ucrt-x86_64-pango` in it, then",
    r"  set WEASYPRINT_DLL_DIRECTORIES=C:\msys64\ucrt64\bin",
)


def write_pdf(document: Document) -> PrintedPdf:
    """The PDF, once it has been read back and found whole."""
    weasyprint = load_weasyprint()
    from civilibot.render.pdf.fetcher import Fetcher
    from civilibot.render.pdf.page_fingerprints import add_fingerprints_to_html, fingerprint_pages

    fetcher = Fetcher(document.folder)
    with _capture_log() as log:
        layout = weasyprint.HTML(string=document.html, url_fetcher=fetcher).render()
        side_of_page = _find_side_of_each_page(document, layout.pages)
        languages = [side.lang for side in side_of_page]
        fingerprints = document.fingerprints or fingerprint_pages(layout.pages, languages)
        finisher = partial(_tag_page_languages, languages)
        pdf = layout.write_pdf(pdf_variant="pdf/ua-1", finisher=finisher)
    if fetcher.refusals:
        raise RulesError(*dict.fromkeys(fetcher.refusals))

    unprintable = {chr(int(code, 16)) for code in _NO_GLYPH.findall("\n".join(log))}
    sizes = read_back(document, pdf, side_of_page, fetcher.stylesheets, unprintable)
    if log:
        problems = (Problem(f"{document.name}.pdf: {line}", code="layout") for line in log)
        raise RulesError(*dict.fromkeys(problems))

    html = document.html
    if not document.fingerprints:
        html = add_fingerprints_to_html(html, fingerprints)
    return PrintedPdf(document, pdf, html, fingerprints, len(layout.pages), *sizes)


@cache
def load_weasyprint() -> ModuleType:
    try:
        # When Pango is missing, WeasyPrint prints advice of its own.
        with redirect_stdout(io.StringIO()), redirect_stderr(io.StringIO()):
            import weasyprint
    except OSError:
        message = "printing needs the system's Pango library, which was not found. To install it:"
        raise RulesError(Problem(message, code="no-pango", details=_NO_PANGO)) from None
    module: ModuleType = weasyprint
    return module


@contextmanager
def _capture_log() -> Iterator[list[str]]:
    """WeasyPrint only logs a bad stylesheet or a failed drawing, so its log counts as errors."""
    lines: list[str] = []

    class Keeper(logging.Handler):
        def emit(self, record: logging.LogRecord) -> None:
            message = record.getMessage()
            if not message.startswith(_MACHINE_NOTICES):
                lines.append(message[:300])

    logger, keeper = logging.getLogger("weasyprint"), Keeper(logging.WARNING)
    logger.addHandler(keeper)
    try:
        yield lines
    finally:
        logger.removeHandler(keeper)


def _find_side_of_each_page(document: Document, pages: list[Any]) -> list[LanguagePages]:
    """A side starts on the page that holds its id, and runs until the next one starts."""
    sides_to_come = list(document.sides)
    current_side = sides_to_come[0]
    side_of_page = []
    for page in pages:
        if sides_to_come and sides_to_come[0].id in page.anchors:
            current_side = sides_to_come.pop(0)
        side_of_page.append(current_side)
    if sides_to_come:
        lang = sides_to_come[0].lang
        raise mistake(f"{document.name}.pdf: the {lang} side has no page of its own", code="layout")
    return side_of_page


def _tag_page_languages(languages: list[str], _layout: Any, pdf: Any) -> None:
    """WeasyPrint gives the whole file one language; the tags of each page can have their own."""
    import pydyf

    language_by_page = dict(zip(pdf.page_references, languages, strict=True))
    for pdf_object in pdf.objects:
        is_page_tag = isinstance(pdf_object, dict) and pdf_object.get("S") == "/Art"
        if is_page_tag:
            pdf_object["Lang"] = pydyf.String(language_by_page[pdf_object["Pg"]])
