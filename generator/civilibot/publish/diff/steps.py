"""A procedure's steps as items, in one language."""

from dataclasses import dataclass, replace
from typing import cast

from civilibot.engine.phrases import Phrases, capital
from civilibot.engine.switch import apply_rulings
from civilibot.publish.diff.items import Item, Slot
from civilibot.publish.diff.keys import Bound, Keys, held_in, inside
from civilibot.render import rich
from civilibot.render.outline import Line, outline
from civilibot.render.voice import Voice
from civilibot.rules import markup
from civilibot.rules.model import (
    AnyNode,
    Choice,
    Clause,
    Group,
    Note,
    Procedure,
    Question,
    Row,
    Steps,
    Table,
    Update,
)
from civilibot.rules.types import field_at
from civilibot.rules.walk import child_lists, names_read, rewrite_nodes, walk
from civilibot.verify.logic import describe_logic

INDENT = "\xa0" * 3
_SLOT_WORDS = {"otherwise": "change_in_else", "must": "change_in_must", "prefer": "change_in_list"}


def procedure_item(procedure: Procedure, keys: Keys, phrases: Phrases) -> Item:
    maker = _Maker(keys, Voice(phrases), inside(procedure, ()))
    title, aside = phrases.title(procedure.id), plain(phrases.text(procedure.aside))
    asides = (Item.text("aside", aside),) if aside else ()
    return Item(
        kind="procedure",
        key=keys.own(procedure, ()),
        said=title,
        typed=title,
        logic=describe_logic(procedure),
        lines=maker.lines(procedure),
        cites=cited(procedure, keys, phrases),
        reads=frozenset(names_read(phrases.book, procedure)),
        slots={
            "aside": Slot("", asides),
            "steps": Slot("", tuple(maker.item(step, procedure) for step in procedure.steps)),
        },
    )


def plain(text: str) -> str:
    return " ".join(filter(None, rich.plain(text).replace("\n", " ").split(" ")))


def option_words(phrases: Phrases, ruling: str, option: str) -> str:
    held = phrases.book.rulings[ruling]
    said = plain(phrases.text(held.options[option])).removesuffix(".")
    return phrases.word("change_option", ruling=plain(phrases.text(held.title)), option=said)


def cited(node: AnyNode, keys: Keys, phrases: Phrases) -> dict[str, str]:
    titles = {n: plain(phrases.text(phrases.book.rulings[n].title)) for n in node.rulings}
    return {
        keys.names.rulings.get(name, name): f"{rich.DAGGER}\xa0{title}"
        for name, title in titles.items()
        if name not in node.only
    }


def printed_values(node: AnyNode, phrases: Phrases) -> frozenset[str]:
    """The named values in a wording, with all that they are worked out from."""
    book, found = phrases.book, markup.find_placeholders(node.text.get(phrases.lang, ""))
    values = [book.values[one.name] for one in found if one.name in book.values]
    return frozenset({value.id for value in values} | names_read(book, *values))


@dataclass(frozen=True)
class _Maker:
    keys: Keys
    voice: Voice
    bound: Bound

    def item(self, node: AnyNode, parent: AnyNode) -> Item:
        keys, phrases = self.keys, self.voice.phrases
        condition = node if isinstance(node, Group) else getattr(node, "condition", None)
        worded = list(dict.fromkeys([node, *(walk(condition) if condition else ())]))
        said = capital(plain(self._said(node, parent)))
        return Item(
            kind=type(node).__name__,
            key="" if isinstance(node, Note) else keys.own(node, self.bound),
            said=said,
            typed=repr([self._typed(one) for one in worded]),
            logic="" if isinstance(node, Note) else describe_logic(node),
            lines=self._whole(node, parent),
            parts=tuple(self.item(part, node) for part in getattr(condition, "parts", ())),
            only={
                "=".join(keys.names.new_option(*pair)): option_words(phrases, *pair)
                for pair in node.only.items()
            },
            cites={k: v for one in worded for k, v in cited(one, keys, phrases).items()},
            prints=frozenset().union(*(printed_values(one, phrases) for one in worded)),
            reads=frozenset(names_read(phrases.book, *worded)),
            slots={
                slot: self._slot(node, slot, said)
                for slot in child_lists(node)
                if slot not in ("condition", "parts")
            },
        )

    def lines(self, node: AnyNode) -> tuple[str, ...]:
        """The steps of a node as the card would print them."""
        options = apply_rulings(self.voice.phrases.book, node.only).options.items()
        node = rewrite_nodes(node, lambda inner: [inner] * (inner.only.items() <= options))
        steps = node.steps if isinstance(node, Procedure) else cast(Steps, (node,))
        return _numbered(outline(steps, self.voice))

    def _whole(self, node: AnyNode, parent: AnyNode) -> tuple[str, ...]:
        if isinstance(node, Row) and isinstance(parent, Table):
            alone = replace(parent, rows=(replace(node, only={}),), otherwise=None, only=node.only)
            return self.lines(alone)
        return self.lines(node) if child_lists(node) and not isinstance(node, Group) else ()

    def _slot(self, node: AnyNode, slot: str, said: str) -> Slot:
        maker = self
        if slot != "otherwise":
            voice = self.voice.after(node) if isinstance(node, Choice) else self.voice
            maker = _Maker(self.keys, voice, inside(node, self.bound))
        word = _SLOT_WORDS.get("prefer" if slot == "tie" else slot, "change_in")
        where = self.voice.phrases.word(word, step=said)
        return Slot(where, tuple(maker.item(child, node) for child in held_in(node, slot)))

    def _typed(self, node: AnyNode) -> tuple[str, ...]:
        """The words for a candidate are part of each wording that names it."""
        wording, chosen = plain(node.text.get(self.voice.phrases.lang, "")), self.voice.chosen
        named = (chosen.get(found.name, "") for found in markup.find_placeholders(wording))
        return wording, *named, self.keys.procedure(getattr(node, "see", None) or "")

    def _said(self, node: AnyNode, parent: AnyNode) -> str:
        voice, phrases = self.voice, self.voice.phrases
        match node:
            case Question():
                return voice.condition(node.condition)
            case Clause() | Group():
                return voice.condition(node)
            case Row() if isinstance(parent, Table):
                return voice.row(parent, node, alone=True) or phrases.word("always")
            case Table():
                return voice.heading(node) or phrases.word("change_cases")
            case Choice():
                return phrases.word("pick", what=voice.say(node))
            case Update() if not node.text:
                fact = field_at(phrases.book.facts, node.target)
                label = phrases.text(fact.text) if fact else ""
                return phrases.word("change_update", fact=label or node.target)
        see = getattr(node, "see", None)
        return voice.say(node) + (f" (→\xa0{phrases.title(see)})" if see else "")


def _numbered(lines: list[Line]) -> tuple[str, ...]:
    told, number = [], 0
    for line in lines:
        number = number + 1 if line.kind == "numbered" else 0
        mark = f"{number}.\xa0" if number else "•\xa0" * (line.kind == "bullet")
        told.append(INDENT * line.depth + mark + plain(line.text))
    return tuple(told)
