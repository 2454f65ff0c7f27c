"""Checking a part of a file against its form, and reading its wordings in each language."""

import re
from collections.abc import Callable, Collection, Iterable, Mapping
from functools import cache
from typing import Any, Literal, TypeVar, get_origin

from pydantic import ValidationError

from civilibot.rules import markup
from civilibot.rules.errors import Problem, Problems, RulesError, mistake, nearest_name
from civilibot.rules.forms.base import Form
from civilibot.rules.icons.library import IconUse
from civilibot.rules.read.keys import (
    cut_text_error,
    no_value_error,
    stray_key_error,
    wrong_value_error,
)
from civilibot.rules.read.texts import TRUTH_WORDS, read_wording
from civilibot.rules.types import Text
from civilibot.rules.yaml.tree import Entries, Scalar, Tree, Unread, is_blank, scalar_at

F = TypeVar("F", bound=Form)
T = TypeVar("T")

LANGUAGE = re.compile(r"[a-z]{2,3}(-[A-Za-z0-9]{2,8})?")


class FormReader:
    """Reads trees as forms and as texts in the rule set's languages.

    A mistake that stops the part at hand is raised. Any other is noted in `problems`.
    """

    def __init__(self, problems: Problems, languages: tuple[str, ...]) -> None:
        self.problems = problems
        self.languages = languages
        self.icon_uses: list[IconUse] = []

    def read_form(self, form_class: type[F], tree: Tree) -> F:
        entries = as_entries(tree)
        form_keys = keys_of(form_class)
        allowed_keys = list(form_keys)
        if form_class.worded:
            allowed_keys += self.languages
        guessed_keys = self._mend_keys(entries, allowed_keys)

        fields: dict[str, Any] = {}
        for key, value in entries.items():
            if key not in form_keys:
                continue
            if is_blank(value):
                raise no_value_error(key, entries)
            fields[str(key)] = _prepare_value(value, form_keys[key])
        try:
            return form_class.model_validate(fields)
        except ValidationError as error:
            raise _explain_invalid_form(error, entries, guessed_keys) from None

    def _mend_keys(self, entries: Entries, allowed_keys: Collection[str]) -> list[str]:
        """Note each unknown key, and replace a slip by the key meant. Returns the keys guessed."""
        guessed_keys = []
        unknown_keys = [key for key in entries if key not in allowed_keys]
        for key in unknown_keys:
            self.problems.add(stray_key_error(key, entries, allowed_keys))
            meant = nearest_name(key.rstrip(), allowed_keys)
            if meant and meant not in entries and not is_blank(entries[key]):
                entries[scalar_at(meant, key.place)] = entries.pop(key)
                guessed_keys.append(meant)
        return guessed_keys

    def read_each(self, trees: Iterable[Tree] | None, read: Callable[[Tree], T]) -> tuple[T, ...]:
        """Read each tree, going on after one that is at fault."""
        results = []
        for tree in trees or ():
            with self.problems.gathered():
                results.append(read(tree))
        return tuple(results)

    def read_optional(self, tree: Tree | None, read: Callable[[Tree], T]) -> T | None:
        """Read a part that may be left out. None if it is absent, empty or at fault."""
        if tree:
            with self.problems.gathered():
                return read(tree)
        return None

    def read_language_keys(self, tree: Tree, required: bool = True) -> Text:
        """The wording that stands beside a step's logic, one key for each language.

        One that is not `required` may be left out, but then in every language.
        """
        entries = as_entries(tree)
        missing = [lang for lang in self.languages if lang not in entries]
        if missing and (required or len(missing) < len(self.languages)):
            keys = ", ".join(f'"{lang}:"' for lang in missing)
            message = f"the wording is missing for {keys}"
            self.problems.add(mistake(message, entries.first_key_place(), "translation"))

        text = {}
        for lang in self.languages:
            wording = entries.at(lang)
            if wording is not None:
                text[lang] = self._read_wording_or_blank(wording)
        return text

    def read_text(self, tree: Tree | None) -> Text:
        """A text by language. A bare one, such as a proper name, serves for all of them."""
        if tree is None:
            return {}
        if not isinstance(tree, Entries):
            return dict.fromkeys(self.languages, self._read_wording_or_blank(tree))
        self._mend_keys(tree, self.languages)
        return self.read_language_keys(tree, required=not tree)

    def read_named_texts(self, entries: Entries | None) -> dict[str, Text]:
        if entries is None:
            return {}
        texts = {}
        for name, tree in entries.items():
            error = cut_text_error(name, entries)
            if error:
                self.problems.add(error)
            else:
                texts[str(name)] = self.read_text(tree)
        return texts

    def read_icon(self, name: Scalar | None) -> str | None:
        """The name of an icon, noted so that the loader looks it up."""
        if name is None:
            return None
        self.icon_uses.append(IconUse(str(name), name.place))
        return str(name)

    def _read_wording_or_blank(self, tree: Tree) -> str:
        with self.problems.gathered():
            text = read_wording(tree)
            for icon in markup.ICON.finditer(text):
                self.icon_uses.append(IconUse(icon["name"], tree.place.narrowed_to(icon[0])))
            return text
        return ""


@cache
def keys_of(form_class: type[Form]) -> Mapping[str, Any]:
    """The keys of a form as an author types them, each with its type."""
    fields = form_class.model_fields
    return {field.alias or name: field.annotation for name, field in fields.items()}


def as_entries(tree: Tree) -> Entries:
    """The tree, which must be made of keys and values."""
    if isinstance(tree, Unread):
        raise RulesError  # with no problem in it: the mistake is already noted
    if not isinstance(tree, Entries):
        raise mistake('expected "key: value" lines here, with a space after the colon', tree.place)
    return tree


def _prepare_value(value: Tree, annotation: Any) -> Any:
    """A value as pydantic expects it: "oui" as True, and a keyword in lower case."""
    if not isinstance(value, Scalar):
        return value
    if annotation is bool:
        return TRUTH_WORDS.get(value.lower(), value)
    if get_origin(annotation) is Literal:
        return value.lower()
    return value


def _explain_invalid_form(
    error: ValidationError, entries: Entries, guessed_keys: Collection[str]
) -> RulesError:
    """One problem for each key at fault, less those that were only guessed."""
    complaints = {complaint["loc"][0]: complaint for complaint in error.errors()}
    problems: list[Problem] = []
    for key, complaint in complaints.items():
        if key not in guessed_keys:
            problems += wrong_value_error(complaint, entries).problems
    return RulesError(*problems)
