"""The files of a release, in memory, so that nothing is written unless all is well."""

from collections.abc import Mapping
from contextlib import nullcontext
from dataclasses import dataclass
from pathlib import Path

from civilibot.publish.archive.manifest import (
    FORMAT,
    RULES_FOLDER,
    Manifest,
    compute_checksums,
    list_pages,
)
from civilibot.publish.archive.packing import pack_archive
from civilibot.publish.archive.reading import open_release
from civilibot.publish.archive.unpacking import unpack_archive
from civilibot.publish.kit import Progress, aids_to_build, make_kit
from civilibot.publish.release.previous import PreviousRelease
from civilibot.publish.release.rule_set_files import read_rule_set_files
from civilibot.render.aids.table import PRINT_KEYS
from civilibot.render.edition import Edition
from civilibot.render.pdf.pool import PdfPool
from civilibot.rules.book import PAPERS
from civilibot.rules.errors import Place, Problem, RulesError, mistake
from civilibot.rules.loader import load_with_scenarios
from civilibot.verify.deep import check_deep
from civilibot.verify.review.stale import set_aside_stale_wording
from civilibot.verify.review.untranslated import untranslated


@dataclass(frozen=True)
class Release:
    """A release to write. `files` go under the output folder, and omit an archive already there."""

    archive: Path
    files: dict[str, bytes]
    warnings: list[Problem]


def make_release(rules: Path, output: Path, since: Path | None, progress: Progress) -> Release:
    """Check the rules, build every aid, and pack them. `since` is the release before this one."""
    book, scenarios = load_with_scenarios(rules, print_keys=PRINT_KEYS)
    book, stale_wording = set_aside_stale_wording(book)
    edition = Edition(book, scenarios, book.settings.languages)
    archive = output / f"{book.settings.id}-{book.settings.version}.zip"
    contents = {RULES_FOLDER + name: data for name, data in read_rule_set_files(book).items()}
    with open_release(since) if since else nullcontext() as old, PdfPool() as pool:
        previous = PreviousRelease(old, edition, pool, progress) if old else None
        # Other rules under the same version are refused now, before the long work.
        _refuse_to_replace(archive, compute_checksums(contents), under=RULES_FOLDER)
        warnings = stale_wording + _run_deep_check(edition, progress)
        kit = make_kit(edition, aids_to_build(edition), list(PAPERS), progress, pool=pool)
        contents |= kit.files
        manifest = Manifest(
            format=FORMAT,
            id=str(book.settings.id),
            version=book.settings.version,
            files=compute_checksums(contents),
            pages=list_pages(kit.printed),
        )
        sheets = previous.make_sheets(manifest.pages) if previous else {}
    _refuse_to_replace(archive, manifest.files)
    files = {}
    if not archive.is_file():
        files[archive.name] = pack_archive(manifest, contents)
    return Release(archive, files | sheets, warnings)


def _run_deep_check(edition: Edition, progress: Progress) -> list[Problem]:
    """Raise what the deep check finds, and give the warnings."""
    report = check_deep(edition.loaded, edition.scenarios, progress)
    if report.findings:
        raise RulesError(*report.findings)
    return untranslated(edition.loaded) + report.warnings


def _refuse_to_replace(archive: Path, sums: Mapping[str, str], under: str = "") -> None:
    """If the archive exists, its files `under` a folder must be just those with these checksums."""
    if not archive.is_file():
        return
    existing = unpack_archive(archive).files
    names = {name for name in existing if name.startswith(under)} | sums.keys()
    differing = [name for name in names if existing.get(name) != sums.get(name)]
    if differing:
        message = (
            f"this release exists, with other content ({min(differing)} differs), and is never "
            "replaced; raise the version in settings.yaml"
        )
        raise mistake(message, Place(str(archive)), "exists")
