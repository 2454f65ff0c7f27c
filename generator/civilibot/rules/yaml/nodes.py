"""Texts, lists and entries that know their place. The forms decide what each text means."""

from typing import TypeAlias

from civilibot.rules.errors import Place


class Scalar(str):
    """A text. `comment` and `anchor` hold what YAML took away from an unquoted one."""

    place: Place
    plain = True
    comment = ""
    anchor = ""


class Unread(Scalar):
    """Stands for something whose mistake is already noted."""

    @classmethod
    def at(cls, place: Place) -> "Unread":
        unread = cls("?")
        unread.place = place
        return unread


class Items(list["Tree"]):
    place: Place


class Entries(dict[Scalar, "Tree"]):
    place: Place
    in_braces = False

    def at(self, key: str) -> "Tree | None":
        return self.get(Scalar(key))

    def key_place(self, key: str) -> Place:
        return next((name.place for name in self if name == key), self.place)


Tree: TypeAlias = Scalar | Items | Entries


def scalar_at(text: str, place: Place) -> Scalar:
    scalar = Scalar(text)
    scalar.place = place
    return scalar


def is_blank(tree: Tree) -> bool:
    return isinstance(tree, Scalar) and tree.plain and tree in ("", "~", "null")
