"""A fault of one PDF, and how to report it once when several PDFs have it."""

from collections.abc import Iterable
from dataclasses import dataclass, replace

from civilibot.rules.errors import Problem


@dataclass(frozen=True, kw_only=True)
class PdfProblem(Problem):
    """A problem that keeps apart which PDF has it, and what is wrong."""

    pdf: str
    fault: str


def make_pdf_problem(pdf: str, fault: str, code: str) -> PdfProblem:
    return PdfProblem(f"{pdf}: {fault}", code=code, pdf=pdf, fault=fault)


def merge_repeated_faults(problems: Iterable[Problem]) -> list[Problem]:
    """The problems, with each fault given for its first PDF, and the others named under it."""
    groups: dict[object, list[Problem]] = {}
    for problem in problems:
        key = problem.fault if isinstance(problem, PdfProblem) else object()
        groups.setdefault(key, []).append(problem)
    merged = []
    for first, *repeats in groups.values():
        others = [repeat.pdf for repeat in repeats if isinstance(repeat, PdfProblem)]
        if others:
            first = replace(first, details=(f"also in {', '.join(others)}",))
        merged.append(first)
    return merged
