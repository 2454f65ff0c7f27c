"""The files of a rule set, all parsed before any is understood."""

import re
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

from civilibot.rules import files, limits
from civilibot.rules.errors import LimitReached, Place, Problem, Problems, RulesError, mistake
from civilibot.rules.read.misnamed_files import misnamed_files
from civilibot.rules.yaml.composer import Allowance
from civilibot.rules.yaml.tree import Entries, Tree, Unread, read_tree, scalar_at

_WESTERN = (
    *("af", "br", "ca", "da", "de", "en", "es", "eu", "fi", "fo", "fr", "ga", "gl", "id", "is"),
    *("it", "la", "lb", "ms", "nb", "nl", "nn", "no", "oc", "pt", "sq", "sv", "sw"),
)


class Sources:
    """A tree is None for a file that is absent or empty, and Unread for one that is at fault."""

    def __init__(self, folder: Path, problems: Problems) -> None:
        files.check_is_rule_set(folder)
        self.folder, self._problems = folder, problems
        self._values = Allowance()
        self._bytes = 0
        self._paths: list[Path] = []
        for error in misnamed_files(folder):
            problems.add(error)

    def one(self, stem: str) -> Tree | None:
        with self._problems.gathered():
            path = files.find(self.folder, stem)
            return self.at(path) if path else None
        return Unread.at(Place(str(self.folder / stem)))

    def under(self, subfolder: str) -> list[Tree]:
        paths = files.find_all(self.folder, subfolder)
        if len(paths) > limits.FILES_IN_A_FOLDER:
            message = f"this folder is over the limit of {limits.FILES_IN_A_FOLDER:,} files"
            raise mistake(message, Place(str(self.folder / subfolder)), "limit")
        return [tree for tree in map(self.at, paths) if tree is not None]

    def at(self, path: Path) -> Tree | None:
        with self._problems.gathered():
            self._count(path)
            self._paths.append(path)
            return read_tree(path, self._problems, self._values)
        return Unread.at(Place(str(path)))

    def check_encodings(self, languages: Iterable[str]) -> None:
        """Windows-1252 is a safe guess only for the languages that it can write."""
        other = next((lang for lang in languages if lang.split("-")[0] not in _WESTERN), None)
        for path in self._paths if other else ():
            with suppress(RulesError):  # reading it has said why
                if place := files.first_legacy_letter(path):
                    message = f'this file is not UTF-8, so its "{other}" letters cannot be told'
                    self._problems.add(mistake(f"{message}; save it as UTF-8", place))

    def _count(self, path: Path) -> None:
        with suppress(OSError):  # reading it says why
            self._bytes += min(path.stat().st_size, limits.FILE_BYTES)
        if self._bytes > limits.RULE_SET_BYTES:
            message = f"this rule set is over the limit of {limits.RULE_SET_BYTES:,} bytes"
            raise LimitReached(Problem(message, Place(str(self.folder)), "limit"))


def outline(tree: Tree | None) -> Tree | None:
    """For a file at fault, the names that it seems to declare: using one is no second mistake."""
    if not isinstance(tree, Unread):
        return tree
    names = []
    with suppress(RulesError):
        names = re.findall(r"(?m)^([\w-]+) *:", files.read_text(Path(tree.place.file)))
    entries = Entries({scalar_at(name, tree.place): tree for name in names})
    entries.place = tree.place
    return entries
