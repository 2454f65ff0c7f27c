"""Ways in which ordinary writing trips YAML, and what to type instead."""

import re
from pathlib import Path

import yaml

from civilibot.rules.errors import Place, RulesError, mistake
from civilibot.rules.files import place_at

_ODD_SPACE = re.compile(
    r"^ *(?:- +)?(?:-|[\w-]+:|[\w-]+(?=.:))?([\xa0\u2000-\u200b\u202f\u3000])", re.MULTILINE
)
_TAB = re.compile(r"^[ -]*(\t)", re.MULTILINE)
_CONTROL = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x84\x86-\x9f\ufffe\uffff]")
_KEY_AND_TEXT = re.compile(r"\s*(?:- +)?([\w-]+) *: +(\S.*)")
_WORDS_AFTER_BRACKETS = re.compile(r"[\[{][^:]*[\]}]\s*[^\s#,\]}]")


def check_spaces(path: Path, text: str) -> None:
    """Refuse invisible characters that YAML would misread."""
    for odd in _ODD_SPACE.finditer(text):
        before = odd[0].strip(" -")[:-1]
        # French sets one before a colon, so the next line of a long text may start "mot :".
        if not before or before.endswith(":") or len(before) == 2:
            message = "this is a no-break space; YAML needs a plain space here"
            raise mistake(message, place_at(path, text, odd.start(1)))
    if control := _CONTROL.search(text):
        message = f"an invisible control character (U+{ord(control[0]):04X}) is here; delete it"
        raise mistake(message, place_at(path, text, control.start()))


def needs_quotes(cause: str, place: Place) -> RulesError:
    """An error that shows the line as it should be typed."""
    hint = "put the whole text in double quotes"
    if found := _KEY_AND_TEXT.fullmatch(place.text.rstrip()):
        quoted = found[2].replace("\\", "\\\\").replace('"', '\\"')
        hint += "" if found[2].startswith("{") and ":" in found[2] else f': {found[1]}: "{quoted}"'
    return mistake(f"{cause}; {hint}", place, "yaml")


def explain(error: yaml.YAMLError, path: Path, text: str) -> RulesError:
    """The parser's complaint, in an author's terms."""
    problem = str(getattr(error, "problem", None) or error)
    marks = [getattr(error, name, None) for name in ("problem_mark", "context_mark")]
    lines = text.split("\n")
    places = [
        Place(str(path), mark.line + 1, mark.column + 1, 1, lines[mark.line])
        for mark in marks
        if mark and mark.line < len(lines)
    ]
    for place in places:
        if tab := _TAB.match(place.text):
            message = "this line is indented with a tab; YAML needs spaces"
            return mistake(message, place._replace(column=tab.end(), width=1), "yaml")
    if "escape" in problem or "hexdecimal" in problem:
        return mistake("between double quotes, type a backslash twice: \\\\", places[0], "yaml")
    for place in places:
        if cause := _cause(place.text, problem):
            return needs_quotes(cause, place)
    context = getattr(error, "context", None) or ""
    opened = f" ({context} that starts on line {places[1].line})" if len(places) > 1 else ""
    message = f"this is not valid YAML: {problem}{opened}; check the indentation and the quotes"
    return mistake(message, places[0] if places else Place(str(path)), "yaml")


def _cause(line: str, problem: str) -> str | None:
    found = _KEY_AND_TEXT.fullmatch(line.rstrip())
    text = found[2] if found else line.lstrip(" -")
    if text.startswith(tuple("*&@`%")) or re.match(r"[>|?-] ?\w", text):
        return f'YAML gives a meaning to a text that starts with "{text[0]}"'
    if _WORDS_AFTER_BRACKETS.match(text):
        return f'YAML reads a text that starts with "{text[0]}" as a list of its own'
    if re.match(r"""("[^"]*"|'[^']*')\s*[^\s#:,]""", text):
        return "YAML ends this text at its closing quote"
    if "mapping values" in problem and found and re.search(":( |$)", text):
        return 'YAML reads ": " inside this text as the start of a value'
    return None
