"""Messages for a key that is unknown, missing or of the wrong shape."""

import re
from collections.abc import Collection, Mapping
from typing import Any

from civilibot.rules.errors import Place, RulesError, mistake, nearest_name, unknown_name
from civilibot.rules.yaml.quotes import needs_quotes
from civilibot.rules.yaml.tree import Entries, Scalar

_SHAPES = {
    "Scalar": "a text",
    "Items": 'a list, each item after "- "',
    "Entries": '"key: value" pairs, such as {wool: Wool}',
}


def stray_key(key: Scalar, entries: Entries, keys: Collection[str], lacks: str = "") -> RulesError:
    """The error for a key that has no business here. It is often the end of a text."""
    if cut := cut_text(key, entries):
        return cut
    if key != key.rstrip() and key.rstrip() in keys:
        place = key.place._replace(column=key.place.column + len(key) - 1, width=1)
        return mistake("this is a no-break space; delete it", place, "yaml")
    if is_prose(key):
        cause = 'YAML reads the ":" in this text as the end of a key'
        return needs_quotes(cause, key.place, key.place.column - 1, lacks)
    if re.fullmatch("[a-z]{2}", key) and not nearest_name(key, keys):
        message = f'unknown key "{key}"; if it is a language, add it to `languages` in the settings'
        return mistake(message, key.place, "unknown-name")
    return unknown_name("key", key, keys, key.place)


def is_prose(key: Scalar) -> bool:
    spaced = key.place.text[key.place.column - 1 + len(key) :].startswith(" :")
    return " " in key or not key.isascii() or (spaced and key.istitle())


def cut_text(key: Scalar, entries: Entries) -> RulesError | None:
    """The error for a key between braces that has no value, being a piece of some text."""
    if not entries.in_braces or entries[key] != "":
        return None
    if re.match(r"\s*:", key.place.text[key.place.column - 1 + key.place.width :]):
        return None
    earlier = [value.place for value in entries.values() if value and value.place < key.place]
    if not earlier:
        cause = 'YAML reads a text that starts with "{" as keys and values'
        return needs_quotes(cause, entries.place, entries.place.column - 1)
    return needs_quotes("inside { }, YAML cuts a text at a comma", earlier[-1])


def wrong_value(detail: Mapping[str, Any], entries: Entries) -> RulesError:
    """One of pydantic's complaints, in an author's terms."""
    key = str(detail["loc"][0])
    value = entries.at(key)
    if value is None:
        return mistake(f'"{key}" is missing here', first_key(entries))
    if detail["type"] != "is_instance_of":
        cause = detail["msg"].removeprefix("Input ").partition(", unable")[0]
        return mistake(f'"{key}" {cause}', value.place)
    shape = detail["ctx"]["class"]
    if shape == "Scalar" and value.place.line == entries.key_place(key).line:
        cause = f'"{key}" takes a text, and YAML reads brackets'
        return needs_quotes(cause, value.place, value.place.column - 1)
    return mistake(f'"{key}" takes {_SHAPES[shape]}', entries.key_place(key))


def no_value(key: str, value: Scalar, entries: Entries) -> RulesError:
    if re.match(r"\s+#\S", value.comment):
        place = value.place.narrowed_to(value.comment.strip())
        return needs_quotes('YAML drops all that follows " #"', place, place.column - 1)
    return mistake(
        f'"{key}" has no value; what it holds goes after it, or indented under it',
        entries.key_place(key),
    )


def first_key(entries: Entries) -> Place:
    return next(iter(entries), entries).place
