"""The `print` settings: type sizes, margins, page counts and the stylesheet."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from civilibot.rules import files
from civilibot.rules.book import PAPERS, PrintOverrides
from civilibot.rules.errors import mistake
from civilibot.rules.forms import settings as forms
from civilibot.rules.read.reader import FormReader, as_entries, keys_of
from civilibot.rules.yaml.tree import Scalar, Tree


@dataclass(frozen=True)
class PrintSection:
    """What stands under `print:`. The overrides go by the key of their aid."""

    overrides: Mapping[str, PrintOverrides] = field(default_factory=dict)
    stylesheet: str | None = None


def read_print_section(
    reader: FormReader, tree: Tree, folder: Path, print_keys: Sequence[str] | None
) -> PrintSection:
    """Read `print:`. Without `print_keys`, any key is taken to be that of an aid."""
    entries = as_entries(tree)
    if print_keys is None:
        print_keys = [str(key) for key in entries if key not in keys_of(forms.PrintForm)]
    form = reader.read_form(forms.print_form_with(tuple(print_keys)), entries)

    overrides = {}
    for key in print_keys:
        aid_tree = entries.at(key)
        if aid_tree:
            overrides[key] = _read_overrides(reader, aid_tree)
    if form.stylesheet:
        _check_stylesheet(form.stylesheet, folder)
    return PrintSection(overrides, form.stylesheet)


def _read_overrides(reader: FormReader, tree: Tree) -> PrintOverrides:
    form = reader.read_form(forms.SheetForm, tree)
    return PrintOverrides(
        size=_by_paper(form.size),
        floor=_by_paper(form.floor),
        smallest=form.smallest,
        margin=form.margin,
        pages=form.pages,
    )


def _by_paper(size: forms.ByPaper | None) -> dict[str, float]:
    """A size for each paper that has one. A single number serves for all papers."""
    if size is None:
        return {}
    if isinstance(size, dict):
        return {str(paper): points for paper, points in size.items()}
    return dict.fromkeys(PAPERS, size)


def _check_stylesheet(name: Scalar, folder: Path) -> None:
    if "\0" in name or not files.inside(folder, folder / name, name.place).is_file():
        raise mistake("there is no such file in the rule set's folder", name.place)
