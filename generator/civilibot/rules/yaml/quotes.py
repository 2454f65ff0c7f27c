"""Showing an author the line as it should be typed, with its text in quotes."""

import re

from civilibot.rules.errors import Place, Problem, RulesError

_KEY = r"[A-Za-z0-9_-]+"
_BEFORE_VALUE = re.compile(rf"\s*(?:- +)*(?:{_KEY} ?: +)?")
_KEY_IN_BRACES = re.compile(rf"(?:\{{\s*{_KEY} ?|,\s*{_KEY}): +")
_QUOTED = re.compile(r'"(?:[^"\\]|\\.)*"')
_COMMENT = re.compile(r"\s\s#(\s|$)")
# As in 'il n'a rien', or "il dit "oui" et part".
_QUOTES_INSIDE_QUOTES = re.compile(r"""'[^']*\w'\w.*'|"[^"]*\s".*\"""")
_LONGEST_LINE = 2_500


class NeedsQuotes(RulesError):
    """The error for a text that YAML misreads unless it is in quotes."""

    mended_line: str | None = None
    """The line with the quotes in place, where it is sure what they enclose."""
    text_start = 0


def needs_quotes(
    cause: str, place: Place, start: int | None = None, missing_key: str = ""
) -> NeedsQuotes:
    """The error for the text that begins at the offset `start` of the line, or around `place`."""
    line = place.text
    message = f"{cause}; put the whole text in double quotes"
    if place.more or len(line) > _LONGEST_LINE:
        return NeedsQuotes(Problem(message, place, "yaml"))

    if start is None:
        start = find_text_start(line, place.column)
    text = line[start : _find_text_end(line, start)].rstrip()
    mended_line = line[:start] + missing_key + _put_in_quotes(text) + line[start + len(text) :]
    error = NeedsQuotes(Problem(f"{message}, like this: {mended_line.strip()}", place, "yaml"))
    error.mended_line = mended_line
    error.text_start = start
    return error


def find_text_start(line: str, column: int) -> int:
    """Where the value that holds a column begins."""
    before_value = _BEFORE_VALUE.match(line)
    start = before_value.end() if before_value else 0
    brace_offset = start + 1 if line.startswith("[", start) else start
    if not _KEY_IN_BRACES.match(line, brace_offset):
        return start
    value_starts = [key.end() for key in _KEY_IN_BRACES.finditer(line, start)]
    return max((offset for offset in value_starts if offset < column), default=value_starts[0])


def _find_text_end(line: str, start: int) -> int:
    open_bracket = _find_open_bracket(line[:start])
    if open_bracket is None:
        comment = _COMMENT.search(line, start)
        return comment.start() if comment else len(line)

    depth = 0
    for index in range(start, len(line)):
        char = line[index]
        if char in "{[":
            depth += 1
        elif char in "}]":
            depth -= 1
        # Between braces, a comma ends the text only if a key follows it.
        ends_item = char == "," and (open_bracket == "[" or _KEY_IN_BRACES.match(line, index))
        if depth < 0 or (depth == 0 and ends_item):
            return index
    return len(line)


def _find_open_bracket(text: str) -> str | None:
    """The innermost bracket that is still open, if there is one."""
    open_brackets: list[str] = []
    for char in _QUOTED.sub("", text):
        if char in "{[":
            open_brackets.append(char)
        elif char in "}]" and open_brackets:
            open_brackets.pop()
    return open_brackets[-1] if open_brackets else None


def _put_in_quotes(text: str) -> str:
    if _QUOTES_INSIDE_QUOTES.fullmatch(text):
        text = text[1:-1]  # The author's own outer quotes go.
    escaped = text.replace("\\", "\\\\").replace('"', '\\"')
    return f'"{escaped}"'
