"""The pages that a player who holds the old prints must print again."""

from collections.abc import Sequence
from dataclasses import dataclass

from civilibot.engine.phrases import Phrases, capital
from civilibot.publish.archive.manifest import Page
from civilibot.render.aids.table import PDF_AIDS
from civilibot.rules.book import PAPERS
from civilibot.rules.types import Number, field_at


@dataclass(frozen=True)
class Reprint:
    """For one aid, language and paper. `dropped` are old pages past the new end."""

    changed: tuple[Page, ...]
    dropped: tuple[Page, ...]
    total: int

    def __bool__(self) -> bool:
        return bool(self.changed or self.dropped)


def reprint(old: Sequence[Page], new: Sequence[Page], aid: str, lang: str, paper: str) -> Reprint:
    """Pages go by their rank, since one that only moved leaves a hole in the old stack."""
    before, now = (
        [page for page in pages if (page.aid, page.lang, page.paper) == (aid, lang, paper)]
        for pages in (old, new)
    )
    held = {(page.card or rank, page.fingerprint) for rank, page in enumerate(before)}
    changed = (p for rank, p in enumerate(now) if (p.card or rank, p.fingerprint) not in held)
    return Reprint(tuple(changed), tuple(before[len(now) :]) if now else (), len(now))


def reprint_table(old: Sequence[Page], new: Sequence[Page], phrases: Phrases) -> list[list[str]]:
    """A row for each aid with something to reprint, the reader's own language first."""
    word, book = phrases.word, phrases.book
    languages = sorted(book.settings.languages, key=lambda lang: lang != phrases.lang)
    rows = []
    for lang in languages:
        for aid in PDF_AIDS:
            by_paper = [reprint(old, new, aid, lang, paper) for paper in PAPERS]
            if any(by_paper):
                told = (_told(one, phrases) for one in by_paper)
                rows.append([_name(aid, phrases), book.words[lang]["language_name"], *told])
    headings = [word(f"change_{name}") for name in ("aid", "language", *PAPERS)]
    return [headings, *rows] if rows else []


def _name(aid: str, phrases: Phrases) -> str:
    split = phrases.book.settings.split
    fact = split and field_at(phrases.book.facts, split.by)
    return phrases.word(aid.replace("-", "_"), fact=phrases.text(fact.text) if fact else "")


def _told(one: Reprint, phrases: Phrases) -> str:
    whole = 1 < len(one.changed) == one.total
    parts = [phrases.word("change_all") if whole else _pages(one.changed, phrases)]
    if one.dropped and not one.dropped[0].card:
        parts.append(phrases.word("change_discard", pages=_pages(one.dropped, phrases)))
    said = [part for part in parts if part] or [phrases.word("change_no_page")]
    return phrases.joined("change_list", said)


def _pages(pages: Sequence[Page], phrases: Phrases) -> str:
    if not pages:
        return ""
    numbers = phrases.labels(list({page.page for page in pages}), Number())
    said = phrases.word("page", number=numbers)
    cards = ", ".join(capital(page.card) for page in pages if page.card)
    return phrases.word("brackets", first=said, second=cards) if cards else said
