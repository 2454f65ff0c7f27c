"""A procedure's steps as items, in one language."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from civilibot.publish.diff.digest import make_digest
from civilibot.publish.diff.items import DiffItem, ItemList, make_text_item
from civilibot.publish.diff.logic_keys import LocalNames, LogicKeys, list_names_inside
from civilibot.publish.diff.plain_text import (
    find_printed_values,
    word_cited_rulings,
    word_option,
    word_text,
)
from civilibot.publish.diff.step_wording import StepWording
from civilibot.rules.model import Action, AnyNode, Clause, Group, Naming, Note, Procedure
from civilibot.rules.walk import ChildField, child_lists, name_given_to, names_read, walk
from civilibot.verify.logic import describe_logic
from civilibot.wording.phrases import Phrases

# The tool's word that says where a list is. Conditions have none: they are part of their owner.
_WORDS_FOR_LISTS: dict[ChildField, str | None] = {
    "condition": None,
    "parts": None,
    "must": "change_in_must",
    "prefer": "change_in_list",
    "tie": "change_in_list",
    "rows": "change_in",
    "steps": "change_in",
    "then": "change_in",
    "otherwise": "change_in_else",
}


def make_procedure_item(procedure: Procedure, keys: LogicKeys, phrases: Phrases) -> DiffItem:
    wording = StepWording.start(phrases)
    builder = _StepItemBuilder(keys, wording, list_names_inside(procedure, "steps", ()))
    steps = tuple(builder.make_item(step, procedure) for step in procedure.steps)
    title = phrases.title(procedure.id)
    aside = word_text(procedure.aside, phrases)
    asides = (replace(make_text_item("aside", aside), is_printed_rule=True),) if aside else ()
    return DiffItem(
        kind="procedure",
        key=keys.make_node_key(procedure),
        text=title,
        template=title,
        logic=describe_logic(procedure),
        full_lines=wording.word_as_on_card(procedure),
        sentences=_list_sentences(procedure, phrases.lang),
        switched_cards=dict(_list_switched_cards(procedure, builder)),
        rulings=word_cited_rulings(procedure, keys.renames, phrases),
        names_read=frozenset(names_read(phrases.book, procedure)),
        lists={
            "aside": ItemList(phrases.word("change_aside"), asides),
            "steps": ItemList("", steps),
        },
    )


def _list_sentences(procedure: Procedure, lang: str) -> tuple[str, ...]:
    sentences = dict.fromkeys(node.sentence for node in walk(procedure) if node.sentence)
    return tuple(sentence.text[lang] for sentence in sentences)


def _list_switched_cards(
    procedure: Procedure, builder: "_StepItemBuilder"
) -> Iterator[tuple[str, DiffItem]]:
    """A part of a sentence may be printed under one option alone."""
    rulings = builder.wording.phrases.book.rulings
    nodes = [node for node in walk(procedure) if node.sentence]
    for ruling in dict.fromkeys(ruling for node in walk(*nodes) for ruling in node.only):
        for option in rulings[ruling].options:
            switched = replace(procedure, only={ruling: option})
            lines = builder.wording.word_as_on_card(switched)
            for key, words in builder.word_options(switched).items():
                yield key, replace(make_text_item(key, words), full_lines=lines)


@dataclass(frozen=True)
class _StepItemBuilder:
    """Makes the items of the nodes at one place of a procedure."""

    keys: LogicKeys
    wording: StepWording
    local_names: LocalNames

    def make_item(self, node: AnyNode, parent: AnyNode) -> DiffItem:
        phrases = self.wording.phrases
        text = self.wording.word_node(node, parent)
        is_run = not isinstance(node, Note)
        own_nodes = _list_with_condition(node)
        rulings: dict[str, str] = {}
        values_printed: set[str] = set()
        for own_node in own_nodes:
            rulings |= word_cited_rulings(own_node, self.keys.renames, phrases)
            values_printed |= find_printed_values(own_node, phrases)

        groups = [own_node for own_node in own_nodes if isinstance(own_node, Group)]
        parts = groups[0].parts if groups else ()
        return DiffItem(
            kind=type(node).__name__,
            key=self.keys.make_node_key(node, self.local_names) if is_run else "",
            text=text,
            is_conditional=isinstance(node, Note) and node.conditional,
            template=make_digest([self._describe_template(own_node) for own_node in own_nodes]),
            logic=describe_logic(node) if is_run else "",
            is_step=is_run,
            is_printed_rule=not is_run,
            pointer=self._find_pointer(node),
            full_lines=self.wording.word_with_contents(node, parent),
            parts=tuple(self.make_item(part, node) for part in parts),
            joined_by=groups[0].kind if groups else "",
            questions=tuple(self._make_question_items(own_nodes)),
            options=self.word_options(node),
            rulings=rulings,
            values_printed=frozenset(values_printed),
            names_read=frozenset(names_read(phrases.book, *own_nodes)),
            lists=self._make_lists(node, text),
        )

    def _make_question_items(self, nodes: list[AnyNode]) -> Iterator[DiffItem]:
        for node in nodes:
            if isinstance(node, Clause | Group) or (isinstance(node, Note) and node.conditional):
                yield DiffItem(
                    kind="question",
                    key=self.keys.make_node_key(node, self.local_names),
                    text=self.wording.word_question(node),
                    template=node.question.get(self.wording.phrases.lang, ""),
                    is_opposite=node.opposite,
                )

    def _make_lists(self, node: AnyNode, text: str) -> dict[str, ItemList]:
        lists: dict[str, ItemList] = {}
        for child_field, children in child_lists(node).items():
            word = _WORDS_FOR_LISTS[child_field]
            if word is None:
                continue
            wording = self.wording
            if isinstance(node, Naming) and name_given_to(node, child_field):
                wording = wording.enter(node)
            local_names = list_names_inside(node, child_field, self.local_names)
            builder = _StepItemBuilder(self.keys, wording, local_names)
            items = tuple(builder.make_item(child, node) for child in children)
            lists[child_field] = ItemList(wording.phrases.word(word, step=text), items)
        return lists

    def word_options(self, node: AnyNode) -> dict[str, str]:
        renames = self.keys.renames
        options = {}
        for ruling, option in node.only.items():
            key = f"{renames.rename_ruling(ruling)}={renames.rename_option(ruling, option)}"
            options[key] = word_option(ruling, option, self.wording.phrases)
        return options

    def _describe_template(self, node: AnyNode) -> list[str]:
        """All that the author typed for a node's line: its words, and where it points."""
        is_conditional = isinstance(node, Note) and node.conditional
        parts = self.wording.list_template_parts(node)
        return [*parts, self._find_pointer(node), str(is_conditional)]

    def _find_pointer(self, node: AnyNode) -> str:
        if isinstance(node, Action | Note) and node.see:
            return self.keys.renames.rename_procedure(node.see)
        return ""


def _list_with_condition(node: AnyNode) -> list[AnyNode]:
    """A node, then every part of its condition, outermost first. They share one line."""
    nodes = [node]
    for child_field, children in child_lists(node).items():
        if _WORDS_FOR_LISTS[child_field] is None:
            nodes += walk(*children)
    return nodes
