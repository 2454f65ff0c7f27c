"""Rich text as HTML, in which marks lead to rulings and pointers to procedures."""

import re
from dataclasses import dataclass
from functools import cached_property

from markupsafe import Markup, escape

from civilibot.engine.phrases import Phrases
from civilibot.render import rich
from civilibot.render.aids.chapters import ruling_numbers


@dataclass(frozen=True)
class Prose:
    phrases: Phrases

    @cached_property
    def numbers(self) -> dict[str, int]:
        return ruling_numbers(self.phrases.book)

    def anchor(self, *names: str) -> str:
        """The id of a spot of the page. No language holds a slash, so none can clash."""
        return "/".join([self.phrases.lang, *names])

    def html(self, text: str) -> Markup:
        spans = rich.spans(text)
        parts = [self._mark(s.rulings) if s.rulings else escape(s.text) for s in spans]
        since = 0
        for at, span in enumerate(spans):
            if span.pointer:
                where, link = self._link(span.pointer, spans, range(at - 1, since - 1, -1))
                parts[at if where is None else where] = link
                since = at
        return Markup().join(
            Markup("<b>{}</b>").format(part) if span.bold else part
            for span, part in zip(spans, parts, strict=True)
        )

    def _mark(self, rulings: tuple[str, ...]) -> Markup:
        links = (
            Markup('<a href="#{}" title="{}">{}{}</a>').format(
                self.anchor("ruling", name),
                rich.plain(self.phrases.text(self.phrases.book.rulings[name].title)),
                "" if index else rich.DAGGER,
                self.numbers[name],
            )
            for index, name in enumerate(rulings)
        )
        return Markup('<sup class="mark">{}</sup>').format(Markup(", ").join(links))

    def _link(
        self, procedure: str, spans: list[rich.Span], before: range
    ) -> tuple[int | None, Markup]:
        """The span that last names a procedure, with that name as a link; or else an arrow."""
        title, anchor = self.phrases.title(procedure), self.anchor("procedure", procedure)
        for at in before:
            if found := re.fullmatch(f"(.*)({re.escape(title)})(.*)", spans[at].text, re.I):
                linked = Markup('{1}<a href="#{0}">{2}</a>{3}')
                return at, linked.format(anchor, *found.groups())
        return None, Markup('\xa0<a href="#{}" aria-label="{}">→</a>').format(anchor, title)
