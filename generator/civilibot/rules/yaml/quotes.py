"""Showing an author the line as it should be typed, with its text in quotes."""

import re

from civilibot.rules.errors import Place, Problem, RulesError

_KEY = r"[A-Za-z0-9_-]+"
_LEAD = re.compile(rf"\s*(?:- +)*(?:{_KEY} ?: +)?")
_KEY_IN_BRACES = re.compile(rf"(?:\{{\s*{_KEY} ?|,\s*{_KEY}): +")
_QUOTED = re.compile(r'"(?:[^"\\]|\\.)*"')
_COMMENT = re.compile(r"\s\s#(\s|$)")
_LONGEST_LINE = 2_500


class NeedsQuotes(RulesError):
    """`mended` is the line with the quotes in place, where it is sure what they enclose."""

    mended: str | None = None
    start = 0


def needs_quotes(cause: str, place: Place, start: int | None = None, key: str = "") -> NeedsQuotes:
    """`start` is where the text begins in the line; `key` is one that it also lacks."""
    line, message = place.text, f"{cause}; put the whole text in double quotes"
    if place.more or len(line) > _LONGEST_LINE:
        return NeedsQuotes(Problem(message, place, "yaml"))
    start = text_start(line, place.column) if start is None else start
    text = line[start : _text_end(line, start)].rstrip()
    mended = f"{line[:start]}{key}{_quoted(text)}{line[start + len(text) :]}"
    error = NeedsQuotes(Problem(f"{message}, like this: {mended.strip()}", place, "yaml"))
    error.mended, error.start = mended, start
    return error


def text_start(line: str, column: int) -> int:
    """Where the value that holds a column begins."""
    lead = _LEAD.match(line)
    start = lead.end() if lead else 0
    if not _KEY_IN_BRACES.match(line, start + line.startswith("[", start)):
        return start
    ends = [key.end() for key in _KEY_IN_BRACES.finditer(line, start)]
    return max((end for end in ends if end < column), default=ends[0])


def _text_end(line: str, start: int) -> int:
    opener = _unclosed(line[:start])
    if not opener:
        comment = _COMMENT.search(line, start)
        return comment.start() if comment else len(line)
    depth = 0
    for index in range(start, len(line)):
        char = line[index]
        depth += (char in "{[") - (char in "}]")
        next_item = char == "," and (opener == "[" or _KEY_IN_BRACES.match(line, index))
        if depth < 0 or (depth == 0 and next_item):
            return index
    return len(line)


def _unclosed(text: str) -> str:
    """The innermost bracket that is still open, if there is one."""
    opened: list[str] = []
    for char in _QUOTED.sub("", text):
        if char in "{[":
            opened.append(char)
        elif char in "}]" and opened:
            opened.pop()
    return "".join(opened[-1:])


def _quoted(text: str) -> str:
    # The author's own outer quotes go: 'il n'a rien', or "il dit "oui" et part".
    if re.fullmatch(r"""'[^']*\w'\w.*'|"[^"]*\s".*\"""", text):
        text = text[1:-1]
    return '"' + text.replace("\\", "\\\\").replace('"', '\\"') + '"'
