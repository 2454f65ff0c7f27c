"""A version of the rules, from a folder or from an archive alike."""

import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace
from pathlib import Path

from civilibot.publish.archive.manifest import RULES, Manifest
from civilibot.publish.archive.unpacking import unpack
from civilibot.rules.book import Rulebook
from civilibot.rules.errors import Problem, RulesError
from civilibot.rules.loader import load_with_scenarios
from civilibot.rules.read.scenarios import Scenario


@dataclass(frozen=True)
class LoadedRelease:
    """A folder has no manifest."""

    book: Rulebook
    scenarios: tuple[Scenario, ...]
    manifest: Manifest | None = None


@contextmanager
def open_release(path: Path) -> Iterator[LoadedRelease]:
    """An archive's rule set lies in a temporary folder until the block ends."""
    if not path.is_file():
        yield LoadedRelease(*load_with_scenarios(path))
        return
    with tempfile.TemporaryDirectory(prefix="civilibot-") as folder:
        manifest = unpack(path, Path(folder))
        try:
            yield LoadedRelease(*load_with_scenarios(Path(folder, RULES)), manifest)
        except RulesError as error:
            raise RulesError(*(_within(one, folder, path) for one in error.problems)) from None


def _within(problem: Problem, folder: str, archive: Path) -> Problem:
    """The mistake as it lies in the archive, since the temporary folder will be gone."""
    place = problem.place
    moved = place and place._replace(file=place.file.replace(folder, str(archive), 1))
    return replace(problem, place=moved, message=problem.message.replace(folder, str(archive)))
