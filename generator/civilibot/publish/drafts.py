"""The draft that is left to look at when a PDF is too long."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import replace
from pathlib import Path

from civilibot.publish.writing import write_files
from civilibot.render.document import PrintedPdf
from civilibot.render.pdf.problems import TooLong, name_draft
from civilibot.rules.errors import Problem, RulesError


@contextmanager
def leave_drafts(folder: Path) -> Iterator[None]:
    """If the block fails on PDFs that are too long, write their drafts, and say where they are."""
    try:
        yield
    except RulesError as error:
        drafts = {}
        for problem in error.problems:
            if isinstance(problem, TooLong):
                drafts[problem.draft_name] = problem.draft
        if not drafts:
            raise
        try:
            write_files(folder, drafts)
        except RulesError as failure_to_write:
            raise RulesError(*error.problems, *failure_to_write.problems) from None
        problems = [_point_to_draft(problem, folder) for problem in error.problems]
        raise RulesError(*problems) from None


def remove_drafts(folder: Path, printed: Iterable[PrintedPdf]) -> None:
    """Remove the drafts of PDFs that now fit. One that a viewer holds open may stay."""
    for pdf in printed:
        with suppress(OSError):
            (folder / name_draft(pdf.document.name)).unlink()


def _point_to_draft(problem: Problem, folder: Path) -> Problem:
    if not isinstance(problem, TooLong):
        return problem
    pointer = f"a draft to look at: {folder / problem.draft_name}"
    return replace(problem, details=(*problem.details, pointer))
