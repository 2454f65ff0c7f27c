"""A build as it was asked for, and its report."""

from collections import Counter
from dataclasses import dataclass
from pathlib import Path

import click

from civilibot.cli import terminal
from civilibot.publish.build import checked_edition, draft_edition
from civilibot.publish.kit import Kit
from civilibot.publish.writing import write_files
from civilibot.render.edition import Edition


@dataclass(frozen=True)
class BuildRequest:
    rules: Path | None
    output: Path
    languages: tuple[str, ...]
    papers: tuple[str, ...]
    only: tuple[str, ...]
    rulings: dict[str, str]
    ink_saver: bool
    html: bool

    def draft(self) -> Edition:
        return draft_edition(self.rules, self.languages, self.rulings, self.ink_saver)

    def check(self) -> Edition:
        with terminal.progress() as progress:
            progress("Checking the rules")
            edition, warnings = checked_edition(
                self.rules, self.languages, self.rulings, self.ink_saver
            )
        terminal.show_problems(warnings, "warning")
        return edition

    def write(self, kit: Kit) -> None:
        """Write the files, and list them: one line each, or one for a folder of many."""
        write_files(self.output, kit.files)
        notes = {
            f"{one.document.name}.pdf": f"  ({one.pages} page{'s' * (one.pages > 1)}, "
            f"text {one.body_size:g} pt, smallest {one.smallest_size:g} pt)"
            for one in kit.printed
        }
        for name in kit.files:
            if name.count("/") <= 1:
                click.echo(f"Wrote {self.output / name}{notes.get(name, '')}")
        crowded = Counter(name.rpartition("/")[0] for name in kit.files if name.count("/") > 1)
        for name, count in crowded.items():
            click.echo(f"Wrote {self.output / name}  ({count} files)")
