"""Waiting for a rule set to be saved, or for its whole folder to be replaced."""

import time
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

import watchfiles

from civilibot.rules import files

_WATCHED_SUFFIXES = (*files.SUFFIXES, ".css", ".svg")
_INNER_FOLDERS = (*files.FOLDERS, "icons")
_QUIET_MS = 15
"""How long after a change the watcher waits for more."""
_LOOK_AGAIN_MS = 200
"""How often it checks that the folder is still the one that it watches."""


def wait_for_saves(folder: Path) -> Iterator[None]:
    """Yields once at the start, then at each save, and when the folder goes or comes back."""
    while True:
        # The folder may go at any moment, even as the watcher starts.
        with suppress(FileNotFoundError):
            yield from _watch_until_replaced(folder)
        if not folder.is_dir():
            time.sleep(_LOOK_AGAIN_MS / 1000)
        if not folder.is_dir():
            yield  # The build says that it is missing.
        while not folder.is_dir():
            time.sleep(_LOOK_AGAIN_MS / 1000)


def _watch_until_replaced(folder: Path) -> Iterator[None]:
    """The system watches a folder and not its path, so it would follow one that is moved away."""
    identity = _identify_folder(folder)
    real_folder = folder.resolve()

    def is_source(change: watchfiles.Change, name: str) -> bool:
        path = Path(name)
        if path == real_folder:
            return change == watchfiles.Change.deleted
        if files.is_litter(path.relative_to(real_folder)):
            return False
        # When a folder inside is moved, nothing is told of the files in it.
        is_inner_folder = path.relative_to(real_folder).parts[0] in _INNER_FOLDERS
        return path.suffix.lower() in _WATCHED_SUFFIXES or (is_inner_folder and not path.suffix)

    # The first, empty, answer comes once the watcher is in place, so that no save is missed.
    answers = watchfiles.watch(
        real_folder,
        watch_filter=is_source,
        step=_QUIET_MS,
        rust_timeout=_LOOK_AGAIN_MS,
        yield_on_timeout=True,
    )
    for number, changes in enumerate(answers):
        # A folder that is deleted and made again may get the same number from the system.
        was_deleted = any(Path(name) == real_folder for _, name in changes)
        if was_deleted or _identify_folder(folder) != identity:
            return
        if changes or number == 0:
            yield


def _identify_folder(folder: Path) -> tuple[int, int]:
    status = folder.stat()
    return status.st_dev, status.st_ino
