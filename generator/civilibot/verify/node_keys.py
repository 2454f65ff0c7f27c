"""Knowing a node again in another copy of the rules."""

from typing import TypeAlias

from civilibot.rules.errors import Place
from civilibot.rules.model import Node

NodeKey: TypeAlias = tuple[type[Node], Place]


def key_of(node: Node) -> NodeKey:
    """A node's kind and place, which its copies share. Switching an option copies nodes."""
    return type(node), node.place
