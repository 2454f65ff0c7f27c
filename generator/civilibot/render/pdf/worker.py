"""A process that prints Documents: pickled ones come in, and pickled results go out."""

import gc
import pickle
import sys

from civilibot.render.document import Document, PrintedPdf
from civilibot.render.pdf.writer import load_weasyprint, write_pdf
from civilibot.rules.errors import RulesError


def serve_requests() -> None:
    requests = sys.stdin.buffer
    replies = sys.stdout.buffer
    # Whatever a library prints must stay out of the replies.
    sys.stdout = sys.stderr
    # A layout makes millions of objects and frees few, so the collector runs between jobs only.
    gc.disable()
    # The first reply says whether this machine can print at all.
    pickle.dump(_try_to_load(), replies)
    replies.flush()
    gc.freeze()
    while True:
        try:
            document = pickle.load(requests)
        except EOFError:
            return
        pickle.dump(_try_to_print(document), replies)
        replies.flush()
        gc.collect()


def _try_to_load() -> RulesError | None:
    try:
        load_weasyprint()
    except RulesError as error:
        return error
    return None


def _try_to_print(document: Document) -> PrintedPdf | RulesError:
    try:
        return write_pdf(document)
    except RulesError as error:
        return error


if __name__ == "__main__":
    serve_requests()
