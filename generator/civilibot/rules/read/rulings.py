"""rulings.yaml and glossary.yaml: our readings and our terms."""

import re
from collections.abc import Mapping

from civilibot.rules.book import Ruling, Term
from civilibot.rules.errors import Place, mistake, unknown_name
from civilibot.rules.forms.declarations import GlossaryForm, RulingForm, TermForm
from civilibot.rules.read.reader import Reader, as_entries, word, words
from civilibot.rules.types import Text
from civilibot.rules.yaml.tree import Entries, Scalar, Tree


def check_id(name: Scalar) -> str:
    """An id may end up in a file's name or in a link."""
    if not re.fullmatch("[a-z0-9][a-z0-9_-]{0,59}", name):
        message = f'"{name}" cannot be an id: use a to z, digits, - and _, 60 at most'
        raise mistake(message, name.place)
    return str(name)


def read_rulings(reader: Reader, tree: Tree | None) -> dict[str, Ruling | None]:
    """The rulings by id; None for one whose mistake is noted."""
    rulings: dict[str, Ruling | None] = {}
    for name, entry in ({} if tree is None else as_entries(tree)).items():
        rulings[str(name)] = None
        with reader.problems.gathered():
            rulings[name] = _ruling(reader, name, entry)
    return rulings


def _ruling(reader: Reader, name: Scalar, tree: Tree) -> Ruling:
    form = reader.form(RulingForm, tree)
    if form.kind == "switch" and (len(form.options or ()) < 2 or form.answer):
        raise mistake("a switch has two `options` or more, and no `answer`", name.place)
    if form.kind != "switch" and (form.options or not form.answer):
        raise mistake("a ruling that is no switch has an `answer`, and no `options`", name.place)
    return Ruling(
        id=check_id(name),
        place=name.place,
        kind=form.kind,
        title=reader.text(form.title),
        question=reader.text(form.question),
        answer=reader.text(form.answer),
        reason=reader.text(form.reason),
        options={check_id(key): reader.text(text) for key, text in (form.options or {}).items()},
    )


def check_option(
    rulings: Mapping[str, Ruling | None], name: str, option: str, place: Place | None = None
) -> None:
    switches = [key for key, ruling in rulings.items() if not ruling or ruling.options]
    if name not in switches:
        raise unknown_name("switchable ruling", name, switches, place and place.narrowed_to(name))
    if (ruling := rulings[name]) and option not in ruling.options:
        raise unknown_name(
            f"option of {name}:", option, ruling.options, place and place.narrowed_to(option)
        )


def read_options(rulings: Mapping[str, Ruling | None], entries: Entries | None) -> dict[str, str]:
    options = {}
    for name, option in (entries or {}).items():
        options[str(name)] = word(option).lower()
        check_option(rulings, name, options[name], name.place)
    return options


def read_glossary(reader: Reader, tree: Tree) -> tuple[Term, ...]:
    form = reader.form(GlossaryForm, tree)
    statuses = reader.texts(form.statuses)
    return reader.each(form.terms, lambda entry: _term(reader, entry, statuses))


def _term(reader: Reader, tree: Tree, statuses: Mapping[str, Text]) -> Term:
    form = reader.form(TermForm, tree)
    if form.status and form.status not in statuses:
        raise unknown_name("status", form.status, statuses, form.status.place)
    avoid = form.avoid or Entries()
    for lang in avoid:
        if lang not in reader.languages:
            raise unknown_name("language", lang, reader.languages, lang.place)
    return Term(
        place=tree.place,
        text=reader.beside(tree),
        status=statuses[form.status] if form.status else {},
        note=reader.text(form.note),
        avoid={str(lang): tuple(map(str, words(listed))) for lang, listed in avoid.items()},
    )
