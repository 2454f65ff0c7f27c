"""The tool's own printed words, which a rule set may reword or translate in words/LANG.yaml."""

from functools import cache
from pathlib import Path

from civilibot.rules import files, markup
from civilibot.rules.errors import Problems, mistake, unknown
from civilibot.rules.read.reader import as_entries, wording
from civilibot.rules.resources import TEMPLATES
from civilibot.rules.tree import Tree, read_tree

FALLBACK = "en"


def bundled_files(lang: str) -> list[Path]:
    """The words that ship with the package; none for a language that it lacks."""
    return sorted((TEMPLATES / "words" / lang.partition("-")[0]).glob("*.yaml"))


@cache
def bundled_words(lang: str) -> dict[str, str]:
    trees = map(read_tree, bundled_files(lang))
    return {str(k): str(v) for tree in trees if tree for k, v in as_entries(tree).items()}


def read_words(folder: Path, lang: str, problems: Problems) -> dict[str, str]:
    """A word that is not translated stays English, so that new words break no old rule set."""
    bundled = bundled_words(lang)
    path = files.find(folder, f"words/{lang}")
    if not bundled and not path:
        message = (
            f'the words that the tool prints itself ("yes", "Otherwise"...) are missing for '
            f'"{lang}"; run `civilibot words RULES {lang}`, then translate words/{lang}.yaml'
        )
        raise mistake(message, code="translation")
    words = {**bundled_words(FALLBACK), **bundled}
    tree = read_tree(path) if path else None
    for key, text in (as_entries(tree) if tree else {}).items():
        with problems.gathered():
            if key not in words:
                raise unknown("word", key, words, key.place)
            words[key] = _translation(text, bundled_words(FALLBACK)[key])
    return words


def _translation(tree: Tree, original: str) -> str:
    text = "" if tree == "" and not original else wording(tree)
    needed = {found.name for found in markup.placeholders(original)}
    if {found.name for found in markup.placeholders(text)} != needed:
        listed = " ".join(f"{{{name}}}" for name in sorted(needed)) or "none"
        raise mistake(f"this text must have the same placeholders as ours: {listed}", tree.place)
    return text
