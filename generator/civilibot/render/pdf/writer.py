"""Printing a Document. This is the only module that imports WeasyPrint, and only when called."""

import io
import logging
import re
from collections.abc import Iterator
from contextlib import contextmanager, redirect_stderr, redirect_stdout
from functools import cache, partial
from types import ModuleType
from typing import Any

from civilibot.render.document import Document, PrintedPdf
from civilibot.render.pdf import page_fingerprints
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

    fetcher = Fetcher(document.folder)
    with _logged() as log:
        laid_out = weasyprint.HTML(string=document.html, url_fetcher=fetcher).render()
        owners = _sides_of_pages(document, laid_out.pages)
        languages = [document.sides[index].lang for index in owners]
        marks = document.stamps or page_fingerprints.stamp_pages(laid_out.pages, languages)
        finisher = partial(_set_languages, languages)
        pdf = laid_out.write_pdf(pdf_variant="pdf/ua-1", finisher=finisher)
    if fetcher.refusals:
        raise RulesError(*dict.fromkeys(fetcher.refusals))
    unprintable = {chr(int(code, 16)) for code in _NO_GLYPH.findall("\n".join(log))}
    body, smallest = read_back(document, pdf, owners, fetcher.stylesheets, unprintable)
    if log:
        problems = (Problem(f"{document.name}.pdf: {line}", code="layout") for line in log)
        raise RulesError(*dict.fromkeys(problems))
    html = (
        document.html if document.stamps else page_fingerprints.stamped_html(document.html, marks)
    )
    return PrintedPdf(document, pdf, html, marks, len(owners), body, smallest)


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
def _logged() -> Iterator[list[str]]:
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


def _sides_of_pages(document: Document, pages: list[Any]) -> list[int]:
    """For each page, the index of the side that it belongs to."""
    owners, current = [], -1
    for page in pages:
        if current + 1 < len(document.sides) and document.sides[current + 1].id in page.anchors:
            current += 1
        owners.append(max(current, 0))
    if current + 1 < len(document.sides):
        lang = document.sides[current + 1].lang
        raise mistake(f"{document.name}.pdf: the {lang} side has no page of its own", code="layout")
    return owners


def _set_languages(languages: list[str], _: Any, pdf: Any) -> None:
    """WeasyPrint gives the whole file one language; the tags of each page can have their own."""
    import pydyf

    by_page = dict(zip(pdf.page_references, languages, strict=True))
    for held in pdf.objects:
        if isinstance(held, dict) and held.get("S") == "/Art":
            held["Lang"] = pydyf.String(by_page[held["Pg"]])
