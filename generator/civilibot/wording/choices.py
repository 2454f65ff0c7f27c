"""Choices: what is looked for, and the priorities among those found."""

from civilibot.rules.model import Choice, Priority, Tie
from civilibot.wording.conditions import query_from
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
    return Pick(
        step=choice,
        what=what,
        wanted=wanted,
        query=query_from(phrases, wanted) if choice.must or otherwise else None,
        priorities=tuple(word_criterion(wording, priority) for priority in choice.prefer),
        tie=word_criterion(wording, choice.tie) if choice.tie else None,
        folded=folded,
        then=then,
        otherwise=otherwise,
        names_candidate=wording.names_candidate(choice),
    )


def after_choice(wording: Wording, choice: Choice) -> Wording:
    """The wording of the steps under a choice, which may name its candidate: "that space"."""
    return wording.with_candidate(choice.name, wording.phrases.rich_text(choice.chosen))


def word_criterion(wording: Wording, criterion: Priority | Tie) -> Criterion:
    words = wording.words(criterion)
    random = criterion.kind == "random"
    if not criterion.text:
        usual = wording.phrases.rich_word("at_random" if random else "first_one")
        words = usual.standing_for(wording.origin(criterion))
    return Criterion(step=criterion, text=words + wording.mark(criterion), random=random)
