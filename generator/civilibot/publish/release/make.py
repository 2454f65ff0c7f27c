"""The files of a release, in memory, so that nothing is written unless all is well."""

from collections.abc import Mapping
from contextlib import nullcontext
from dataclasses import dataclass
from pathlib import Path

from civilibot.publish.archive.manifest import FORMAT, RULES, Manifest, checksums, pages_of
from civilibot.publish.archive.packing import pack
from civilibot.publish.archive.reading import open_release
from civilibot.publish.archive.unpacking import unpack
from civilibot.publish.kit import Progress, aids_to_build, make_kit
from civilibot.publish.release.contents import rule_set_files
from civilibot.publish.release.since import PreviousRelease
from civilibot.render.aids.table import PRINT_KEYS
from civilibot.render.edition import Edition
from civilibot.render.pdf.pool import PdfPool
from civilibot.rules.book import PAPERS
from civilibot.rules.errors import Place, Problem, RulesError, mistake
from civilibot.rules.loader import load_with_scenarios
from civilibot.verify.deep import check_deep
from civilibot.verify.review.untranslated import untranslated


@dataclass(frozen=True)
class Release:
    """`files` go under the output folder. An archive that is already there is not among them."""

    archive: Path
    files: dict[str, bytes]
    warnings: list[Problem]


def make_release(rules: Path, output: Path, since: Path | None, progress: Progress) -> Release:
    book, scenarios = load_with_scenarios(rules, print_keys=PRINT_KEYS)
    edition = Edition(book, scenarios, book.settings.languages)
    archive = output / f"{book.settings.id}-{book.settings.version}.zip"
    contents = {RULES + name: data for name, data in rule_set_files(book).items()}
    with open_release(since) if since else nullcontext() as old, PdfPool() as presses:
        earlier = old and PreviousRelease(old, edition, presses, progress)
        _is_there(archive, checksums(contents), under=RULES)
        warnings = _check(edition, progress)
        kit = make_kit(edition, aids_to_build(edition), list(PAPERS), progress, pool=presses)
        contents |= kit.files
        manifest = Manifest(
            format=FORMAT,
            id=str(book.settings.id),
            version=book.settings.version,
            files=checksums(contents),
            pages=pages_of(kit.printed),
        )
        sheets = earlier.sheets(manifest.pages) if earlier else {}
    packed = {} if _is_there(archive, manifest.files) else {archive.name: pack(manifest, contents)}
    return Release(archive, packed | sheets, warnings)


def _check(edition: Edition, progress: Progress) -> list[Problem]:
    report = check_deep(edition.loaded, edition.scenarios, progress)
    if report.findings:
        raise RulesError(*report.findings)
    return untranslated(edition.loaded) + report.warnings


def _is_there(archive: Path, sums: Mapping[str, str], under: str = "") -> bool:
    """Whether the archive exists. If so, its files `under` a folder must be just these."""
    if not archive.is_file():
        return False
    held = {name: one for name, one in unpack(archive).files.items() if name.startswith(under)}
    if differing := {name for name, _ in held.items() ^ sums.items()}:
        message = (
            f"this release exists, with other content ({min(differing)} differs), and is never "
            "replaced; raise the version in settings.yaml"
        )
        raise mistake(message, Place(str(archive)), "exists")
    return True
