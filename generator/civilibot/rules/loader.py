"""A rule set's folder in, a checked Rulebook out."""

from pathlib import Path

from civilibot.rules import files, limits
from civilibot.rules.book import Rulebook, Term
from civilibot.rules.errors import Place, Problems, RulesError, mistake
from civilibot.rules.expressions import PROCEDURES
from civilibot.rules.read.context import Context
from civilibot.rules.read.facts import Declarations
from civilibot.rules.read.procedures import gather, read_procedures
from civilibot.rules.read.reader import Reader
from civilibot.rules.read.rulings import read_glossary, read_rulings
from civilibot.rules.read.scenarios import Scenario, read_scenarios
from civilibot.rules.read.settings import read_languages, read_settings
from civilibot.rules.read.values import read_values
from civilibot.rules.read.words import read_words
from civilibot.rules.references import check_references
from civilibot.rules.resources import DEFAULT_RULES
from civilibot.rules.tree import Tree, read_tree
from civilibot.rules.types import OneOf, Type

_DECLARATIONS = ("settings", "facts", "values", "rulings")


def load_book(folder: Path | None = None) -> Rulebook:
    """The rules in a folder, or the bundled ones."""
    problems = Problems()
    book = _read(folder or DEFAULT_RULES, problems)
    problems.raise_any()
    return book


def load_with_scenarios(
    folder: Path | None = None, scenario_file: Path | None = None
) -> tuple[Rulebook, tuple[Scenario, ...]]:
    """The rules and their scenarios, or those of one file, with the mistakes of both at once."""
    problems = Problems()
    book = _read(folder or DEFAULT_RULES, problems)
    scenarios = read_scenarios(book, problems, scenario_file)
    problems.raise_any()
    return book, scenarios


def _read(folder: Path, problems: Problems) -> Rulebook:
    """The book, which is fit for use only if no problem was noted."""
    try:
        return _assemble(folder, problems)
    except RulesError as error:
        problems.add(error)
    except OSError as error:
        problems.add(mistake(f"cannot read it: {error.strerror}", Place(str(error.filename))))
    problems.raise_any()
    raise AssertionError("a reader stopped without saying why")


def _assemble(folder: Path, problems: Problems) -> Rulebook:
    _check_folder(folder)
    trees = _trees({name: files.find(folder, name) for name in _DECLARATIONS}, problems)
    entries = gather(files.find_all(folder, "procedures"), problems)
    # Every step leans on the declarations: without them, all that follows would be noise.
    if len(trees) < len(_DECLARATIONS):
        raise RulesError()
    settings = trees["settings"]
    if settings is None:
        raise mistake("the settings are empty", Place(str(files.find(folder, "settings"))))
    reader = Reader(problems, read_languages(settings))
    declarations = Declarations(reader, trees["facts"])
    names: dict[str, Type] = {name: fact.type for name, fact in declarations.facts.items()}
    names[PROCEDURES] = OneOf({str(name): {} for name in entries})
    values = read_values(reader, trees["values"], declarations, names)
    names |= {name: value.type for name, value in values.items()}
    rulings = read_rulings(reader, trees["rulings"])
    context = Context(reader, names, declarations.facts, rulings, dict.fromkeys(map(str, entries)))
    procedures = read_procedures(context, entries)
    book = Rulebook(
        folder=folder,
        glossary=_glossary(reader, folder),
        words=_words(reader, folder),
        settings=read_settings(context, settings, procedures),
        facts=declarations.facts,
        values=values,
        procedures=procedures,
        rulings={name: ruling for name, ruling in rulings.items() if ruling},
    )
    check_references(book, problems)
    return book


def _check_folder(folder: Path) -> None:
    if not folder.is_dir() or not files.find(folder, "settings"):
        cause = "it has no settings.yaml" if folder.is_dir() else "there is no such folder"
        raise mistake(f"this is not a rule set: {cause}", Place(str(folder)))
    paths = [path for name in ("procedures", "scenarios") for path in files.find_all(folder, name)]
    if sum(path.stat().st_size for path in paths) > limits.RULE_SET_BYTES:
        message = f"this rule set is over the limit of {limits.RULE_SET_BYTES:,} bytes"
        raise mistake(message, Place(str(folder)), "limit")


def _trees(paths: dict[str, Path | None], problems: Problems) -> dict[str, Tree | None]:
    """The files that could be read; None for one that is absent or empty."""
    trees = {}
    for name, path in paths.items():
        with problems.gathered():
            trees[name] = read_tree(path) if path else None
    return trees


def _glossary(reader: Reader, folder: Path) -> tuple[Term, ...]:
    with reader.problems.gathered():
        path = files.find(folder, "glossary")
        return read_glossary(reader, read_tree(path) if path else None)
    return ()


def _words(reader: Reader, folder: Path) -> dict[str, dict[str, str]]:
    words = {}
    for lang in reader.languages:
        with reader.problems.gathered():
            words[lang] = read_words(folder, lang, reader.problems)
    return words
