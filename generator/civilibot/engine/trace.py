"""What a run did, one entry at a time."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, Literal, TypeAlias

from civilibot.rules.model import AnyNode

EntryKind: TypeAlias = Literal[
    "entered",  # a Procedure starts
    "asked",  # a Clause of a question or a row; `value` is the answer
    "answered",  # a Question, or a Row with a condition; `value` is the answer as a whole
    "read",  # a Table with a subject or a die; `value` is what was read or rolled
    "took",  # a Table; `value` is the Row taken, or None for its `else`
    "offered",  # a Choice; `value` holds its candidates
    "narrowed",  # a requirement or a Priority; `value` holds those kept, `removed` the others
    "chose",  # a Choice; `value` is the candidate, or None; `removed` lost the last tie
    "looped",  # a Loop; `value` is whether it makes one more pass
    "did",  # an Action, whose event is `value`; also a Call, an Update or a Note
]


@dataclass(slots=True)
class TraceEntry:
    """`depth` counts the calls under way. `names` are the things that steps have named."""

    kind: EntryKind
    node: AnyNode
    depth: int
    names: Mapping[str, Any]
    value: Any = None
    removed: tuple[Any, ...] = ()


Trace: TypeAlias = tuple[TraceEntry, ...]
