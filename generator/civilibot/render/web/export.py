"""The data that Play walks: the screens of every procedure, for each case and language."""

import json
from dataclasses import dataclass, field
from typing import Any

from civilibot.engine.fingerprint import fingerprint, logic_digest
from civilibot.engine.narrow import narrow_to_fact
from civilibot.render.edition import Edition
from civilibot.render.web.colours import tone
from civilibot.render.web.prose import WebProse
from civilibot.render.web.screens import Answer, Screen, ScreenWriter
from civilibot.rules.book import Rulebook
from civilibot.rules.types import possible_values
from civilibot.wording.lines import Wording
from civilibot.wording.phrases import Phrases
from civilibot.wording.required import required_of
from civilibot.wording.steps import word_procedure
from civilibot.wording.tree import Instructions, Say, WordedProcedure
from civilibot.wording.values import declared_fact

_WORDS = ("web_drawn", "web_rolled", "web_passes", "web_first_pass", "web_finished")


def play_data(edition: Edition) -> dict[str, Any]:
    """Screens have the same numbers and answers in each language, so a walk can change tongue."""
    book = edition.book
    books = _narrowed(book)
    languages = {lang: _language(books, lang) for lang in edition.languages}
    logic = logic_digest(book, *book.procedures.values())
    return {
        "id": book.settings.id,
        "digest": fingerprint(logic, json.dumps(languages)),
        "languages": languages,
    }


def _narrowed(book: Rulebook) -> list[Rulebook]:
    split = book.settings.split
    if not split:
        return [book]
    return [
        narrow_to_fact(book, split.by, case)
        for case in possible_values(declared_fact(book, split.by).type)
    ]


def _language(books: list[Rulebook], lang: str) -> dict[str, Any]:
    shelf, walks = _Shelf(), []
    for book in books:
        wording = Wording(Phrases(book, lang))
        exporter = _Exporter(WebProse(wording.phrases))
        procedures = (word_procedure(wording, name) for name in book.procedures)
        walks.append({one.id: shelf.put(exporter.procedure(one)) for one in procedures})
        exporter.prose.shown.check("Play screens", required_of(wording, book.procedures))
    words = {key: Phrases(books[0], lang).word(key) for key in _WORDS}
    return {"words": words, "cases": walks, "procedures": shelf.held}


@dataclass
class _Shelf:
    """Most procedures are the same in every case, and are kept once."""

    held: list[dict[str, Any]] = field(default_factory=list)

    def put(self, procedure: dict[str, Any]) -> int:
        if procedure not in self.held:
            self.held.append(procedure)
        return self.held.index(procedure)


@dataclass(frozen=True)
class _Exporter:
    """Every text goes out as HTML, escaped here."""

    prose: WebProse

    def procedure(self, procedure: WordedProcedure) -> dict[str, Any]:
        body, remarks = _split_off_remarks(procedure.body)
        writer = ScreenWriter(self.prose.phrases)
        first = writer.write(body, None)
        return {
            "title": self.prose.html(procedure.heading),
            "tone": tone(procedure.colour),
            "remarks": [self.prose.html(note.text.capitalised()) for note in remarks],
            "first": first,
            "screens": [self._screen(screen) for screen in writer.screens],
        }

    def _screen(self, screen: Screen) -> dict[str, Any]:
        html = self.prose.html
        return {
            "kind": screen.kind,
            "text": html(screen.text),
            "answers": [self._answer(answer) for answer in screen.answers],
            "captions": [html(text) for text in screen.captions],
            "priorities": [html(text) for text in screen.priorities],
            **_given(draw=screen.draw, die=screen.die),
        }

    def _answer(self, answer: Answer) -> dict[str, Any]:
        if answer.enters:
            self.prose.shown.note(answer.enters.pointer)
        more = _given(enters=answer.enters and answer.enters.procedure, faces=answer.faces)
        return {"label": self.prose.html(answer.label), "next": answer.next, **more}


def _split_off_remarks(body: Instructions) -> tuple[Instructions, list[Say]]:
    """The steps, and the closing notes. Those would come too late, so every screen shows them."""
    remarks: list[Say] = []
    for instruction in reversed(body):
        if not isinstance(instruction, Say) or instruction.kind != "note" or instruction.target:
            return body[: len(body) - len(remarks)], remarks
        remarks.insert(0, instruction)
    return body, []


def _given(**fields: object) -> dict[str, object]:
    return {name: value for name, value in fields.items() if value}
