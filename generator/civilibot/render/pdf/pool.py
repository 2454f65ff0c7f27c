"""Printing several documents at once, in processes that load WeasyPrint while rules are checked."""

import os
import pickle
import queue
import subprocess
import sys
import tempfile
from collections.abc import Iterable
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from typing import TYPE_CHECKING, Self

from civilibot.rules.errors import RulesError, mistake

if TYPE_CHECKING:
    from civilibot.render.document import Document, PrintedPdf

_MOST = 4


class PdfPool:
    """Up to `wanted` workers, and no more than there are cores. Closing stops them at once."""

    def __init__(self, wanted: int = _MOST) -> None:
        self._workers = [_Worker() for _ in range(min(wanted, _MOST, os.cpu_count() or 1))]
        self._idle = queue.SimpleQueue[_Worker]()
        self._threads = ThreadPoolExecutor(max(len(self._workers), 1))
        self._ahead: dict[str, tuple[Document, Future[PrintedPdf]]] = {}
        self._stopped = False
        for worker in self._workers:
            self._idle.put(worker)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.stop()
        self._threads.shutdown(cancel_futures=True)
        for worker in self._workers:
            worker.close()

    def start(self, document: "Document") -> "Future[PrintedPdf]":
        guessed, job = self._ahead.pop(document.name, (None, None))
        return job if job and guessed == document else self._threads.submit(self._print, document)

    def guess(self, documents: Iterable["Document"]) -> None:
        """Begin on what `start` is likely to be given. Only an equal document gets the result."""
        self._ahead = {}
        self._ahead = {document.name: (document, self.start(document)) for document in documents}

    def stop(self) -> None:
        """Make every job fail now. Any thread may call this."""
        self._stopped = True
        for worker in self._workers:
            worker.process.kill()

    def _print(self, document: "Document") -> "PrintedPdf":
        worker = self._idle.get()
        try:
            if worker.process.poll() is not None and not self._stopped:
                worker.close()
                worker.launch()
            return worker.print(document)
        finally:
            self._idle.put(worker)


class _Worker:
    def __init__(self) -> None:
        self.launch()

    def launch(self) -> None:
        # Kept from the terminal, where Ctrl-C would make each worker print a traceback.
        self.log = tempfile.TemporaryFile()  # noqa: SIM115
        # Its temporary files go in a folder of ours, since a killed process leaves them behind.
        self.scratch = tempfile.TemporaryDirectory(ignore_cleanup_errors=True)
        self.process = subprocess.Popen(
            [sys.executable, "-P", "-m", "civilibot.render.pdf.worker"],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=self.log,
            env={**os.environ, "TMPDIR": self.scratch.name},
        )

    def print(self, document: "Document") -> "PrintedPdf":
        assert self.process.stdin and self.process.stdout
        try:
            pickle.dump(document, self.process.stdin)
            self.process.stdin.flush()
            result: PrintedPdf | RulesError = pickle.load(self.process.stdout)
        except (OSError, EOFError, pickle.UnpicklingError):
            status = self.process.wait()
            self.log.seek(0)
            last = self.log.read().decode(errors="replace").strip().rpartition("\n")[2]
            cause = last or f"exit status {status}"
            raise mistake(
                f"WeasyPrint stopped while printing {document.name}.pdf: {cause}"
            ) from None
        if isinstance(result, RulesError):
            raise result
        return result

    def close(self) -> None:
        with suppress(OSError), self.process, self.log:
            pass
        self.scratch.cleanup()
