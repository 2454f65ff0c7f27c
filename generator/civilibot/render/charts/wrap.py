"""Measuring text in the real typeface, and breaking it into lines."""

import re
from collections.abc import Iterator
from functools import cache, lru_cache
from typing import NamedTuple, assert_never

import pyphen

from civilibot.render import fonts
from civilibot.render.icons import icon_width
from civilibot.rules.errors import mistake
from civilibot.wording.spans import DAGGER, Icon, Pointer, RichText, RulingMark, Span, Words

_SOFT_HYPHEN = "\xad"
_BALANCING_STEP = 4


class MeasuredText(NamedTuple):
    """A word or a line, with its width in points."""

    text: RichText
    width: float


@lru_cache(maxsize=16384)
def measure_string(text: str, size: float, bold: bool = False) -> float:
    advances = fonts.advances(fonts.BOLD if bold else fonts.REGULAR)
    try:
        return size * sum(advances[char] for char in text if char != _SOFT_HYPHEN)
    except KeyError as error:
        char = error.args[0]
        message = f'the typeface has no glyph for "{char}" (U+{ord(char):04X}), in "{text}"'
        raise mistake(message, code="missing-glyph") from None


def measure_span(span: Span, size: float) -> float:
    match span:
        case Words():
            return measure_string(span.text, size, span.bold)
        case Icon():
            return icon_width(span) * size
        case RulingMark():
            return measure_string(DAGGER, size)
        case Pointer():
            return 0
        case _:
            assert_never(span)


def spell_span(span: Span) -> str:
    """The characters that are drawn for a span."""
    match span:
        case Words():
            return span.text.replace(_SOFT_HYPHEN, "")
        case RulingMark():
            return DAGGER
        case Icon() | Pointer():
            return ""
        case _:
            assert_never(span)


def measure_text(text: RichText, size: float) -> MeasuredText:
    return MeasuredText(text, sum(measure_span(span, size) for span in text.merged()))


def split_words(text: RichText, size: float) -> list[MeasuredText]:
    """The words, each with the marks and icons that go with it."""
    pieces = (measure_text(piece, size) for piece in RichText(tuple(text.merged())).split(" "))
    return [piece for piece in pieces if piece.text.merged()]


def wrap_words(
    words: list[MeasuredText], room: float, size: float, lang: str
) -> list[MeasuredText]:
    """As many words to a line as fit. Only a word that is wider than `room` is broken."""
    space = measure_string(" ", size)
    lines: list[MeasuredText] = []
    for word in words:
        if word.width > room:
            lines += _break_word(word.text, room, size, lang)
        elif lines and lines[-1].width + space + word.width <= room:
            line = lines[-1]
            joined = line.text + _space_after(line.text) + word.text
            lines[-1] = MeasuredText(joined, line.width + space + word.width)
        else:
            lines.append(word)
    return lines


def wrap_evenly(
    words: list[MeasuredText], room: float, size: float, lang: str
) -> list[MeasuredText]:
    """As few lines as there is room for, of about the same length."""
    widest = max((word.width for word in words), default=0)
    space = measure_string(" ", size)
    count = _count_lines(words, room, space)
    while count > 1 and room - _BALANCING_STEP >= widest:
        if _count_lines(words, room - _BALANCING_STEP, space) > count:
            break
        room -= _BALANCING_STEP
    return wrap_words(words, room, size, lang)


def _count_lines(words: list[MeasuredText], room: float, space: float) -> int:
    count = 0
    used = room
    for word in words:
        used += space + word.width
        if used > room:
            count += 1
            used = word.width
    return count


def _space_after(text: RichText) -> Words:
    """A space in the weight of the word before it, so that a bold phrase stays one stretch."""
    last = text.spans[-1]
    return Words(" ", bold=isinstance(last, Words) and last.bold)


def _break_word(word: RichText, room: float, size: float, lang: str) -> list[MeasuredText]:
    whole = measure_text(word, size)
    if whole.width <= room:
        return [whole]
    for place, hyphen in _list_break_points(str(word), lang):
        head = _keep_start(word, place)
        head = head.rstrip() + Words(hyphen, bold=_space_after(head).bold)
        measured = measure_text(head, size)
        if measured.width <= room:
            return [measured, *_break_word(_drop_start(word, place), room, size, lang)]
    return [whole]


def _list_break_points(word: str, lang: str) -> Iterator[tuple[int, str]]:
    """Where a word may break, and with which sign. The best places come first."""
    for pattern, hyphen in (("\xa0(?=.)", ""), (r"(?<=\D)[-/](?=.)", ""), (_SOFT_HYPHEN, "-")):
        for match in reversed(list(re.finditer(pattern, word))):
            yield match.end(), hyphen
    if dictionary := _load_hyphenation(lang):
        for match in reversed(list(re.finditer(r"[^\W\d]+", word))):
            for place in reversed(dictionary.positions(match[0])):
                yield match.start() + place, "-"
    # No language knows this word, and it is wider than its box.
    for place in reversed(range(1, len(word))):
        yield place, "-"


@cache
def _load_hyphenation(lang: str) -> pyphen.Pyphen | None:
    known = pyphen.language_fallback(lang)
    return pyphen.Pyphen(lang=known, left=3, right=3) if known else None


def _keep_start(word: RichText, length: int) -> RichText:
    spans: list[Span] = []
    for span in word.spans:
        if length <= 0:
            break
        spans.append(Words(span.text[:length], span.bold) if isinstance(span, Words) else span)
        length -= len(str(RichText.of(span)))
    return RichText(tuple(spans))


def _drop_start(word: RichText, length: int) -> RichText:
    spans: list[Span] = []
    for span in word.spans:
        span_length = len(str(RichText.of(span)))
        if length <= 0:
            spans.append(span)
        elif isinstance(span, Words) and span_length > length:
            spans.append(Words(span.text[length:], span.bold))
        length -= span_length
    return RichText(tuple(spans))
