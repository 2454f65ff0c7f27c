"""A rule set's folder in, a checked Rulebook out."""

import gc
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

from civilibot.rules.book import Rulebook, Ruling
from civilibot.rules.errors import Place, Problems, RulesError, mistake
from civilibot.rules.expressions import PROCEDURES
from civilibot.rules.icons.library import load_icons
from civilibot.rules.read.context import Context
from civilibot.rules.read.facts import Declarations
from civilibot.rules.read.procedures import gather, read_procedures
from civilibot.rules.read.reader import Reader, as_entries
from civilibot.rules.read.references import check_references
from civilibot.rules.read.rulings import read_glossary, read_rulings
from civilibot.rules.read.scenarios import Scenario, read_scenarios
from civilibot.rules.read.settings import read_languages, read_settings
from civilibot.rules.read.sources import Sources, outline
from civilibot.rules.read.values import read_values
from civilibot.rules.read.words import read_words
from civilibot.rules.resources import DEFAULT_RULES
from civilibot.rules.types import OneOf, Type
from civilibot.rules.yaml.tree import Tree, Unread


def load_book(folder: Path | None = None, *, print_keys: Sequence[str] | None = None) -> Rulebook:
    """The rules in a folder, or the bundled ones.

    `print_keys` name the aids that `print:` may set. Without them, any name is taken.
    """
    with _loading() as problems:
        book, _ = _assemble(Sources(folder or DEFAULT_RULES, problems), problems, print_keys)
    return book


def load_with_scenarios(
    folder: Path | None = None,
    scenario_file: Path | None = None,
    *,
    print_keys: Sequence[str] | None = None,
) -> tuple[Rulebook, tuple[Scenario, ...]]:
    """The rules and their scenarios, or those of one file, with the mistakes of both at once."""
    with _loading() as problems:
        sources = Sources(folder or DEFAULT_RULES, problems)
        trees = _scenario_trees(sources, scenario_file)
        book, rulings = _assemble(sources, problems, print_keys)
        scenarios = read_scenarios(book, rulings, trees, problems)
    return book, scenarios


@contextmanager
def _loading() -> Iterator[Problems]:
    """Ends by raising every mistake noted, with the one that stopped the block, if one did."""
    problems, collecting = Problems(), gc.isenabled()
    # Loading makes many objects and little garbage: looking for some took a quarter of the time.
    gc.disable()
    try:
        yield problems
    except RulesError as error:
        problems.raise_with(error)
    except OSError as error:
        cause = mistake(f"cannot read it: {error.strerror}", Place(str(error.filename)))
        problems.raise_with(cause)
    finally:
        if collecting:
            gc.enable()
    problems.raise_any()


def _scenario_trees(sources: Sources, only: Path | None) -> list[Tree]:
    if only is None:
        return sources.under("scenarios")
    tree = sources.at(only)
    if not tree and not isinstance(tree, Unread):
        raise mistake("this file holds no scenario", Place(str(only)))
    return [] if tree is None else [tree]


def _assemble(
    sources: Sources, problems: Problems, print_keys: Sequence[str] | None
) -> tuple[Rulebook, dict[str, Ruling | None]]:
    """The book, which is fit for use only if no problem was noted, and every ruling named."""
    trees = {name: sources.one(name) for name in ("settings", "facts", "glossary")}
    trees |= {name: outline(sources.one(name)) for name in ("values", "rulings")}
    entries = gather(map(outline, sources.under("procedures")), problems)
    if trees["settings"] is None:
        raise mistake("the settings are empty", Place(str(sources.folder)))
    # Every step leans on the languages and the facts: without them, the rest would be noise.
    settings = as_entries(trees["settings"])
    reader = Reader(problems, read_languages(settings))
    words = read_words(reader, sources, settings.key_place("languages"))
    sources.check_encodings(reader.languages)
    glossary = reader.each(filter(None, [trees["glossary"]]), lambda t: read_glossary(reader, t))
    rulings = read_rulings(reader, trees["rulings"])
    declarations = Declarations(reader, trees["facts"])
    names: dict[str, Type] = {name: fact.type for name, fact in declarations.facts.items()}
    names[PROCEDURES] = OneOf({str(name): {} for name in entries})
    values = read_values(reader, trees["values"], declarations, names)
    names |= {name: value.type for name, value in values.items()}
    context = Context(reader, names, declarations.facts, rulings, dict.fromkeys(map(str, entries)))
    procedures = read_procedures(context, entries)
    book = Rulebook(
        folder=sources.folder,
        glossary=next(iter(glossary), ()),
        words=words,
        settings=read_settings(context, settings, procedures, sources.folder, print_keys),
        facts=declarations.facts,
        values=values,
        procedures=procedures,
        rulings={name: ruling for name, ruling in rulings.items() if ruling},
        # Last, because reading the settings may name more icons.
        icons=load_icons(sources.folder, reader.icon_uses, problems),
    )
    check_references(book, problems)
    return book, rulings
