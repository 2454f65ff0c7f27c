"""Worked examples: scenarios marked for print, run again to get their path."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import pairwise

from civilibot.engine.decide import list_outcomes
from civilibot.engine.switch import apply_rulings
from civilibot.engine.trace import Trace
from civilibot.rules.book import Rulebook
from civilibot.rules.model import Procedure
from civilibot.rules.read.scenarios import Scenario
from civilibot.rules.walk import reachable_procedures, walk
from civilibot.wording.lines import Wording
from civilibot.wording.path import RunPath
from civilibot.wording.phrases import Phrases
from civilibot.wording.situations import WordedSituation, word_situation
from civilibot.wording.spans import RichText, capital
from civilibot.wording.steps import word_procedure
from civilibot.wording.traces import TraceLine, narrate
from civilibot.wording.tree import WordedProcedure

_LONGEST_UNBROKEN_NAME = 14


@dataclass(frozen=True)
class Stage:
    """One procedure as the example went through it."""

    procedure: WordedProcedure
    path: RunPath
    lines: list[TraceLine]


@dataclass(frozen=True)
class WorkedExample:
    """`options` are the readings that it takes, where the booklet prints others."""

    phrases: Phrases
    title: RichText
    description: RichText
    options: list[RichText]
    situation: WordedSituation
    stages: list[Stage]
    result: list[str]
    chance: str


def word_example(
    loaded: Rulebook, printed: Rulebook, scenario: Scenario, lang: str
) -> WorkedExample:
    """It runs under the options that it was checked with, which may not be those `printed`."""
    example = scenario.example
    assert example is not None
    book = apply_rulings(loaded, scenario.rulings)
    names = {key: {lang: _unbroken(text[lang])} for key, text in example.names.items()}
    phrases = Phrases(book, lang, scenario.facts, names)
    outcome = list_outcomes(book, scenario.procedure, scenario.facts)[0]
    trace = outcome.trace()
    lines = narrate(trace, phrases)
    is_certain = outcome.probability == 1
    return WorkedExample(
        phrases=phrases,
        title=phrases.rich_text(example.title),
        description=phrases.rich_text(example.description),
        options=_other_options(phrases, loaded, printed, scenario.procedure),
        situation=word_situation(phrases, scenario.facts),
        stages=list(_stages(Wording(phrases, every_ruling=True), trace, lines)),
        result=list(_deeds(phrases, lines)) or [capital(phrases.word("does_nothing"))],
        chance="" if is_certain else phrases.word("probability", chance=outcome.probability),
    )


def _unbroken(name: str) -> str:
    return name.replace(" ", "\xa0") if len(name) <= _LONGEST_UNBROKEN_NAME else name


def _deeds(phrases: Phrases, lines: list[TraceLine]) -> Iterator[str]:
    """What it did. The action of a row for a name may make sense only after that name."""
    for before, line in pairwise(lines):
        if not line.deed:
            continue
        text = line.text
        if line.result:
            text = phrases.word("brackets", first=text, second=line.result)
        if before.entry.kind == "read" and isinstance(before.entry.value, str):
            lowered = text[:1].lower() + text[1:]
            text = phrases.word("colon", first=capital(before.result), second=lowered)
        yield text


def _other_options(
    phrases: Phrases, loaded: Rulebook, printed: Rulebook, procedure: str
) -> list[RichText]:
    nodes = walk(*reachable_procedures(loaded, procedure))
    switches = {ruling for node in nodes for ruling in node.only}
    return [
        phrases.rich_text(loaded.rulings[ruling].options[option])
        for ruling, option in phrases.book.options.items()
        if ruling in switches and option != printed.options[ruling]
    ]


def _stages(wording: Wording, trace: Trace, lines: list[TraceLine]) -> Iterator[Stage]:
    """A stage for each procedure entered."""
    for start, entry in enumerate(trace):
        if not isinstance(entry.node, Procedure):
            continue
        own_entries = _own_entries(trace, start)
        own_ids = set(map(id, own_entries))
        own_lines = [
            replace(line, depth=line.depth - entry.depth - 1)
            for line in lines
            if id(line.entry) in own_ids
        ]
        yield Stage(word_procedure(wording, entry.node.id), RunPath(own_entries), own_lines)


def _own_entries(trace: Trace, start: int) -> Trace:
    """What one procedure did itself, with the start of each that it called."""
    depth = trace[start].depth
    entries = []
    for entry in trace[start + 1 :]:
        if entry.depth <= depth:
            break
        if entry.depth == depth + 1:
            entries.append(entry)
    return tuple(entries)
