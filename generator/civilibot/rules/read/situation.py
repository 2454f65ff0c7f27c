"""The facts of one situation, from a file or from a program, checked against their types."""

import re
import unicodedata
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from civilibot.rules import limits
from civilibot.rules.errors import Place, Problems, RulesError, mistake, nearest_name, unknown_name
from civilibot.rules.read.keys import cut_text
from civilibot.rules.read.reader import TRUTHS, whole
from civilibot.rules.types import (
    Boolean,
    Broken,
    FactRecord,
    Facts,
    Field,
    ListOf,
    Number,
    OneOf,
    Record,
    Type,
    describe_type,
)
from civilibot.rules.yaml.tree import Entries, Scalar, is_blank, read_tree

_UNPRINTABLE = re.compile("[\x00-\x1f\x7f-\x9f\ud800-\udfff]")


def read_facts_file(path: Path, declared: Mapping[str, Field]) -> Facts:
    return read_facts(read_tree(path), declared)


def read_facts(given: Any, declared: Mapping[str, Field]) -> Facts:
    """A checked copy. Texts from a file are read as their type says; Python values must have it."""
    return _record({} if given is None else given, Record(declared), "", None)


def read_value(given: Any, kind: Type, path: str, outer: Place | None) -> Any:
    place = getattr(given, "place", outer)
    if isinstance(given, Scalar) and is_blank(given):
        hint = "; for an empty list, type []" if isinstance(kind, ListOf) else ""
        raise mistake(f"{path} has no value{hint}", place, "fact")
    match kind:
        case Record():
            return _record(given, kind, path, place)
        case ListOf():
            return _list(given, kind, path, place)
        case Number():
            return _number(given, kind, path, place)
        case Boolean():
            truth = TRUTHS.get(given.strip().lower()) if isinstance(given, Scalar) else given
            if not isinstance(truth, bool):
                raise _mistyped(given, kind, path, place)
            return truth
        case Broken():
            return given
    return _name(given, kind, path, place)


def _record(given: Any, kind: Record, path: str, place: Place | None) -> FactRecord:
    if not isinstance(given, Mapping):
        wanted = describe_type(kind) if path else '"name: value" pairs'
        message = f"{path or 'the facts'} should be {wanted}, not {_shown(given)}"
        raise mistake(message, getattr(given, "place", place), "fact")
    record, problems = FactRecord(), Problems()
    record.path = path
    for key, value in given.items():
        name, at = str(key), getattr(key, "place", place)
        name = (_label(name, kind.keys) or name) if kind.keys else name
        inner = f"{path}.{name}" if path else name
        try:
            if name not in kind.fields:
                cut = isinstance(given, Entries) and cut_text(key, given)
                raise cut or _unknown_fact(name, path, kind, at)
            if name in record:
                raise mistake(f"{inner} is given twice", at, "fact")
            record[name] = read_value(value, kind.fields[name].type, inner, at)
        except RulesError as error:
            problems.add(error)
    problems.raise_any()
    return record


def _unknown_fact(name: str, path: str, kind: Record, place: Place | None) -> RulesError:
    error = unknown_name("fact", name, kind.fields, place)
    message = error.problems[0].message
    return mistake(message.replace('"', f'"{path}.', 1), place, "unknown-name") if path else error


def _list(given: Any, kind: ListOf, path: str, place: Place | None) -> list[Any]:
    if not isinstance(given, list | tuple):
        raise _mistyped(given, kind, path, place)
    if len(given) < kind.low or (kind.high is not None and len(given) > kind.high):
        bounds = _bounds(kind.low or None, kind.high)
        raise mistake(f"{path} has {len(given)} items, and should have {bounds}", place, "fact")
    problems, items, seen = Problems(), [], set()
    for number, entry in enumerate(given, 1):
        with problems.gathered():
            named = entry.get("id") if isinstance(entry, Mapping) else None
            label = named[: limits.NAME_LENGTH] if named and isinstance(named, str) else number
            item = read_value(entry, kind.item, f"{path}[{label}]", place)
            if isinstance(item, FactRecord) and "id" in item:
                if item["id"] in seen:
                    message = f'two items of {path} have the id "{item["id"]}"'
                    raise mistake(message, getattr(entry, "place", place), "fact")
                seen.add(item["id"])
            items.append(item)
    problems.raise_any()
    return items


def _number(given: Any, kind: Number, path: str, place: Place | None) -> int:
    number = given
    if isinstance(given, Scalar):
        digits = re.fullmatch(r"([-+]?[0-9]{1,10})(\.0)?", given.strip().replace("−", "-"))
        number = int(digits[1]) if digits else None
    if not isinstance(number, int) or isinstance(number, bool):
        raise _mistyped(given, kind, path, place)
    low = -limits.NUMBER if kind.low is None else kind.low
    high = limits.NUMBER if kind.high is None else kind.high
    if not low <= number <= high:
        bounds = _bounds(low, high) if abs(number) > limits.NUMBER else _bounds(kind.low, kind.high)
        raise mistake(f"{path} should be {bounds}", place, "fact")
    return number


def _name(given: Any, kind: Type, path: str, place: Place | None) -> str:
    numbered = type(given) is int and abs(given) <= limits.NUMBER
    if not numbered and not (isinstance(given, str) and given.strip()):
        raise _mistyped(given, kind, path, place)
    if isinstance(given, Scalar) and given.comment:
        whole(given, r"\s#\d")
    name = unicodedata.normalize("NFC", str(given).strip())
    if len(name) > limits.NAME_LENGTH or _UNPRINTABLE.search(name):
        message = f"{path} should be a name on one line, of {limits.NAME_LENGTH} characters at most"
        raise mistake(message, place, "fact")
    if not isinstance(kind, OneOf):
        return name
    label = _label(name, kind)
    if label is None and not kind.open:
        near = nearest_name(name, kind.labels)
        raise _mistyped(given, kind, path, place, f'; did you mean "{near}"?' if near else "")
    return label or name


def _label(name: str, kind: OneOf) -> str | None:
    if name in kind.labels:
        return name
    return next((label for label in kind.labels if label.casefold() == name.casefold()), None)


def _bounds(low: int | None, high: int | None) -> str:
    if low is None or high is None:
        return f"at least {low}" if high is None else f"at most {high}"
    return str(low) if low == high else f"from {low} to {high}"


def _mistyped(given: Any, kind: Type, path: str, place: Place | None, hint: str = "") -> RulesError:
    return mistake(
        f"{path} should be {describe_type(kind)}, not {_shown(given)}{hint}", place, "fact"
    )


def _shown(given: Any) -> str:
    if isinstance(given, Mapping | list | tuple):
        return "a record" if isinstance(given, Mapping) else "a list"
    if isinstance(given, int) and abs(given) > limits.NUMBER:
        return "a huge number"
    return f'"{given[:60]}"' if isinstance(given, str) else repr(given)[:60]
