"""Reading and writing the lists that the checks keep in a rule set's folder."""

import os
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any, TypeVar

import yaml

from civilibot.rules import files
from civilibot.rules.errors import Place, Problems, mistake
from civilibot.rules.forms.base import Form
from civilibot.rules.forms.records import Versioned
from civilibot.rules.read.reader import Reader, as_entries
from civilibot.rules.yaml.tree import read_tree

F = TypeVar("F", bound=Form)
T = TypeVar("T")

FORMAT = 1
_SCHEMA_LINE = "# yaml-language-server:"


@dataclass(frozen=True)
class Store:
    """The file `stem.yaml`, which holds its format and one list, under `key`."""

    stem: str
    key: str
    form: type[Versioned]

    def path(self, folder: Path) -> Path:
        return files.find(folder, self.stem) or folder / f"{self.stem}.yaml"

    def read(self, folder: Path, each: type[F], make: Callable[[F, Place], T]) -> list[T] | None:
        """The items of the list, or None if the file is absent or empty."""
        path = files.find(folder, self.stem)
        tree = read_tree(path) if path else None
        if tree is None:
            return None
        stated = as_entries(tree).at("format")
        if stated != str(FORMAT):
            hint = "this file needs a later civilibot" if stated else "this file must state it"
            message = f'this release reads "format: {FORMAT}"; {hint}'
            raise mistake(message, (stated or tree).place, "format" if stated else "invalid")
        reader = Reader(Problems(), ())
        found: tuple[T, ...] = ()
        with reader.problems.gathered():
            items = getattr(reader.form(self.form, tree), self.key)
            found = reader.each(items, lambda item: make(reader.form(each, item), item.place))
        reader.problems.raise_any()
        return list(found)

    def write(self, folder: Path, comment: str, items: Sequence[Mapping[str, Any]]) -> None:
        """Replace the file in one move, so that an interruption leaves the old one whole."""
        data = {"format": FORMAT, self.key: list(items)}
        text = yaml.safe_dump(data, allow_unicode=True, sort_keys=False, width=10**9)
        header = "".join(f"# {line}\n" for line in comment.splitlines())
        path = self.path(folder)
        first = files.read_text(path).partition("\n")[0] if path.is_file() else ""
        if first.startswith(_SCHEMA_LINE):
            header = f"{first}\n{header}"
        draft = path.with_name(f".{path.name}.{os.getpid()}.tmp")
        try:
            draft.write_text(f"{header}\n{text}", encoding="utf-8", newline="\n")
            draft.replace(path)
        except OSError as error:
            raise mistake(f"cannot write this file: {error.strerror}", Place(str(path))) from None
        finally:
            draft.unlink(missing_ok=True)
