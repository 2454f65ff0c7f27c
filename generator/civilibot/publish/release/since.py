"""What a release says of the one before it."""

from collections.abc import Sequence
from functools import cached_property

from civilibot.engine.phrases import Phrases
from civilibot.publish.archive.manifest import Page, pages_of
from civilibot.publish.archive.reading import LoadedRelease
from civilibot.publish.diff.compare import Comparison
from civilibot.publish.diff.notice import notice
from civilibot.publish.diff.versions import Version
from civilibot.publish.kit import Progress, aids_to_build, make_kit
from civilibot.publish.release.reprint import reprint_table
from civilibot.render.aids.changes import changes_markdown, changes_sheet
from civilibot.render.aids.table import PDF_AIDS
from civilibot.render.edition import Edition
from civilibot.render.pdf.pool import PdfPool
from civilibot.rules.book import PAPERS
from civilibot.rules.errors import RulesError, mistake


class PreviousRelease:
    """Refuses at once what it can, so that no author waits for the printing to be told."""

    def __init__(
        self, old: LoadedRelease, edition: Edition, presses: PdfPool, progress: Progress
    ) -> None:
        self.old, self.edition, self.presses, self.progress = old, edition, presses, progress
        before, now = old.book.settings, edition.loaded.settings
        if before.id != now.id:
            message = f'--since names a release of "{before.id}", and these rules are "{now.id}"'
            raise mistake(message, code="other-rules")
        self.same_version = before.version == now.version
        versions = Version(old.book, old.scenarios), Version(edition.loaded, edition.scenarios)
        self.comparison = Comparison(*versions)
        if self.same_version and self.comparison.changed:
            raise self._needs_a_version("the rules")

    def sheets(self, pages: Sequence[Page]) -> dict[str, bytes]:
        """The "What changed" files of every language, given the new pages."""
        if self.same_version and set(pages) != set(self._old_pages):
            raise self._needs_a_version("the printed pages")
        files, jobs, settings = {}, [], self.edition.loaded.settings
        for lang in self.edition.languages:
            phrases = Phrases(self.edition.book, lang)
            reprint = reprint_table(self._old_pages, pages, phrases)
            self.progress(f"Writing what changed ({lang})")
            told = notice(self.comparison.report(lang), phrases)
            sheets = (changes_sheet(self.edition, told, reprint, paper) for paper in PAPERS)
            jobs += [self.presses.start(sheet) for sheet in sheets]
            post = changes_markdown(self.edition, told, reprint)
            files[f"{settings.id}-{settings.version}-changes-{lang}.md"] = post.encode()
        printed = (job.result() for job in jobs)
        return {f"{one.document.name}.pdf": one.pdf for one in printed} | files

    @cached_property
    def _old_pages(self) -> Sequence[Page]:
        """An archive has recorded them. A folder must be printed again."""
        if self.old.manifest:
            return self.old.manifest.pages
        edition = Edition(self.old.book, self.old.scenarios, self.old.book.settings.languages)
        aids = [aid for aid in aids_to_build(edition) if aid in PDF_AIDS]
        self.progress("Printing the old version, for its fingerprints")
        kit = make_kit(edition, aids, list(PAPERS), lambda _: None, pool=self.presses)
        return pages_of(kit.printed)

    def _needs_a_version(self, what: str) -> RulesError:
        settings = self.edition.loaded.settings
        message = f"{what} have changed, and the version is still {settings.version}; raise it"
        return mistake(message, settings.place, "same-version")
