"""Checking a part of a file against its form, and reading wordings."""

import re
from collections.abc import Callable, Iterable, Mapping
from functools import cache
from typing import Any, TypeVar

from pydantic import ValidationError

from civilibot.rules import limits, markup, traps
from civilibot.rules.errors import Place, Problems, RulesError, mistake, nearest, unknown
from civilibot.rules.forms.base import Form
from civilibot.rules.tree import Entries, Items, Scalar, Tree, is_blank
from civilibot.rules.types import Text

F = TypeVar("F", bound=Form)
T = TypeVar("T")

TRUTHS = {
    **dict.fromkeys(("true", "yes", "oui", "vrai"), True),
    **dict.fromkeys(("false", "no", "non", "faux"), False),
}
LANGUAGE = re.compile(r"[a-z]{2,3}(-[A-Za-z0-9]{2,8})?")
_SHAPES = {"Scalar": "a text", "Items": 'a list, each item after "- "', "Entries": '"key: value"'}
_UNPRINTABLE = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\ufffe\uffff]")


class Reader:
    """Its methods raise a mistake that stops the part at hand, and note one that does not."""

    def __init__(self, problems: Problems, languages: tuple[str, ...]) -> None:
        self.problems, self.languages = problems, languages

    def form(self, kind: type[F], tree: Tree) -> F:
        entries = as_entries(tree)
        keys = [*keys_of(kind), *(self.languages if kind.worded else ())]
        meant = self._refuse_others(entries, keys)
        given: dict[str, Any] = {str(k): v for k, v in entries.items() if k in keys_of(kind)}
        for key, value in given.items():
            if is_blank(value):
                raise mistake(f'"{key}" has no value', entries.key_place(key))
            if isinstance(value, Scalar):
                given[key] = _plain(value, keys_of(kind)[key])
        try:
            return kind.model_validate(given)
        except ValidationError as error:
            found = {e["loc"][0]: e for e in error.errors() if e["loc"][0] not in meant}
            errors = [_explain(detail, entries) for detail in found.values()]
            raise RulesError(*(e.problems[0] for e in errors)) from None

    def each(self, items: Iterable[Tree] | None, read: Callable[[Tree], T]) -> tuple[T, ...]:
        """Read each item, going on after one that is at fault."""
        found = []
        for item in items or ():
            with self.problems.gathered():
                found.append(read(item))
        return tuple(found)

    def beside(self, tree: Tree, required: bool = True) -> Text:
        """The wording that stands beside a step's logic, one key for each language."""
        entries = as_entries(tree)
        given = {lang: entries.at(lang) for lang in self.languages}
        missing = [lang for lang, wording in given.items() if wording is None]
        if missing and (required or len(missing) < len(given)):
            keys = ", ".join(f'"{lang}:"' for lang in missing)
            message = f"the wording is missing for {keys}"
            self.problems.add(mistake(message, _first_key(entries), "translation"))
        return {lang: self._wording(tree) for lang, tree in given.items() if tree is not None}

    def text(self, tree: Tree | None) -> Text:
        """A text by language. A bare one, such as a proper name, serves for all of them."""
        if tree is None:
            return {}
        if not isinstance(tree, Entries):
            return dict.fromkeys(self.languages, self._wording(tree))
        self._refuse_others(tree, self.languages)
        return self.beside(tree)

    def texts(self, entries: Entries | None) -> dict[str, Text]:
        return {str(name): self.text(tree) for name, tree in (entries or {}).items()}

    def _wording(self, tree: Tree) -> str:
        with self.problems.gathered():
            return wording(tree)
        return ""

    def _refuse_others(self, entries: Entries, keys: Iterable[str]) -> set[str | None]:
        """Note each unknown key, and return the keys that were probably meant."""
        others = [key for key in entries if key not in keys]
        for key in others:
            self.problems.add(stray_key(key, entries, keys))
        return {nearest(key, keys) for key in others}


@cache
def keys_of(kind: type[Form]) -> Mapping[str, Any]:
    return {field.alias or name: field.annotation for name, field in kind.model_fields.items()}


