"""Putting files in place, all or none."""

import errno
import os
import shutil
import signal
import tempfile
import threading
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from pathlib import Path

from civilibot.rules.errors import RulesError, mistake

_HINTS = {
    errno.ENOSPC: "the disk is full",
    errno.EDQUOT: "the disk quota is used up",
    errno.EROFS: "the disk is read-only",
    errno.EISDIR: "a folder has that name",
    errno.EEXIST: "a file stands where a folder is needed",
    errno.ENOTDIR: "a file stands where a folder is needed",
}


def write_files(folder: Path, files: Mapping[str, bytes]) -> list[Path]:
    """Write every file under a folder. On any failure, what was there stays as it was."""
    targets = {folder / name: data for name, data in files.items()}
    made: list[Path] = []
    try:
        with _blaming(folder):
            _make_folder(folder, made)
            staging = Path(tempfile.mkdtemp(prefix=".civilibot-", dir=folder))
        try:
            _stage(targets, staging, made)
            with _uninterrupted():
                _swap(list(targets), staging)
        finally:
            shutil.rmtree(staging, ignore_errors=True)
    except BaseException:
        for path in reversed(made):
            with suppress(OSError):
                path.rmdir()
        raise
    return list(targets)


def _make_folder(folder: Path, made: list[Path]) -> None:
    for path in (*reversed(folder.parents), folder):
        if not path.is_dir():
            path.mkdir()
            made.append(path)


def _stage(targets: Mapping[Path, bytes], staging: Path, made: list[Path]) -> None:
    """Write the new files aside, and keep a second name for each old one."""
    for number, (target, data) in enumerate(targets.items()):
        with _blaming(target):
            _make_folder(target.parent, made)
            (staging / f"new-{number}").write_bytes(data)
            if target.is_dir():
                raise OSError(errno.EISDIR, "")
            if target.exists():
                _keep(target, staging / f"old-{number}")


def _keep(old: Path, copy: Path) -> None:
    try:
        os.link(old, copy)
    except OSError:
        shutil.copy2(old, copy)


def _swap(targets: list[Path], staging: Path) -> None:
    for number, target in enumerate(targets):
        try:
            with _blaming(target):
                (staging / f"new-{number}").replace(target)
        except BaseException:
            for earlier, done in enumerate(targets[:number]):
                old = staging / f"old-{earlier}"
                with suppress(OSError):
                    old.replace(done) if old.exists() else done.unlink()
            raise


@contextmanager
def _blaming(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise _cannot_write(path, error) from None


def _cannot_write(path: Path, error: OSError) -> RulesError:
    cause = _HINTS.get(error.errno or 0, error.strerror)
    if isinstance(error, PermissionError):
        cause = "permission denied" + "; if a viewer has it open, close it" * path.is_file()
    return mistake(f"cannot write {path}: {cause}. The earlier files are whole.", code="write")


@contextmanager
def _uninterrupted() -> Iterator[None]:
    """Let the few renames finish, so that Ctrl-C leaves no mix of old and new files."""
    if threading.current_thread() is not threading.main_thread():
        yield
        return
    interrupts: list[int] = []
    previous = signal.signal(signal.SIGINT, lambda number, _: interrupts.append(number))
    try:
        yield
    finally:
        signal.signal(signal.SIGINT, previous)
    if interrupts:
        raise KeyboardInterrupt
