"""`check --source` and `accept --source`."""

from collections.abc import Iterator, Sequence
from itertools import count
from pathlib import Path

from civilibot.rules.book import Rulebook
from civilibot.rules.errors import Place, Problem, mistake, nearest_name
from civilibot.verify.source.align import Piece, align
from civilibot.verify.source.fingerprint import Fingerprint
from civilibot.verify.source.passages import SOURCE, Passage, read_passages, write_passages
from civilibot.verify.source.prose import Prose

_SLACK = 3
"""The words that a passage may gain and still be taken to hold no rule."""


def check_source(book: Rulebook, text: Path) -> list[Problem]:
    prose, passages = Prose(text), read_passages(book.folder)
    if passages is None:
        message = "no text has been accepted yet; run `civilibot accept RULES --source TEXT`"
        return [Problem(message, Place(str(SOURCE.path(book.folder))), "no-source-record")]
    pieces = align(prose, passages)
    spans = {piece.passage: piece.span for piece in pieces}
    found = [_edited(book, prose, piece) for piece in pieces if piece.state != "same"]
    for passage in passages:
        if passage not in spans:
            message = f'a passage of "{passage.heading}" is gone; {_to_review(book, passage)}'
            found.append(Problem(message, passage.place, "source-removed"))
        elif not passage.no_rule and not _citing(book, passage):
            message = (
                f'the passage "{passage.heading}" is tied to nothing; cite its heading in a '
                "procedure's `source:`, or mark it `no_rule: true`"
            )
            found.append(
                Problem(message, passage.place, "source-untied", _read(prose, spans[passage]))
            )
    return found + list(_citations(book, passages))


def accept_source(book: Rulebook, text: Path) -> int:
    """Renew the fingerprints, and count them. A new passage gets a heading that nothing cites."""
    prose, passages = Prose(text), read_passages(book.folder) or []
    used = {passage.heading for passage in passages}
    used.update(heading for procedure in book.procedures.values() for heading in procedure.source)
    fresh = (heading for n in count(1) if (heading := f"new-{n}") not in used)
    renewed, pieces = [], align(prose, passages)
    _refuse_another_text(book, text, passages, pieces)
    for piece in pieces:
        old, fingerprint = piece.passage, Fingerprint.of(prose.words(piece.span))
        # What held no rule may hold one once it has grown, so it must be marked again.
        no_rule = bool(old and old.no_rule and len(piece.span) <= old.fingerprint.length + _SLACK)
        heading = old.heading if old else next(fresh)
        renewed.append(Passage(heading, no_rule, fingerprint, prose.place(piece.span)))
    write_passages(book.folder, renewed)
    return len(renewed)


def _refuse_another_text(
    book: Rulebook, text: Path, passages: Sequence[Passage], pieces: Sequence[Piece]
) -> None:
    """The wrong file would wipe out the headings, which are an author's work."""
    found = len({piece.passage for piece in pieces} - {None})
    if found < len(passages) / 2:
        message = (
            f"only {found} of the {len(passages)} accepted passages are in this text, so nothing "
            f"was recorded; if it is the right one, delete {SOURCE.path(book.folder)} to start anew"
        )
        raise mistake(message, Place(str(text)))


def _edited(book: Rulebook, prose: Prose, piece: Piece) -> Problem:
    if piece.passage is None:
        message = "this passage is new; encode it, then run `civilibot accept RULES --source TEXT`"
    else:
        review = _to_review(book, piece.passage)
        message = f'a passage of "{piece.passage.heading}" has {piece.state}; {review}'
    code = "source-new" if piece.passage is None else "source-changed"
    return Problem(message, prose.place(piece.span), code, _read(prose, piece.span))


def _read(prose: Prose, span: range) -> tuple[str, ...]:
    return (f"it now reads: {prose.reading(span)}",)


def _citing(book: Rulebook, passage: Passage) -> list[str]:
    return [name for name, held in book.procedures.items() if passage.heading in held.source]


def _to_review(book: Rulebook, passage: Passage) -> str:
    names = _citing(book, passage)
    return f"review {', '.join(names)}" if names else "no procedure cites it"


def _citations(book: Rulebook, passages: Sequence[Passage]) -> Iterator[Problem]:
    headings = dict.fromkeys(passage.heading for passage in passages)
    for name, procedure in book.procedures.items():
        if not procedure.source:
            message = f"{name} cites no passage; give it a `source:` with headings of source.yaml"
            yield Problem(message, procedure.place, "source-uncited")
        for heading in procedure.source:
            if heading not in headings:
                near = nearest_name(heading, headings)
                hint = f'; did you mean "{near}"?' if near else ""
                message = f'{name} cites "{heading}", which is not a heading of source.yaml{hint}'
                yield Problem(message, procedure.place, "source-unknown")
