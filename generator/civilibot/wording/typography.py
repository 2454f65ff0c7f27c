"""The habits of a language: curled quotes, no-break spaces, and words that run together."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property

from civilibot.wording.pasted import tidy_pasted_text
from civilibot.wording.quotes import curl_quotes
from civilibot.wording.spans import RichText


@dataclass(frozen=True)
class Typography:
    """Reads its rules from the tool's own `words` in one language."""

    words: Mapping[str, str]
    lang: str

    def typeset(self, text: str) -> str:
        text = curl_quotes(tidy_pasted_text(text), self.lang)
        for sign in self.words["no_break_before"].split():
            text = text.replace(f" {sign}", f"\xa0{sign}")
        for sign in self.words["no_break_after"].split():
            text = text.replace(f"{sign} ", f"{sign}\xa0")
        return text

    def contract_start(self, text: RichText) -> RichText:
        """Run the first two words together where the language does: "si il" gives "s'il"."""
        words = str(text)
        for pair, contracted in self._contractions:
            if words.startswith(f"{pair} "):
                return text.with_start(len(pair), contracted)
        return text

    def contract_across(self, before: str, after: RichText) -> tuple[str, RichText]:
        """The same, where two texts meet: "près de " and "un étal" give "près d'un étal"."""
        for pair, contracted in self._contractions:
            last, _, first = pair.partition(" ")
            if before.endswith(f" {last} ") and str(after).startswith(f"{first} "):
                return before.removesuffix(f"{last} "), after.with_start(len(first), contracted)
        return before, after

    @cached_property
    def _contractions(self) -> list[tuple[str, str]]:
        """Each pair of words, and what it becomes."""
        contractions = []
        for rule in self.typeset(self.words["contractions"]).split(","):
            pair, _, contracted = rule.partition("=")
            if contracted:
                contractions.append((pair.strip(), contracted.strip()))
        return contractions
