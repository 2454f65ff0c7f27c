"""Checking a part of a file against its form, and reading wordings."""

import re
from collections.abc import Callable, Collection, Iterable, Mapping
from functools import cache
from typing import Any, Literal, TypeVar, get_origin

from pydantic import ValidationError

from civilibot.rules import limits, markup
from civilibot.rules.errors import Problems, RulesError, mistake, nearest_name
from civilibot.rules.forms.base import Form
from civilibot.rules.icons.library import IconUse
from civilibot.rules.read.keys import cut_text, first_key, no_value, stray_key, wrong_value
from civilibot.rules.types import Text
from civilibot.rules.yaml.quotes import needs_quotes
from civilibot.rules.yaml.tree import Entries, Items, Scalar, Tree, Unread, is_blank, scalar_at

F = TypeVar("F", bound=Form)
T = TypeVar("T")

TRUTHS = {
    **dict.fromkeys(("true", "yes", "oui", "vrai"), True),
    **dict.fromkeys(("false", "no", "non", "faux"), False),
}
LANGUAGE = re.compile(r"[a-z]{2,3}(-[A-Za-z0-9]{2,8})?")
_UNPRINTABLE = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\ufffe\uffff]")


class Reader:
    """Its methods raise a mistake that stops the part at hand, and note one that does not."""

    def __init__(self, problems: Problems, languages: tuple[str, ...]) -> None:
        self.problems, self.languages = problems, languages
        self.icon_uses: list[IconUse] = []

    def form(self, kind: type[F], tree: Tree) -> F:
        entries, own = as_entries(tree), keys_of(kind)
        guessed = self.mend_keys(entries, [*own, *(self.languages if kind.worded else ())])
        given: dict[str, Any] = {str(k): v for k, v in entries.items() if k in own}
        for key, value in given.items():
            if isinstance(value, Scalar):
                if is_blank(value):
                    raise no_value(key, value, entries)
                given[key] = _plain(value, own[key])
        try:
            return kind.model_validate(given)
        except ValidationError as error:
            found = {e["loc"][0]: e for e in error.errors() if e["loc"][0] not in guessed}
            errors = [wrong_value(detail, entries) for detail in found.values()]
            raise RulesError(*(e.problems[0] for e in errors)) from None

    def mend_keys(self, entries: Entries, keys: Collection[str]) -> list[str]:
        """Note each unknown key. One that is a slip is read as meant, and that key is returned."""
        guessed = []
        for key in [key for key in entries if key not in keys]:
            self.problems.add(stray_key(key, entries, keys))
            meant = nearest_name(key.rstrip(), keys)
            if meant and meant not in entries and not is_blank(entries[key]):
                entries[scalar_at(meant, key.place)] = entries.pop(key)
                guessed.append(meant)
        return guessed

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
            self.problems.add(mistake(message, first_key(entries), "translation"))
        return {lang: self._wording(tree) for lang, tree in given.items() if tree is not None}

    def text(self, tree: Tree | None) -> Text:
        """A text by language. A bare one, such as a proper name, serves for all of them."""
        if tree is None:
            return {}
        if not isinstance(tree, Entries):
            return dict.fromkeys(self.languages, self._wording(tree))
        self.mend_keys(tree, self.languages)
        return self.beside(tree, required=not tree)

    def texts(self, entries: Entries | None) -> dict[str, Text]:
        found = {}
        for name, tree in entries.items() if entries else ():
            if entries and (cut := cut_text(name, entries)):
                self.problems.add(cut)
            else:
                found[str(name)] = self.text(tree)
        return found

    def icon(self, name: Scalar | None) -> str | None:
        """The name of an icon, noted so that the loader looks it up."""
        if name is None:
            return None
        self.icon_uses.append(IconUse(str(name), name.place))
        return str(name)

    def _wording(self, tree: Tree) -> str:
        with self.problems.gathered():
            text = wording(tree)
            for icon in markup.ICON.finditer(text):
                self.icon_uses.append(IconUse(icon["name"], tree.place.narrowed_to(icon[0])))
            return text
        return ""


@cache
def keys_of(kind: type[Form]) -> Mapping[str, Any]:
    return {field.alias or name: field.annotation for name, field in kind.model_fields.items()}


def as_entries(tree: Tree) -> Entries:
    if isinstance(tree, Unread):
        raise RulesError
    if not isinstance(tree, Entries):
        raise mistake('expected "key: value" lines here, with a space after the colon', tree.place)
    return tree


def words(tree: Tree | None) -> tuple[Scalar, ...]:
    """One word, or a list of them."""
    items = tree if isinstance(tree, Items) else [] if tree is None else [tree]
    return tuple(word(item) for item in items)


def word(tree: Tree) -> Scalar:
    if isinstance(tree, Unread):
        raise RulesError
    if isinstance(tree, Scalar):
        return tree
    place = tree.place
    if len(tree) > 1 and not place.text[place.column - 1 :].startswith(("{", "[")):
        raise mistake("one text is expected here, not several lines of keys or items", place)
    cause = "braces or a colon" if isinstance(tree, Entries) else "brackets or a dash"
    message = f"a text is expected, and YAML reads {cause} as more"
    raise needs_quotes(message, place, place.column - 1)


def whole(text: Scalar, comment: str = r"\s#\S") -> Scalar:
    """Refuse a text from which YAML took a first word, or an end that looks like `comment`."""
    start = text.place.column - 1
    if text.anchor:
        raise needs_quotes(f'YAML drops "&{text.anchor}" from this text', text.place, start)
    if re.match(comment, text.comment):
        cause = 'YAML drops all that follows " #" (for a comment, type two spaces before "# ")'
        place = text.place.narrowed_to(text.comment.strip())
        on_its_line = text.comment in text.place.text and not text.place.more
        raise needs_quotes(cause, place if on_its_line else place._replace(more=("",)), start)
    return text


def wording(tree: Tree) -> Scalar:
    """A text for players, once it is sure that YAML took no word out of it."""
    text = whole(word(tree), r"\s#|\s+#\S")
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
    return scalar_at(re.sub(r"[ \t\n]+", " ", text).strip(" "), text.place)


def _plain(value: Scalar, annotation: Any) -> Any:
    if annotation is bool:
        return TRUTHS.get(value.lower(), value)
    return value.lower() if get_origin(annotation) is Literal else value
