"""Numbers and placeholders that differ between languages, and words that the glossary rules out."""

import re
from collections.abc import Iterator, Sequence

from civilibot.rules.book import Rulebook, Term
from civilibot.rules.errors import Place, Problem
from civilibot.rules.markup import PLACEHOLDER, find_placeholders, without_bold
from civilibot.rules.read.scenarios import Scenario
from civilibot.rules.types import Text
from civilibot.verify.review.texts import all_texts


def check_terms(book: Rulebook, scenarios: Sequence[Scenario]) -> list[Problem]:
    found: list[Problem] = []
    for text in all_texts(book, scenarios):
        found += _mismatches(book, text)
        for lang, wording in text.items():
            found += _variants(book, lang, wording)
    return list(dict.fromkeys(found))


def _mismatches(book: Rulebook, text: Text) -> Iterator[Problem]:
    for what, pick in (("number", _numbers), ("placeholder", _names)):
        held = {lang: pick(wording) for lang, wording in text.items()}
        first = next(iter(held), "")
        if odd := next((lang for lang in held if held[lang] != held[first]), None):
            listed = (f"{lang} has {', '.join(sorted(held[lang])) or 'none'}" for lang in held)
            message = f"the {what}s differ between the languages: {'; '.join(listed)}"
            details = tuple(f"{lang}: {wording}" for lang, wording in text.items())
            yield Problem(message, _place(book, text[odd]), f"{what}-mismatch", details)


def _numbers(wording: str) -> set[str]:
    prose = re.sub(r"(?<=\d)[,.\s](?=\d{3}\b)", "", _prose(wording)).replace("−", "-")
    return set(re.findall(r"(?:(?<![\w)])-)?\d+", prose))


def _names(wording: str) -> set[str]:
    """One language may need two forms of a word where another does not."""
    found = find_placeholders(wording)
    printed = {one.name for one in found if not one.forms}
    return {f"{{{one.name}{'' if one.name in printed else '?…'}}}" for one in found}


def _prose(wording: str) -> str:
    """The words, less the marks and the names of placeholders."""
    bare = PLACEHOLDER.sub(lambda found: f" … {found[2] or ''} … {found[3] or ''} … ", wording)
    return " ".join(without_bold(bare).replace("’", "'").split())


def _variants(book: Rulebook, lang: str, wording: str) -> Iterator[Problem]:
    prose = _prose(wording)
    for term in book.glossary:
        for variant in term.avoid.get(lang, ()):
            if found := _used(book, term, lang, variant, prose):
                message = f'the glossary rules out "{found}"; write "{term.text[lang]}"'
                yield Problem(message, _place(book, wording).narrowed_to(found), "avoided-term")


def _used(book: Rulebook, term: Term, lang: str, variant: str, prose: str) -> str | None:
    exact = variant.casefold() == term.text[lang].casefold()
    pattern = _pattern(variant, exact)
    if not pattern.search(prose):
        return None
    # A variant may be part of a term that is right: "class" in "ruling class".
    for other in book.glossary:
        if pattern.search(right := other.text.get(lang, "")):
            prose = _pattern(right, exact).sub("…", prose)
    found = pattern.search(prose)
    return found[0] if found else None


def _pattern(phrase: str, exact: bool) -> re.Pattern[str]:
    """Whole words, each with the usual plural endings."""
    parts = [
        re.escape(part[:-1]) + "(?:ys?|ies)" if part.endswith("y") else re.escape(part) + "[sx]?"
        for part in _prose(phrase).split()
    ]
    return re.compile(rf"(?<!\w){' '.join(parts)}(?!\w)", 0 if exact else re.IGNORECASE)


def _place(book: Rulebook, wording: str) -> Place:
    place: Place = getattr(wording, "place", book.settings.place)
    return place
