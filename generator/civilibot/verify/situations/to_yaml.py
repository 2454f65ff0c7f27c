"""Facts as YAML, to paste into a scenario or a facts file."""

from collections.abc import Mapping
from typing import Any

import yaml

from civilibot.rules.types import Facts


def as_yaml(facts: Facts) -> list[str]:
    """The lines of a facts file: one for each fact, or for each record of a list."""
    lines = []
    for name, value in facts.items():
        if isinstance(value, list) and value and isinstance(value[0], Mapping):
            lines += [f"{name}:", *(f"  - {inline(item)}" for item in value)]
        else:
            lines.append(f"{name}: {inline(value)}")
    return lines


def as_scenario(name: str, procedure: str, rulings: Mapping[str, str], facts: Facts) -> list[str]:
    """The lines of a scenario. It does not load until its author has filled in `expect`."""
    return [
        f"- name: {inline(name)}",
        f"  procedure: {procedure}",
        *([f"  rulings: {inline(rulings)}"] if rulings else []),
        "  given:" if facts else "  given: {}",
        *(f"    {line}" for line in as_yaml(facts)),
        "  expect:  # fill in from the written rules",
    ]


def inline(value: Any) -> str:
    """A value as YAML on one line."""
    listed = yaml.safe_dump(
        [plain(value)], default_flow_style=True, allow_unicode=True, sort_keys=False, width=10**9
    )
    return listed.strip()[1:-1]


def plain(value: Any) -> Any:
    """A copy made of built-in types, which is all that PyYAML will write."""
    if isinstance(value, Mapping):
        return {str(name): plain(inner) for name, inner in value.items()}
    if isinstance(value, list | tuple):
        return [plain(item) for item in value]
    return str(value) if isinstance(value, str) else value
