"""Arguments and options that several commands take."""

from pathlib import Path

import click

PATH = click.Path(path_type=Path, readable=False)
"""A missing file is the input's fault, not a wrong call, so click does not look for it."""


def _rulings(ctx: click.Context, param: click.Parameter, given: tuple[str, ...]) -> dict[str, str]:
    options: dict[str, str] = {}
    for pair in given:
        name, _, option = (part.strip() for part in pair.partition("="))
        if not name or not option:
            raise click.BadParameter(f'expected ID=OPTION, not "{pair}"')
        if options.setdefault(name, option) != option:
            raise click.BadParameter(f"{name} is given two options")
    return options


def comma_list(ctx: click.Context, param: click.Parameter, given: str | None) -> tuple[str, ...]:
    names = tuple(dict.fromkeys(filter(None, map(str.strip, (given or "").lower().split(",")))))
    if given is not None and not names:
        raise click.BadParameter("expected names with commas between them")
    return names


rules = click.argument("rules", type=PATH, required=False)
ruling = click.option(
    "--ruling",
    "rulings",
    multiple=True,
    metavar="ID=OPTION",
    callback=_rulings,
    help="Switch a ruling. May be repeated.",
)
lang = click.option("--lang", metavar="LANG", help="Default: the rule set's first language.")
as_json = click.option("--json", "as_json", is_flag=True, help="Print JSON, for a program.")
output = click.option(
    "-o", "--output", type=PATH, default="output", metavar="DIR", help="Default: output."
)
