"""Choices: what is looked for, and the priorities among those found."""

from dataclasses import replace

from civilibot.rules.model import Choice, Priority, Tie
from civilibot.wording.conditions import query_from
from civilibot.wording.icons import die_icon
from civilibot.wording.lines import Wording
from civilibot.wording.printed import printed_steps
from civilibot.wording.tables import WordSteps
from civilibot.wording.tree import Criterion, Pick, Say


def word_choice(wording: Wording, choice: Choice, word_steps: WordSteps) -> Pick:
    phrases = wording.phrases
    what = wanted = wording.line(choice)
    if choice.must:
        wanted += " " + phrases.rich_joined("and", map(wording.line, choice.must))
    then = word_steps(after_choice(wording, choice), choice.then)
    otherwise = word_steps(wording, choice.otherwise)
    folded = None
    if then and isinstance(then[0], Say) and then[0].names_candidate:
        first_step = printed_steps(phrases.book, choice.then)[:1]
        [reworded] = word_steps(wording.with_candidate(choice.name, wanted), first_step)
        assert isinstance(reworded, Say)
        folded = reworded
    priorities, tie = _word_criteria(wording, choice)
    return Pick(
        step=choice,
        what=what,
        wanted=wanted,
        query=query_from(phrases, wanted) if choice.must or otherwise else None,
        priorities=priorities,
        tie=tie,
        folded=folded,
        then=then,
        otherwise=otherwise,
        names_candidate=wording.names_candidate(choice),
    )


def after_choice(wording: Wording, choice: Choice) -> Wording:
    """The wording of the steps under a choice, which may name its candidate: "that space"."""
    return wording.with_candidate(choice.name, wording.phrases.rich_text(choice.chosen))


def shows_die(choice: Choice) -> bool:
    """Whether a die after the last priority stands for the tie-break."""
    tie = choice.tie
    return tie is not None and tie.kind == "random" and not tie.text and bool(choice.prefer)


def _word_criteria(
    wording: Wording, choice: Choice
) -> tuple[tuple[Criterion, ...], Criterion | None]:
    """The priorities, and the tie-break if it takes a line of its own."""
    priorities = tuple(word_criterion(wording, priority) for priority in choice.prefer)
    if choice.tie is None:
        return priorities, None
    if not shows_die(choice):
        return priorities, word_criterion(wording, choice.tie)
    at_random = wording.phrases.word("at_random")
    die = die_icon(at_random, text=wording.phrases.word("then", first="", second=at_random))
    *earlier, last = priorities
    text = last.text + replace(die, origin=wording.origin(choice.tie)) + wording.mark(choice.tie)
    return (*earlier, replace(last, text=text, random=True, ends_in_die=True)), None


def word_criterion(wording: Wording, criterion: Priority | Tie) -> Criterion:
    words = wording.words(criterion)
    random = criterion.kind == "random"
    if not criterion.text:
        usual = wording.phrases.rich_word("at_random" if random else "first_one")
        words = usual.standing_for(wording.origin(criterion))
    return Criterion(step=criterion, text=words + wording.mark(criterion), random=random)
