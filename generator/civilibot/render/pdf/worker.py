"""A process that prints Documents: pickled ones come in, and pickled results go out."""

import gc
import pickle
import sys
from contextlib import suppress

from civilibot.render.pdf.writer import load_weasyprint, write_pdf
from civilibot.rules.errors import RulesError


def serve() -> None:
    documents, results, sys.stdout = sys.stdin.buffer, sys.stdout.buffer, sys.stderr
    # A layout makes millions of objects and frees few, so the collector runs between jobs only.
    gc.disable()
    with suppress(RulesError):
        load_weasyprint()
    gc.freeze()
    while True:
        try:
            document = pickle.load(documents)
        except EOFError:
            return
        try:
            result: object = write_pdf(document)
        except RulesError as error:
            result = error
        pickle.dump(result, results)
        results.flush()
        gc.collect()


if __name__ == "__main__":
    serve()