def as_entries(tree: Tree) -> Entries:
    if not isinstance(tree, Entries):
        raise mistake('expected "key: value" lines here, with a space after the colon', tree.place)
    return tree


def words(tree: Tree | None) -> tuple[Scalar, ...]:
    """One word, or a list of them."""
    items = tree if isinstance(tree, Items) else [] if tree is None else [tree]
    return tuple(word(item) for item in items)


def word(tree: Tree) -> Scalar:
    if isinstance(tree, Scalar):
        return tree
    cause = "braces or a colon" if isinstance(tree, Entries) else "brackets or a dash"
    raise traps.needs_quotes(f"a text is expected, and YAML reads {cause} as more", tree.place)


def wording(tree: Tree) -> Scalar:
    """A text for players, once it is sure that YAML took no word out of it."""
    text = word(tree)
    if text.anchor:
        raise traps.needs_quotes(f'YAML drops "&{text.anchor}" from this text', text.place)
    if text.comment and not re.match(r"\s\s+#(\s|$)", text.comment):
        cause = 'YAML drops all that follows " #" (for a comment, type two spaces before "# ")'
        raise traps.needs_quotes(cause, text.place.narrowed_to(text.comment.strip()))
    if not text.strip():
        raise mistake("this text is empty", text.place)
    if len(text) > limits.WORDING_LENGTH:
        message = f"a text is limited to {limits.WORDING_LENGTH:,} characters"
        raise mistake(message, text.place, "limit")
    escaped = not text.plain and text.place.text[text.place.column - 1 :].startswith('"')
    if _UNPRINTABLE.search(text) or (escaped and re.search("[\t\n]", text)):
        raise mistake("between double quotes, type a backslash twice: \\\\", text.place)
    if text.count(markup.BOLD) % 2:
        raise mistake("a ** opens bold type and none closes it", text.place.narrowed_to("**"))
    tidy = Scalar(re.sub(r"[ \t\n]+", " ", text).strip(" "))
    tidy.place = text.place
    return tidy


def stray_key(key: Scalar, entries: Entries, keys: Iterable[str]) -> RulesError:
    """The error for a key that has no business here. It is often the end of a text."""
    if entries.in_braces and entries[key] == "":
        cause = "inside { }, YAML cuts a text at a comma"
        if len(entries) == 1:
            cause = 'YAML reads a text that starts with "{" as keys and values'
        return traps.needs_quotes(cause, key.place)
    if " " in key.strip() or not key.isascii() or key.endswith("\xa0"):
        cause = 'YAML reads the ":" in this text as the end of a key'
        return traps.needs_quotes(cause, key.place)
    if LANGUAGE.fullmatch(key) and len(key) == 2 and not nearest(key, keys):
        message = f'unknown key "{key}"; if it is a language, add it to `languages` in the settings'
        return mistake(message, key.place, "unknown-name")
    return unknown("key", key, keys, key.place)


def _plain(value: Scalar, annotation: Any) -> Any:
    if annotation is bool:
        return TRUTHS.get(value.lower(), value)
    return value.lower() if "Literal" in str(annotation) else value


def _explain(detail: Mapping[str, Any], entries: Entries) -> RulesError:
    key = str(detail["loc"][0])
    value = entries.at(key)
    if value is None:
        return mistake(f'"{key}" is missing here', _first_key(entries))
    if detail["type"] != "is_instance_of":
        cause = detail["msg"].removeprefix("Input ").partition(", unable")[0]
        return mistake(f'"{key}" {cause}', value.place)
    shape = detail["ctx"]["class"]
    if shape == "Scalar" and value.place.line == entries.key_place(key).line:
        return traps.needs_quotes(f'"{key}" takes a text, and YAML reads brackets', value.place)
    return mistake(f'"{key}" takes {_SHAPES[shape]}', entries.key_place(key))


def _first_key(entries: Entries) -> Place:
    return next(iter(entries), entries).place
