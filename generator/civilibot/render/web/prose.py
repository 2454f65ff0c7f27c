"""Rich text as HTML, in which marks lead to rulings and pointers to procedures."""

import re
from dataclasses import dataclass, field
from functools import cached_property
from typing import assert_never

from markupsafe import Markup, escape

from civilibot.render.icons import web_icon
from civilibot.render.reach import ShownText
from civilibot.wording.contents import ruling_numbers
from civilibot.wording.phrases import Phrases
from civilibot.wording.spans import DAGGER, Icon, Pointer, RichText, RulingMark, Span, Words


@dataclass(frozen=True)
class WebProse:
    """Writes the HTML of one language, and notes what it has `shown`."""

    phrases: Phrases
    shown: ShownText = field(default_factory=ShownText)

    @cached_property
    def numbers(self) -> dict[str, int]:
        return ruling_numbers(self.phrases.book)

    def anchor(self, *names: str) -> str:
        """The id of a spot of the page. No language holds a slash, so none can clash."""
        return "/".join([self.phrases.lang, *names])

    def html(self, text: RichText | str) -> Markup:
        text = RichText.of(text)
        self.shown.note(text)
        spans = text.merged()
        parts = [self._span(span) for span in spans]
        since = 0
        for at, span in enumerate(spans):
            if isinstance(span, Pointer):
                where, link = self._link(span.procedure, spans, range(at - 1, since - 1, -1))
                parts[at if where is None else where] = link
                since = at
        return Markup().join(
            Markup("<b>{}</b>").format(part) if isinstance(span, Words) and span.bold else part
            for span, part in zip(spans, parts, strict=True)
        )

    def _span(self, span: Span) -> Markup:
        match span:
            case Words():
                return escape(span.text)
            case Icon():
                return web_icon(span)
            case RulingMark():
                return self._mark(span.rulings)
            case Pointer():
                return Markup()
            case _:
                assert_never(span)

    def _mark(self, rulings: tuple[str, ...]) -> Markup:
        links = (
            Markup('<a href="#{}" title="{}">{}{}</a>').format(
                self.anchor("ruling", name),
                self.phrases.text(self.phrases.book.rulings[name].title),
                "" if index else DAGGER,
                self.numbers[name],
            )
            for index, name in enumerate(rulings)
        )
        return Markup('<sup class="mark">{}</sup>').format(Markup(", ").join(links))

    def _link(self, procedure: str, spans: list[Span], before: range) -> tuple[int | None, Markup]:
        """The span that last names a procedure, with that name as a link; or else an arrow."""
        title, anchor = self.phrases.title(procedure), self.anchor("procedure", procedure)
        for at in before:
            if isinstance(spans[at], Icon):
                continue
            if found := re.fullmatch(
                rf"(.*)(?<!\w)({re.escape(title)})(?!\w)(.*)", str(RichText.of(spans[at])), re.I
            ):
                linked = Markup('{1}<a href="#{0}">{2}</a>{3}')
                return at, linked.format(anchor, *found.groups())
        return None, Markup('\xa0<a href="#{}" aria-label="{}">→</a>').format(anchor, title)
