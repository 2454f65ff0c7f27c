"""Laying the accepted passages over the text as it now reads."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise
from typing import Literal, NamedTuple

from civilibot.verify.source.fingerprint import digest, mark
from civilibot.verify.source.passages import Passage
from civilibot.verify.source.prose import Prose

_ALIKE = 0.5


@dataclass
class Piece:
    """A stretch of the text, and the accepted passage that it stands for; none if it is new."""

    span: range
    passage: Passage | None
    state: Literal["same", "changed", "moved", "new"]


class _Chain(NamedTuple):
    """Passages found in their old order. `piece` is the last of them."""

    score: int
    piece: Piece
    before: "_Chain | None"


def align(prose: Prose, passages: Sequence[Passage]) -> list[Piece]:
    """Pieces that cover the whole text, in order. A passage that has none was removed."""
    same = _unchanged(prose, passages)
    edges = [range(0), *(piece.span for piece in same), range(len(prose.tokens), 0)]
    gaps = [range(one.stop, other.start) for one, other in pairwise(edges)]
    loose = [Piece(span, None, "new") for gap in gaps for span in prose.paragraphs(gap)]
    found = {piece.passage for piece in same}
    _recognise(prose, loose, [passage for passage in passages if passage not in found])
    return _joined(prose, sorted(same + loose, key=lambda piece: piece.span.start))


def _unchanged(prose: Prose, passages: Sequence[Passage]) -> list[Piece]:
    """A short passage may occur in many places: keep the series that covers most of the text."""
    starts, breaks = defaultdict(list), set(prose.breaks)
    for index, token in enumerate(prose.tokens):
        starts[token].append(index)
    openings: dict[str, list[int]] = defaultdict(list)
    for token, indexes in starts.items():
        openings[mark(token)] += indexes
    chains: list[_Chain] = []
    for passage in passages:
        longer = []
        for span in _occurrences(prose, passage, openings[passage.fingerprint.opening]):
            fitting = (chain for chain in chains if chain.piece.span.stop <= span.start)
            before = max(fitting, key=lambda chain: chain.score, default=None)
            score = 3 * len(span) + (span.start in breaks) + (span.stop in breaks)
            total = score + (before.score if before else 0)
            longer.append(_Chain(total, Piece(span, passage, "same"), before))
        chains += longer
    pieces, last = [], max(chains, key=lambda chain: chain.score, default=None)
    while last:
        pieces.append(last.piece)
        last = last.before
    return pieces[::-1]


def _occurrences(prose: Prose, passage: Passage, starts: Sequence[int]) -> Iterator[range]:
    for start in starts:
        span = range(start, start + passage.fingerprint.length)
        if digest(prose.words(span)) == passage.fingerprint.digest:
            yield span


def _recognise(prose: Prose, loose: Sequence[Piece], missing: list[Passage]) -> None:
    """Give each missing passage the loose piece that is most like it, if one is like it enough."""
    offers = []
    for piece in loose:
        words = prose.words(piece.span)
        for passage in missing:
            old = passage.fingerprint
            sizes = min(old.length, len(words)) / max(old.length, len(words))
            # A long paragraph holds the few words of a short one by chance.
            if (likeness := old.likeness(words)) >= _ALIKE and sizes > 0.25:
                offers.append((digest(words) == old.digest, likeness + sizes / 2, piece, passage))
    for exact, _, piece, passage in sorted(offers, key=lambda offer: offer[:2], reverse=True):
        if piece.passage is None and passage in missing:
            missing.remove(passage)
            piece.passage, piece.state = passage, "moved" if exact else "changed"


def _joined(prose: Prose, pieces: Sequence[Piece]) -> list[Piece]:
    joined: list[Piece] = []
    for piece in pieces:
        if joined and _go_together(prose, joined[-1], piece):
            last = joined.pop()
            span = range(last.span.start, piece.span.stop)
            joined.append(Piece(span, last.passage or piece.passage, "changed"))
        else:
            joined.append(piece)
    return joined


def _go_together(prose: Prose, first: Piece, second: Piece) -> bool:
    """Whether one of the two is no new passage, but a part of the other."""
    known = first if first.passage else second
    if known.passage is None or (first.passage and second.passage):
        return False
    if not prose.may_start_passage(second.span.start):
        return True
    # Wrapping can make a line in the middle of an edited passage look like the start of one.
    old, both = known.passage.fingerprint, range(first.span.start, second.span.stop)
    nearer = abs(len(both) - old.length) < abs(len(known.span) - old.length)
    return nearer and old.likeness(prose.words(both)) > old.likeness(prose.words(known.span))
