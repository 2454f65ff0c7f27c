"""The errors for a key that is unknown, missing or of the wrong shape."""

import re
from collections.abc import Collection, Mapping
from typing import Any

from civilibot.rules.errors import RulesError, mistake, nearest_name, unknown_name
from civilibot.rules.yaml.quotes import needs_quotes
from civilibot.rules.yaml.tree import Entries, Items, Scalar

_SHAPES = {
    Scalar.__name__: "a text",
    Items.__name__: 'a list, each item after "- "',
    Entries.__name__: '"key: value" pairs, such as {wool: Wool}',
}


def stray_key_error(
    key: Scalar, entries: Entries, allowed_keys: Collection[str], missing_key: str = ""
) -> RulesError:
    """The error for a key that does not belong here. It is often the end of a text.

    If the whole line is a text, the mended line puts `missing_key` before it.
    """
    error = cut_text_error(key, entries)
    if error:
        return error
    if key != key.rstrip() and key.rstrip() in allowed_keys:
        place = key.place._replace(column=key.place.column + len(key) - 1, width=1)
        return mistake("this is a no-break space; delete it", place, "yaml")
    if is_prose(key):
        cause = 'YAML reads the ":" in this text as the end of a key'
        return needs_quotes(cause, key.place, key.place.column - 1, missing_key)
    # "fi" may be a slip for "if", but "en" is hardly one for "open".
    short_keys = [allowed for allowed in allowed_keys if len(allowed) < 4]
    if re.fullmatch("[a-z]{2}", key) and not nearest_name(key, short_keys):
        message = f'unknown key "{key}"; if it is a language, add it to `languages` in the settings'
        return mistake(message, key.place, "unknown-name")
    return unknown_name("key", key, allowed_keys, key.place)


def is_prose(key: Scalar) -> bool:
    """Whether a key looks like the start of a sentence that holds a colon."""
    if " " in key or not key.isascii():
        return True
    has_french_colon = key.place.rest_of_line[len(key) :].startswith(" :")
    return has_french_colon and key.istitle()


def cut_text_error(key: Scalar, entries: Entries) -> RulesError | None:
    """The error for a key between braces that has no value, being a piece of some text."""
    if not entries.in_braces or entries[key] != "":
        return None
    has_colon = re.match(r"\s*:", key.place.rest_of_line[key.place.width :])
    if has_colon:
        return None
    earlier = [value.place for value in entries.values() if value and value.place < key.place]
    if not earlier:
        cause = 'YAML reads a text that starts with "{" as keys and values'
        return needs_quotes(cause, entries.place, entries.place.column - 1)
    return needs_quotes("inside { }, YAML cuts a text at a comma", earlier[-1])


def wrong_value_error(complaint: Mapping[str, Any], entries: Entries) -> RulesError:
    """One of pydantic's complaints, in an author's terms."""
    key = str(complaint["loc"][0])
    value = entries.at(key)
    if value is None:
        return mistake(f'"{key}" is missing here', entries.first_key_place())
    if complaint["type"] != "is_instance_of":
        # As in "Input should be a valid integer, unable to parse string as an integer".
        cause = complaint["msg"].removeprefix("Input ").partition(", unable")[0]
        return mistake(f'"{key}" {cause}', value.place)
    wanted_class = complaint["ctx"]["class"]
    if wanted_class == Scalar.__name__ and value.place.line == entries.key_place(key).line:
        cause = f'"{key}" takes a text, and YAML reads brackets'
        return needs_quotes(cause, value.place, value.place.column - 1)
    return mistake(f'"{key}" takes {_SHAPES[wanted_class]}', entries.key_place(key))


def no_value_error(key: Scalar, entries: Entries) -> RulesError:
    """The error for a key that is followed by nothing, or by what YAML takes for a comment."""
    value = entries[key]
    if isinstance(value, Scalar) and re.match(r"\s+#\S", value.comment):
        place = value.place.narrowed_to(value.comment.strip())
        return needs_quotes('YAML drops all that follows " #"', place, place.column - 1)
    message = f'"{key}" has no value; what it holds goes after it, or indented under it'
    return mistake(message, key.place)
