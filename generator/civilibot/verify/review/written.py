"""Review entries for what an author writes over the logic: sentences, questions, values' words."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from civilibot.rules.book import Rulebook
from civilibot.rules.model import (
    Action,
    AnyNode,
    Askable,
    Group,
    Note,
    Priority,
    Procedure,
    Tie,
    Value,
)
from civilibot.rules.sentences import Sentence
from civilibot.rules.types import Text
from civilibot.rules.walk import child_lists, child_nodes, walk
from civilibot.verify.logic import describe_logic
from civilibot.verify.review.entry import ReviewEntry, normalise_text
from civilibot.verify.review.named_values import find_printed_values, find_unprinted_values

SENTENCE = "sentence for "
VALUES = "(values)"


def list_sentence_entries(book: Rulebook, procedure: Procedure) -> Iterator[ReviewEntry]:
    """A sentence is tied to its steps' logic and to their own words, but not to priorities."""
    for sentence, steps in find_sentences(procedure).items():
        nodes = [node for node in walk(*steps) if not _is_listed(node)]
        own_words = {
            tie_line(lang, words)
            for node in nodes
            for lang, words in normalise_text(node.text).items()
        }
        entry = _make_entry(book, procedure, SENTENCE + _outline(steps), sentence.text, nodes)
        yield replace(entry, place=sentence.place, tied=tuple(sorted(own_words)))


def list_question_entries(book: Rulebook, procedure: Procedure) -> Iterator[ReviewEntry]:
    for node in walk(procedure):
        if isinstance(node, Askable) and node.question:
            kind = "opposite question" if node.opposite else "question"
            logic = f"{kind} for {describe_logic(node)}"
            yield _make_entry(book, procedure, logic, node.question, list(walk(node)))


def list_value_entries(book: Rulebook, value: Value) -> Iterator[ReviewEntry]:
    values = Procedure(id=VALUES, place=value.place, steps=())
    if value.text:
        yield _make_entry(book, values, describe_logic(value), value.text, [value])
    if value.with_number:
        words = normalise_text(value.with_number)
        yield ReviewEntry(VALUES, f"with_number {value.id}", words, value.place)


def find_sentences(procedure: Procedure) -> dict[Sentence, list[AnyNode]]:
    """Each sentence, with the steps directly under it."""
    sentences: dict[Sentence, list[AnyNode]] = {}
    for parent in walk(procedure):
        for node in child_nodes(parent):
            if node.sentence and not parent.sentence:
                sentences.setdefault(node.sentence, []).append(node)
    return sentences


def tie_line(lang: str, words: str) -> str:
    """How the record holds the words of a step under a sentence."""
    return f"{lang}: {words}"


def _make_entry(
    book: Rulebook, procedure: Procedure, logic: str, text: Text, nodes: Sequence[AnyNode]
) -> ReviewEntry:
    where: dict[str, str] = {}
    for node in nodes:
        where |= find_unprinted_values(book, procedure, node, text)
    return ReviewEntry(
        procedure.id,
        logic,
        normalise_text(text),
        nodes[0].place,
        where=dict(sorted(where.items())),
        prints=tuple(sorted(find_printed_values(book, text))),
    )


def _is_listed(node: AnyNode) -> bool:
    """Whether it is printed from the logic, beside the sentence."""
    return isinstance(node, Priority) or (isinstance(node, Tie) and not node.tag)


def _outline(nodes: Sequence[AnyNode]) -> str:
    """The logic of these nodes and of all inside them, on one line. Records store it."""
    return "; ".join(_outline_one(node) for node in nodes if not _is_listed(node))


def _outline_one(node: AnyNode) -> str:
    lists = {name: _outline(children) for name, children in child_lists(node).items()}
    # A condition is told once, by its clauses, which carry the tags.
    words = [] if lists.get("condition") else [_describe_head(node)]
    if node.tag:
        words.append(f"[{node.tag}]")
    if isinstance(node, Action | Note) and node.see:
        words.append(f"see {node.see}")
    words += [f"only {ruling}={option}" for ruling, option in node.only.items()]
    words += [f"{name} ({outline})" for name, outline in lists.items() if outline]
    return " ".join(words)


def _describe_head(node: AnyNode) -> str:
    return node.kind if isinstance(node, Group) else describe_logic(node)
