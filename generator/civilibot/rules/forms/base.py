"""What all forms share.

A form checks one level of a file. What is nested is checked by its own form in turn, so that one
mistake does not hide the next; `part` names it for the schema.
"""

from typing import Annotated, Any, ClassVar

from pydantic import BaseModel, ConfigDict, InstanceOf, WithJsonSchema

from civilibot.rules.yaml.tree import Entries, Items, Scalar

PART = "x-part"


def part(name: str) -> WithJsonSchema:
    return WithJsonSchema({PART: name})


def list_of(name: str) -> WithJsonSchema:
    return WithJsonSchema({"type": "array", "items": {PART: name}})


def named(name: str) -> WithJsonSchema:
    return WithJsonSchema({"type": "object", "additionalProperties": {PART: name}})


Word = Annotated[InstanceOf[Scalar], part("word")]
Words = Annotated[Any, part("words")]
Texts = Annotated[Any, part("text")]
Options = Annotated[InstanceOf[Entries], named("word")]
Many = InstanceOf[Items]
Named = InstanceOf[Entries]


class Form(BaseModel):
    """A `worded` form also takes one key for each language."""

    model_config = ConfigDict(extra="forbid", frozen=True, defer_build=True)
    worded: ClassVar[bool] = False
