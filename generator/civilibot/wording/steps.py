"""From the steps of a procedure to the tree of what a player is told."""

from dataclasses import replace
from itertools import groupby
from typing import Literal, assert_never

from civilibot.engine.fingerprint import logic_digest
from civilibot.rules.model import (
    Action,
    Call,
    Choice,
    Loop,
    Note,
    Question,
    Step,
    Steps,
    Table,
    Update,
)
from civilibot.wording.choices import word_choice
from civilibot.wording.conditions import word_question, word_single_test
from civilibot.wording.lines import Wording
from civilibot.wording.printed import printed_steps, target_of
from civilibot.wording.sentences import word_sentence
from civilibot.wording.spans import RichText
from civilibot.wording.tables import word_table
from civilibot.wording.tree import Ask, Instruction, Instructions, Repeat, Say, WordedProcedure


def word_procedure(wording: Wording, name: str) -> WordedProcedure:
    phrases = wording.phrases
    book = phrases.book
    procedure = book.procedures[name]
    return WordedProcedure(
        id=name,
        name=RichText.of(phrases.title(name)).standing_for(wording.origin(procedure)),
        mark=wording.mark(procedure),
        aside=phrases.rich_text(procedure.aside).standing_for(wording.origin(procedure, "aside")),
        colour=book.section_of(name).colour,
        body=word_steps(replace(wording, title=phrases.title(name)), procedure.steps),
        is_run=not procedure.printed_only,
        logic=logic_digest(book, procedure),
        icon=phrases.icon(name),
    )


def word_steps(wording: Wording, steps: Steps) -> Instructions:
    instructions: list[Instruction] = []
    printed = printed_steps(wording.phrases.book, steps)
    for sentence, group in groupby(printed, lambda step: step.sentence):
        run = tuple(group)
        if sentence is None or sentence is wording.sentence:
            instructions += [word_step(wording, step) for step in run]
            continue
        inner = word_steps(replace(wording, sentence=sentence), run)
        written = word_sentence(wording, sentence, run, inner)
        instructions += [written] if written else inner
    return tuple(instructions)


def word_step(wording: Wording, step: Step) -> Instruction:
    match step:
        case Question():
            return Ask(
                step=step,
                test=word_question(wording, step),
                then=word_steps(wording, step.then),
                otherwise=word_steps(wording, step.otherwise),
                names_candidate=wording.names_candidate(step.condition),
            )
        case Table():
            return word_table(wording, step, word_steps)
        case Choice():
            return word_choice(wording, step, word_steps)
        case Loop():
            return Repeat(
                step=step,
                text=wording.line(step),
                body=word_steps(wording, step.steps),
                names_candidate=wording.names_candidate(step),
            )
        case Note() if step.conditional:
            return _word_when(wording, step)
        case Action() | Update() | Call() | Note():
            return word_plain_step(wording, step)
        case _:
            assert_never(step)


def word_plain_step(wording: Wording, step: Action | Update | Call | Note) -> Say:
    procedure = target_of(wording.phrases.book, step)
    target = wording.target(step, procedure) if procedure else None
    words = wording.words(step)
    if target and not step.text:
        words = target.title
    if isinstance(step, Note) and step.conditional:
        words = wording.phrases.rich_word("if_only", text=words)
    return Say(
        step=step,
        kind=_kind_of(step),
        words=words,
        mark=wording.mark(step),
        target=target,
        has_own_words=bool(step.text),
        names_candidate=wording.names_candidate(step),
    )


def _word_when(wording: Wording, note: Note) -> Ask:
    """A question that only the table can answer, which leads to another procedure."""
    assert note.see is not None
    target = wording.target(note, note.see)
    going = Say(
        step=note,
        kind="call",
        words=target.title,
        mark=RichText(),
        target=target,
        has_own_words=False,
    )
    return Ask(step=note, test=word_single_test(wording, note), then=(going,), otherwise=())


def _kind_of(step: Action | Update | Call | Note) -> Literal["action", "call", "note"]:
    match step:
        case Action() | Update():
            return "action"
        case Call():
            return "call"
        case Note():
            return "note"
        case _:
            assert_never(step)
