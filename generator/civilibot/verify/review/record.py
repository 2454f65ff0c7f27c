"""accepted.yaml: each worded step's logic and wordings, as last accepted."""

import ast
import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from civilibot.rules.book import Rulebook
from civilibot.rules.errors import Place
from civilibot.rules.expressions import Expression
from civilibot.rules.forms.records import AcceptedForm, AcceptedStepForm
from civilibot.rules.markup import find_placeholders, without_bold
from civilibot.rules.model import AnyNode, Choice, Procedure, Update
from civilibot.rules.read.reader import word
from civilibot.rules.types import Text
from civilibot.rules.walk import expressions_of, walk
from civilibot.rules.yaml.tree import Entries
from civilibot.verify.logic import describe_logic
from civilibot.verify.stored import Store

RECORD = Store("accepted", "steps", AcceptedForm)
_COMMENT = "Each step's logic and words, as last reviewed. Written by `civilibot accept`."


@dataclass(frozen=True)
class Worded:
    """`where` holds the named values that the logic reads and the words do not print.

    A step that only keeps the books has no `words`.
    """

    owner: str
    logic: str
    where: Mapping[str, str]
    words: Text
    place: Place = field(compare=False)


def worded_steps(book: Rulebook) -> list[Worded]:
    found = [one for procedure in book.procedures.values() for one in _in(book, procedure)]
    for column in book.settings.overview.columns if book.settings.overview else ():
        kind = f"column of calls({column.calls})" if column.calls else "column"
        texts = [column.title, column.text, *filter(None, column.cells.values())]
        found += [Worded("(overview)", kind, {}, _tidy(t), column.place) for t in texts if t]
    for name, ruling in book.rulings.items():
        parts = {key: getattr(ruling, key) for key in ("title", "question", "answer", "reason")}
        parts |= {f"option {option}": text for option, text in ruling.options.items()}
        owner = f"ruling {name}"
        found += [Worded(owner, k, {}, _tidy(t), ruling.place) for k, t in parts.items() if t]
    return found


def read_record(folder: Path) -> list[Worded] | None:
    def step(form: AcceptedStepForm, place: Place) -> Worded:
        return Worded(form.in_, form.logic, _plain(form.where), _plain(form.words), place)

    return RECORD.read(folder, AcceptedStepForm, step)


def write_record(book: Rulebook) -> int:
    """Returns how many steps it holds. They are sorted, so that moving one changes no line."""
    steps = sorted(worded_steps(book), key=lambda s: (s.owner, s.logic, sorted(s.words.items())))
    RECORD.write(book.folder, _COMMENT, [_stored(step) for step in steps])
    return len(steps)


def _in(book: Rulebook, procedure: Procedure) -> Iterator[Worded]:
    name = procedure.id
    for kind, text in (("title", procedure.text), ("aside", procedure.aside)):
        if text:
            yield Worded(name, kind, {}, _tidy(text), procedure.place)
    for node in walk(*procedure.steps):
        if node.text:
            where = _unprinted(book, procedure, node)
            yield Worded(name, describe_logic(node), where, _tidy(node.text), node.place)
        elif isinstance(node, Update):
            yield Worded(name, describe_logic(node), {}, {}, node.place)
        if isinstance(node, Choice) and node.chosen:
            yield Worded(name, f"chosen {node.name}", {}, _tidy(node.chosen), node.place)


def _unprinted(book: Rulebook, procedure: Procedure, node: AnyNode) -> dict[str, str]:
    named = {name: value.expression for name, value in book.values.items()} | {**procedure.takes}
    printed = set.intersection(
        *({p.name for p in find_placeholders(w)} for w in node.text.values())
    )
    found: dict[str, str] = {}
    waiting: list[Expression] = list(expressions_of(node))
    while waiting:
        for part in ast.walk(waiting.pop().tree):
            name = part.id if isinstance(part, ast.Name) else ""
            if name in named and name not in printed and name not in found:
                found[str(name)] = str(named[name])
                waiting.append(named[name])
    return dict(sorted(found.items()))


def _tidy(text: Text) -> Text:
    """Bold type and the style of spaces and apostrophes change no meaning."""
    return {
        str(lang): re.sub(r"\s+", " ", without_bold(wording)).replace("’", "'")
        for lang, wording in text.items()
    }


def _plain(entries: Entries | None) -> dict[str, str]:
    return {str(key): str(word(value)) for key, value in (entries or {}).items()}


def _stored(step: Worded) -> dict[str, Any]:
    where = {"where": dict(step.where)} if step.where else {}
    words = {"words": dict(step.words)} if step.words else {}
    return {"in": str(step.owner), "logic": step.logic, **where, **words}
