"""The tool's own printed words, which a rule set may reword or translate in words/LANG.yaml."""

from functools import cache
from pathlib import Path

from civilibot.rules import markup
from civilibot.rules.errors import Place, RulesError, mistake, unknown_name
from civilibot.rules.read.reader import Reader, as_entries, wording
from civilibot.rules.read.sources import Sources
from civilibot.rules.resources import TEMPLATES
from civilibot.rules.yaml.tree import Entries, Tree, read_tree

FALLBACK = "en"


def bundled_files(lang: str) -> list[Path]:
    """The words that ship with the package; none for a language that it lacks."""
    return sorted((TEMPLATES / "words" / lang.partition("-")[0]).glob("*.yaml"))


@cache
def bundled_words(lang: str) -> dict[str, str]:
    trees = map(read_tree, bundled_files(lang))
    return {str(k): str(v) for tree in trees if tree for k, v in as_entries(tree).items()}


def read_words(reader: Reader, sources: Sources, listed_at: Place) -> dict[str, dict[str, str]]:
    """A word that is not translated stays English, so that new words break no old rule set."""
    words = {}
    for lang in reader.languages:
        words[lang] = {**bundled_words(FALLBACK), **bundled_words(lang)}
        with reader.problems.gathered():
            if (tree := sources.one(f"words/{lang}")) is not None:
                words[lang] |= _own_words(reader, as_entries(tree))
            elif not bundled_words(lang):
                raise _untranslated(lang, listed_at)
    return words


def _own_words(reader: Reader, entries: Entries) -> dict[str, str]:
    words, originals = {}, bundled_words(FALLBACK)
    for key, text in entries.items():
        with reader.problems.gathered():
            if key not in originals:
                raise unknown_name("word", key, originals, key.place)
            words[str(key)] = _translation(text, originals[key])
    return words


def _untranslated(lang: str, listed_at: Place) -> RulesError:
    message = (
        f'the words that the tool prints itself ("yes", "otherwise"...) are missing for '
        f'"{lang}"; run `civilibot words RULES {lang}`, then translate words/{lang}.yaml'
    )
    return mistake(message, listed_at.narrowed_to(lang), "translation")


def _translation(tree: Tree, original: str) -> str:
    text = "" if tree == "" and not original else wording(tree)
    needed = {found.name for found in markup.find_placeholders(original)}
    if {found.name for found in markup.find_placeholders(text)} != needed:
        listed = " ".join(f"{{{name}}}" for name in sorted(needed)) or "none"
        raise mistake(f"this text must have the same placeholders as ours: {listed}", tree.place)
    return text
