"""Seeing that Ctrl-C is never lost."""

import _thread
import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager

_RESEND_SECONDS = 0.02


@contextmanager
def resend_lost_interrupts() -> Iterator[None]:
    """Python drops a Ctrl-C that lands in a finalizer, and WeasyPrint has many. Send it again."""
    usual_hook = sys.unraisablehook

    def hook(dropped: "sys.UnraisableHookArgs") -> None:
        if issubclass(dropped.exc_type, KeyboardInterrupt):
            # Sent at once, it would land in this hook, and be dropped too.
            timer = threading.Timer(_RESEND_SECONDS, _thread.interrupt_main)
            timer.daemon = True
            timer.start()
        else:
            usual_hook(dropped)

    sys.unraisablehook = hook
    try:
        yield
    finally:
        sys.unraisablehook = usual_hook
