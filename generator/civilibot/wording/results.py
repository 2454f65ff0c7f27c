"""The result of a worked example whose author wrote none, put together from its run."""

from collections.abc import Iterator
from itertools import pairwise

from civilibot.rules.model import Call, Note
from civilibot.wording.capitals import without_capital
from civilibot.wording.phrases import Phrases
from civilibot.wording.printed import printed_steps
from civilibot.wording.spans import RichText
from civilibot.wording.traces import TraceLine


def word_result(phrases: Phrases, procedure: str, lines: list[TraceLine]) -> RichText:
    """What the bot did. If it did nothing, what the player does next."""
    sentences = list(_list_deeds(phrases, lines))
    if not sentences:
        sentences = [_word_no_deed(phrases, procedure, lines)]
    return RichText.of(" ".join(f"{sentence.rstrip('.')}." for sentence in sentences))


def _list_deeds(phrases: Phrases, lines: list[TraceLine]) -> Iterator[str]:
    for previous, line in pairwise(lines):
        if not line.deed:
            continue
        text = line.text
        if line.result:
            text = phrases.word("brackets", first=text, second=line.result)
        # The action of a row for a name may make sense only after that name: "Pray: as a player".
        if previous.entry.kind == "read" and isinstance(previous.entry.value, str):
            lowered = without_capital(text, phrases.lang)
            text = phrases.word("colon", first=phrases.capital(previous.result), second=lowered)
        yield text


def _word_no_deed(phrases: Phrases, procedure: str, lines: list[TraceLine]) -> str:
    """The note that the run's branch ends on, such as "it passes", and where the turn goes on."""
    steps = phrases.book.procedures[procedure].steps
    notes = [line for line in lines if isinstance(line.entry.node, Note)]
    branch_notes = [line.text for line in notes if line.entry.node not in steps]
    text = branch_notes[-1] if branch_notes else phrases.capital(phrases.word("nothing_to_do"))
    following = _find_next_in_turn(phrases, procedure)
    if following is None:
        return text
    return phrases.word("go_on_to", text=text.rstrip("."), title=phrases.title(following))


def _find_next_in_turn(phrases: Phrases, procedure: str) -> str | None:
    """The procedure that the turn always calls straight after this one."""
    book = phrases.book
    steps = printed_steps(book, book.procedures[book.settings.turn].steps)
    for step, following in pairwise(steps):
        if isinstance(step, Call) and step.procedure == procedure and isinstance(following, Call):
            return following.procedure
    return None
