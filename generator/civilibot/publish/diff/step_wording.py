"""A step in the words of the card. No other part of a comparison words a step by itself."""

from dataclasses import dataclass, replace

from civilibot.engine.switch import apply_rulings
from civilibot.publish.diff.plain_text import INDENT, to_plain_line
from civilibot.render.prose.outline import write_paragraphs
from civilibot.rules.markup import find_placeholders, without_bold
from civilibot.rules.model import AnyNode, Condition, Naming, Note, Procedure, Row, Step, Table
from civilibot.rules.walk import child_lists, rewrite_nodes
from civilibot.wording.conditions import word_condition, word_single_test
from civilibot.wording.lines import Wording
from civilibot.wording.nodes import word_node
from civilibot.wording.phrases import Phrases
from civilibot.wording.steps import word_steps
from civilibot.wording.tree import Test


@dataclass(frozen=True)
class StepWording:
    """Words the nodes at one place of a procedure, where it knows the candidates chosen so far."""

    wording: Wording

    @classmethod
    def start(cls, phrases: Phrases) -> "StepWording":
        return cls(Wording(phrases))

    @property
    def phrases(self) -> Phrases:
        return self.wording.phrases

    def enter(self, step: Naming) -> "StepWording":
        return StepWording(self.wording.inside(step))

    def list_template_parts(self, node: AnyNode) -> list[str]:
        """A node's wording as typed, and the words for each candidate that it names."""
        wording = to_plain_line(without_bold(node.text.get(self.phrases.lang, "")))
        names = [placeholder.name for placeholder in find_placeholders(wording)]
        named = {**self.wording.named, **self.wording.candidates}
        return [wording, *(str(named.get(name, "")) for name in names)]

    def word_node(self, node: AnyNode, parent: AnyNode) -> str:
        """One line for the node itself, without the steps inside it."""
        return self.phrases.capital(to_plain_line(word_node(self.wording, node, parent)))

    def word_question(self, node: Condition | Note) -> str:
        """A condition as it is asked."""
        if isinstance(node, Note):
            test: Test = word_single_test(self.wording, node)
        else:
            test = word_condition(self.wording, node)
        question = self.phrases.capital(to_plain_line(test.query.text.without_marks()))
        return (
            self.phrases.word("change_opposite", question=question) if node.opposite else question
        )

    def word_with_contents(self, node: AnyNode, parent: AnyNode) -> tuple[str, ...]:
        """The lines of a step or a row with all that it holds. Nothing if it can hold no step."""
        # The sentence may be for the steps around too.
        node = rewrite_nodes(replace(node, sentence=None), _drop_sentence)
        if isinstance(node, Row) and isinstance(parent, Table):
            row = replace(node, only={})
            table_of_one_row = replace(
                parent, rows=(row,), otherwise=None, only=node.only, sentence=None
            )
            return self.word_as_on_card(table_of_one_row)
        if isinstance(node, Step) and child_lists(node):
            return self.word_as_on_card(node)
        return ()

    def word_as_on_card(self, node: Step | Procedure) -> tuple[str, ...]:
        """The lines that the card would print, under the options that the node needs."""
        options = apply_rulings(self.phrases.book, node.only).options.items()
        node = rewrite_nodes(node, lambda inner: [inner] if inner.only.items() <= options else [])
        steps = node.steps if isinstance(node, Procedure) else (node,)
        wording = self.wording
        if isinstance(node, Procedure):
            wording = replace(wording, title=self.phrases.title(node.id))
        lines = []
        number = 0
        for line in write_paragraphs(self.phrases, word_steps(wording, steps)):
            number = number + 1 if line.kind == "numbered" else 0
            marker = ""
            if line.kind == "numbered":
                marker = f"{number}.\xa0"
            elif line.kind == "bullet":
                marker = "•\xa0"
            lines.append(INDENT * line.depth + marker + to_plain_line(line.text))
        return tuple(lines)


def _drop_sentence(node: AnyNode) -> list[AnyNode]:
    return [replace(node, sentence=None)]
