"""Short digests of plain data, for telling whether two things are the same."""

import hashlib
import json
from collections.abc import Sequence
from typing import TypeAlias

PlainData: TypeAlias = "str | int | bool | Sequence[PlainData] | None"


def make_digest(data: PlainData) -> str:
    """A digest of the data's JSON. It is compared within one run, and never stored."""
    return hashlib.sha256(json.dumps(data).encode()).hexdigest()[:20]
