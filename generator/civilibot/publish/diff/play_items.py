"""What Play keeps between turns and answers by itself, as items. No printed page shows these."""

from collections.abc import Iterator

from civilibot.publish.diff.digest import make_digest
from civilibot.publish.diff.items import DiffItem
from civilibot.publish.diff.logic_keys import LogicKeys
from civilibot.publish.diff.plain_text import to_plain_line, word_text
from civilibot.rules.model import Note
from civilibot.rules.walk import walk
from civilibot.wording.lines import Wording
from civilibot.wording.phrases import Phrases
from civilibot.wording.values import declared_fact


def make_remembered_items(keys: LogicKeys, phrases: Phrases) -> Iterator[DiffItem]:
    """Each fact goes by its label. The events that change it are its logic."""
    for fact in phrases.book.settings.remembered:
        label = word_text(declared_fact(phrases.book, fact.name).text, phrases) or fact.name
        name = [keys.rename_field(part) for part in fact.name.split(".")]
        counts = keys.renames.rename_procedure(fact.counts or "")
        typed = {"set_by": fact.set_by, "added_by": fact.added_by, "counts": fact.counts}
        logic = [f"{key}: {value}" for key, value in typed.items() if value]
        yield DiffItem(
            kind="remembered",
            key=make_digest([name, fact.set_by, fact.added_by, counts]),
            text=phrases.capital(label),
            template="",
            logic=", ".join([fact.name, *logic]),
        )


def make_play_answer_items(keys: LogicKeys, phrases: Phrases) -> Iterator[DiffItem]:
    """Each `when` that Play answers from the facts that it keeps."""
    for node in walk(*phrases.book.in_printed_order):
        if isinstance(node, Note) and node.play_answer:
            yield DiffItem(
                kind="play answer",
                key=keys.make_expression_key(node.play_answer),
                text=phrases.capital(to_plain_line(Wording(phrases).words(node))),
                template="",
                logic=str(node.play_answer),
            )
