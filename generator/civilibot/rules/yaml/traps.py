"""Ways in which ordinary writing trips YAML, and what to type instead."""

import re
from pathlib import Path

import yaml

from civilibot.rules import limits
from civilibot.rules.errors import Place, Problems, RulesError, mistake
from civilibot.rules.files import place_at
from civilibot.rules.yaml.quotes import needs_quotes, text_start

_ODD = "\xa0\u2000-\u200b\u202f\u3000"
_ANY_ODD = re.compile(f"[{_ODD}]")
# French sets a no-break space before a colon, so the next line of a long text may start "mot :".
# Only a word of two letters is taken for a key.
_LEAD = re.compile(rf"(?m)^[ {_ODD}]*(?:-[ {_ODD}]+)?(?:(?:[a-z]{{2}}[{_ODD}]|[\w-]+):[ {_ODD}]*)?")
_TAB = re.compile(r"[ -]*\t")
_CONTROL = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x9f\u2028\u2029\ufffe\uffff]")
_GLUED = re.compile(r"\s*(?:- +)?[a-z_]+:(?=[^\s/])")
_LOST_BRACE = re.compile(r" #.*\}\s*$")
_KEYED = re.compile(r"\s*(?:- +)*(?=[\w-]+ ?:)")


def with_plain_spaces(path: Path, text: str, problems: Problems) -> str:
    """The text as it was meant, once the invisible characters that YAML misreads are noted."""
    if control := _CONTROL.search(text):
        message = f"an invisible control character (U+{ord(control[0]):04X}) is here; delete it"
        raise mistake(message, place_at(path, text, control.start()))
    if not _ANY_ODD.search(text):
        return text
    odd = [found for lead in _LEAD.finditer(text) if (found := _ANY_ODD.search(text, *lead.span()))]
    if odd:
        others = f", and on {len(odd) - 1} more lines of this file" if odd[1:] else ""
        message = f"this is a no-break space; YAML needs a plain space here{others}"
        problems.add(mistake(message, place_at(path, text, odd[0].start()), "yaml"))
    return _LEAD.sub(lambda lead: _ANY_ODD.sub(" ", lead[0]), text)


def explain(error: yaml.YAMLError, path: Path, text: str) -> RulesError:
    """The parser's complaint, in an author's terms."""
    problem = str(getattr(error, "problem", None) or error)
    context = getattr(error, "context", None) or ""
    marks = [getattr(error, name, None) for name in ("problem_mark", "context_mark")]
    lines = text.split("\n")
    places = [_place(path, lines, mark) for mark in marks if mark and mark.line < len(lines)]
    for place in places:
        if tab := _TAB.match(place.text):
            message = "this line is indented with a tab; YAML needs spaces"
            return mistake(message, place._replace(column=tab.end()), "yaml")
    if places and places[0].text.startswith("```"):
        return mistake("these backticks came with a copied example; delete the line", places[0])
    if "nesting" in problem:
        return mistake(f"nested deeper than the limit of {limits.NESTING}", places[0], "limit")
    if "escape" in problem or "hexdecimal" in problem:
        return mistake("between double quotes, type a backslash twice: \\\\", places[0], "yaml")
    if places and (cause := _cause(places[0], problem, context)):
        return needs_quotes(cause, places[0])
    if "flow" in context and places and (lost := _LOST_BRACE.search(places[-1].text)):
        place = places[-1]._replace(column=lost.start() + 2, more=())
        return needs_quotes('YAML drops all that follows " #"', place)
    if places and (glued := _glued(lines, places)):
        return mistake("type a space after this colon", glued, "yaml")
    hint = "check the indentation and the quotes"
    if "mapping values" in problem:
        hint = 'either this line is indented too far, or its text holds ": " and needs quotes'
    if "flow" in context and "expected ','" in problem:
        hint = "a comma or a closing bracket is missing before this"
    opened = f" ({context} that starts on line {places[1].line})" if len(places) > 1 else ""
    message = f"this is not valid YAML: {problem}{opened}; {hint}"
    return mistake(message, places[0] if places else Place(str(path)), "yaml")


def _place(path: Path, lines: list[str], mark: yaml.Mark) -> Place:
    """With the next line, if that one goes on with the same text."""
    line, following = lines[mark.line], "".join(lines[mark.line + 1 : mark.line + 2])
    keyed = _KEYED.match(line)
    goes_on = keyed and following.strip() and not following[: keyed.end() + 1].strip()
    return Place(str(path), mark.line + 1, mark.column + 1, 1, line, (following,) * bool(goes_on))


def _cause(place: Place, problem: str, context: str) -> str | None:
    start = text_start(place.text, place.column)
    text, before = place.text[start:], place.text[:start]
    if place.column <= start or ("flow" in context and "{" not in place.text[: place.column]):
        return None
    if text.startswith(tuple("*&@`%")) or re.match(r"[>|?-] ?[\w=]", text):
        return f'YAML gives a meaning to a text that starts with "{text[0]}"'
    if re.match(r"""("[^"]*"|'[^']*')\s*[^\s#:,}]""", text):
        return "YAML ends this text at its closing quote"
    sign = place.text[place.column - 1 : place.column]
    if "{" in before and sign and sign in ":?{[" and place.text.rstrip().endswith("}"):
        return f'inside {{ }}, YAML gives a meaning to "{sign}"'
    if re.match(r"[\[{][^:]*[\]}]\s*[^\s#\]}]", text):
        return f'YAML reads a text that starts with "{text[0]}" as a list of its own'
    if "mapping values" in problem and ":" in before and re.search(":( |$)", text):
        return 'YAML reads ": " inside this text as the start of a value'
    return None


def _glued(lines: list[str], places: list[Place]) -> Place | None:
    """A key typed as "en:text". The parser may stumble only on the line after it."""
    for number in (*(place.line for place in places), places[0].line - 1):
        if number and (key := _GLUED.match(lines[number - 1])):
            return Place(places[0].file, number, key.end(), 1, lines[number - 1])
    return None
