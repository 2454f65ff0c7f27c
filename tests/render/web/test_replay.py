"""Tapping the answers of the engine's trace brings up the steps of that trace."""

from collections import defaultdict
from dataclasses import replace
from itertools import islice
from pathlib import Path

import pytest

from civilibot.engine.decide import list_ways
from civilibot.engine.narrow import narrow_to_fact
from civilibot.engine.switch import apply_rulings
from civilibot.rules.model import Call, Note
from civilibot.rules.types import possible_values
from civilibot.wording.choices import after_choice, word_choice
from civilibot.wording.lines import Wording
from civilibot.wording.phrases import Phrases
from civilibot.wording.printed import printed_steps
from civilibot.wording.spans import capital
from civilibot.wording.steps import word_steps
from civilibot.wording.tables import table_heading, word_row
from civilibot.wording.values import declared_fact
from helpers import rule_set, turn

REPLAY = Path(__file__).with_name("replay.js").read_text(encoding="utf-8")
WAYS_OF_A_SCENARIO = 6


def shown(text):
    return capital(str(text))


class Expected:
    """What a player should see along a trace, and the labels of the buttons to tap."""

    def __init__(self, book, lang, trace):
        self.wording = Wording(Phrases(book, lang))
        self.steps, self.taps, self.remarks, self.recap = [], [], [], []
        self.within = {}
        for entry in trace:
            self.procedure = self.within.get(entry.depth)
            if handle := getattr(self, entry.kind, None):
                handle(entry)

    def word(self, key, **slots):
        return shown(self.wording.phrases.word(key, **slots))

    def step(self, text, *labels, priorities=()):
        title = self.wording.phrases.title(self.procedure.id)
        self.steps.append({"title": title, "text": shown(text), "priorities": list(priorities)})
        self.taps.append(labels)

    def entered(self, entry):
        self.within[entry.depth + 1] = entry.node

    def asked(self, entry):
        text = self.word("question", text=self.wording.words(entry.node))
        self.step(text, self.word("yes" if entry.value else "no"))

    def read(self, entry):
        table = entry.node
        rows = [
            shown(word_row(self.wording, table, row).label)
            for row in table.rows
            if entry.value in row.values
        ]
        others = [self.word("any_other"), str(entry.value)]
        self.step(table_heading(self.wording, table) or self.word("web_which"), *rows[:1] or others)

    def chose(self, entry):
        choice = entry.node
        pick = word_choice(self.wording, choice, word_steps)
        self.step(
            self.word("pick", what=pick.wanted),
            self.word("web_no_choice" if entry.value is None else "web_chosen"),
            priorities=[shown(one.text) for one in pick.criteria],
        )
        self.wording = after_choice(self.wording, choice)

    def looped(self, entry):
        keys = ("web_first_pass", "web_once_more") if entry.value else ("web_no_more",)
        self.step(self.word("loop", text=self.wording.words(entry.node)), *map(self.word, keys))

    def did(self, entry):
        node, steps = entry.node, printed_steps(self.wording.phrases.book, self.procedure.steps)
        if isinstance(node, Call) or not node.text:
            return
        text = shown(self.wording.words(node))
        closes = node in steps and all(isinstance(s, Note) for s in steps[steps.index(node) :])
        if closes and not node.see and not self.procedure.printed_only:
            self.remarks.append(text)
            return
        self.step(text, self.word("web_done"), self.word("web_go_on"))
        if not isinstance(node, Note):
            self.recap.append(text)


def walks(book, lang, scenario):
    """The scenario's ways through the rules of its case; it has the first if it names none."""
    facts, position = scenario.facts, 0
    if split := book.settings.split:
        listed = possible_values(declared_fact(book, split.by).type)
        facts = {split.by: listed[0], **facts}
        book, position = (
            narrow_to_fact(book, split.by, facts[split.by]),
            listed.index(facts[split.by]),
        )
    for way in islice(list_ways(book, scenario.procedure, facts), WAYS_OF_A_SCENARIO):
        assert way.events in scenario.expected
        expected = Expected(book, lang, way.trace)
        yield {"position": position, "start": scenario.procedure, "taps": expected.taps}, expected


def replay(visit, edition, lang):
    """Replays every scenario, on the page printed with its rulings. Gives the number of steps."""
    by_book, count = defaultdict(list), 0
    for scenario in edition.scenarios:
        by_book[apply_rulings(edition.loaded, scenario.rulings)].append(scenario)
    for book, scenarios in by_book.items():
        languages = (lang,) if book.switched else edition.languages
        page = visit(replace(edition, rulings=book.switched, languages=languages), f"{lang}/play")
        planned = [(one.name, *walk) for one in scenarios for walk in walks(book, lang, one)]
        played = page.evaluate(REPLAY, [walk for _, walk, _ in planned])
        for (name, _, expected), seen in zip(planned, played, strict=True):
            assert seen["steps"] == expected.steps, name
            assert seen["ended"], name
            assert seen["recap"] == expected.recap, name
            assert set(expected.remarks) <= set(seen["remarks"]), name
            count += len(seen["steps"])
    return count


@pytest.mark.parametrize(("rules", "lang"), [("civilibot", "fr"), ("starter", "en")])
def test_every_scenario_of_a_bundled_bot(visit, edition_of, rules, lang):
    edition = edition_of(rules)
    assert replay(visit, edition, lang) > len(edition.scenarios) > 0


def test_the_kinds_of_step_that_the_bundled_bots_lack(visit, edition_of, tmp_path):
    steps = """
        - while: gold > 0
          en: while it has gold
          steps:
            - {do: spend, en: it spends}
            - {remove: 1, from: gold, en: take a coin away}
        - cases:
            - {if: angry, en: it is angry, then: [{do: shout, en: it shouts}]}
            - {if: level > 1, en: it is strong, then: [{do: boast, en: it boasts}]}
          else: [{do: wait, en: it waits}]
        - roll: 3
          rows:
            - {is: 1, then: [{do: one, en: it walks}]}
            - {if: angry, en: it is still angry, then: [{do: rage, en: it rages}]}
            - {is: 2, then: [{do: two, en: it runs}]}
          else: [{do: rest, en: it rests}]
    """
    scenarios = """
        - name: rich and angry
          procedure: turn
          given: {gold: 2, angry: true}
          expect_one_of: [[spend, spend, shout, one], [spend, spend, shout, rage]]
        - name: strong
          procedure: turn
          given: {gold: 0, angry: false, level: 2}
          expect_one_of: [[boast, one], [boast, two], [boast, rest]]
        - name: weak
          procedure: turn
          given: {gold: 0, angry: false, level: 1}
          expect_one_of: [[wait, one], [wait, two], [wait, rest]]
    """
    assert replay(visit, edition_of(rule_set(tmp_path, turn(steps), scenarios)), "en") > 50
