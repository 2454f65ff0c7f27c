"""An author's sentence as paragraphs, with the priorities that the rules put into it."""

from civilibot.render.prose.paragraphs import Lead, Paragraph, as_sentence
from civilibot.wording.phrases import Phrases
from civilibot.wording.spans import RichText
from civilibot.wording.tree import Pick, Written

_PUNCTUATION = " \xa0.,;:"


def write_sentence(phrases: Phrases, written: Written, lead: Lead) -> list[Paragraph]:
    """Two priorities or more break the paragraph with a numbered list. Fewer stay in the line."""
    paragraphs: list[Paragraph] = []
    line = RichText()
    for segment in written.segments:
        if not isinstance(segment, Pick):
            line += segment if line else _without_leading_punctuation(segment)
        elif len(segment.priorities) > 1:
            opening = phrases.rich_word("colon", first=line.rstrip(_PUNCTUATION), second="")
            paragraphs.append(Paragraph(opening.rstrip(), "lead"))
            paragraphs += [Paragraph(c.text.capitalised(), "numbered") for c in segment.criteria]
            line = RichText()
        elif segment.criteria:
            line += phrases.rich_joined("then", (one.text for one in segment.criteria))
        else:
            line = line.rstrip(_PUNCTUATION)
    if str(line):
        paragraphs.append(Paragraph(line))
    first, *others = paragraphs
    closed = [Paragraph(as_sentence(lead(first.text)), first.kind)]
    for paragraph in others:
        is_item = paragraph.kind == "numbered"
        closed.append(
            paragraph if is_item else Paragraph(as_sentence(paragraph.text), paragraph.kind)
        )
    return closed


def _without_leading_punctuation(text: RichText) -> RichText:
    words = str(text)
    return text.with_start(len(words) - len(words.lstrip(_PUNCTUATION)), "")
