"""A situation that tells two versions apart, in the words that players read."""

from collections.abc import Sequence

from civilibot.engine.decide import list_ways
from civilibot.engine.trace import Trace
from civilibot.publish.diff.example_facts import assign_letters, word_situation
from civilibot.publish.diff.odds import Odds, UnknownOdds
from civilibot.publish.diff.plain_text import make_phrases, to_plain_line, word_option
from civilibot.publish.diff.report import DiffExample, ExampleOutcome
from civilibot.publish.diff.trials import ChangeTrial
from civilibot.rules.read.scenarios import Events
from civilibot.verify.situations import to_yaml
from civilibot.wording.phrases import Phrases
from civilibot.wording.traces import narrate

_OUTCOMES_SHOWN = 3


def make_example(trial: ChangeTrial, lang: str, procedures_in_title: Sequence[str]) -> DiffExample:
    """The example names its procedure, unless the title over it names that one alone."""
    versions = trial.versions
    old_phrases, phrases = make_phrases(versions, lang)
    letters = assign_letters(trial, phrases)

    situation = []
    if list(procedures_in_title) != [trial.new_procedure]:
        situation.append(phrases.word("change_during", title=phrases.title(trial.new_procedure)))
    for ruling, option in trial.options.items():
        situation.append(word_option(ruling, option, phrases))
    fact_phrases = Phrases(versions.merged_book, lang, trial.facts, letters)
    situation += word_situation(trial.facts, fact_phrases)

    old = _OutcomeWording(
        Phrases(trial.books.old, old_phrases.lang, versions.to_old_facts(trial.facts), letters),
        trial.old_procedure,
        _expect_odds(trial.run_old(trial.books.old)),
    )
    new = _OutcomeWording(
        Phrases(trial.books.new, lang, trial.facts, letters),
        trial.new_procedure,
        _expect_odds(trial.run_new(trial.books.new)),
    )
    before = old.word_outcomes(new.odds, with_events=False)
    now = new.word_outcomes(old.odds, with_events=False)
    # The events themselves are shown only where the words do not tell the versions apart.
    if before == now:
        before = old.word_outcomes(new.odds, with_events=True)
        now = new.word_outcomes(old.odds, with_events=True)

    return DiffExample(
        procedure=trial.new_procedure,
        rulings=dict(trial.options),
        facts=to_yaml.plain(trial.facts),
        outcomes_before=_list_outcomes(old.odds),
        outcomes_now=_list_outcomes(new.odds),
        situation=_finish_lines(phrases, situation),
        before=before,
        now=now,
    )


def _expect_odds(odds: Odds | UnknownOdds) -> Odds:
    assert not isinstance(odds, UnknownOdds), "a trial that shows a difference has both odds"
    return odds


def _list_outcomes(odds: Odds) -> tuple[ExampleOutcome, ...]:
    return tuple(ExampleOutcome(events, str(odds[events])) for events in sorted(odds))


def _finish_lines(phrases: Phrases, lines: Sequence[str]) -> tuple[str, ...]:
    return tuple(phrases.capital(to_plain_line(line)) for line in lines)


class _OutcomeWording:
    """Words what one version does in the example."""

    def __init__(self, phrases: Phrases, procedure: str, odds: Odds) -> None:
        self.phrases = phrases
        self.odds = odds
        self.procedure = procedure

    def word_outcomes(self, other_odds: Odds, with_events: bool) -> tuple[str, ...]:
        """A line for each of the few outcomes that differ most from the other version's."""

        def rank_outcome(events: Events) -> tuple[object, ...]:
            is_shared = events in other_odds
            has_same_chance = self.odds[events] == other_odds.get(events)
            return is_shared, has_same_chance, -self.odds[events], events

        ranked = sorted(self.odds, key=rank_outcome)
        lines = [self._word_outcome(events, with_events) for events in ranked[:_OUTCOMES_SHOWN]]
        if len(ranked) > _OUTCOMES_SHOWN:
            lines.append(self.phrases.word("change_more"))
        if not ranked:
            lines.append(self.phrases.word("change_no_answer"))
        return _finish_lines(self.phrases, lines)

    def _find_trace(self, events: Events) -> Trace:
        """The first way that leads to an outcome."""
        facts = self.phrases.facts or {}
        ways = list_ways(self.phrases.book, self.procedure, facts, merge_faces=True)
        return next(way.trace for way in ways if way.events == events)

    def _word_outcome(self, events: Events, with_events: bool) -> str:
        phrases = self.phrases
        actions = _word_actions(self._find_trace(events), phrases, with_events)
        sentence = phrases.joined("then", actions or [phrases.word("does_nothing")])
        if self.odds[events] == 1:
            return sentence
        chance = phrases.word("probability", chance=self.odds[events])
        return phrases.word("brackets", first=sentence, second=chance)


def _word_actions(trace: Trace, phrases: Phrases, with_events: bool) -> list[str]:
    """The actions of a trace, as parts of one sentence."""
    actions = []
    for line in narrate(trace, phrases):
        if not line.deed:
            continue
        text = line.deed
        detail = line.entry.value if with_events else line.result
        if detail:
            text = phrases.word("brackets", first=text, second=detail)
        actions.append(text)
    return actions
