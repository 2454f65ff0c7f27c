"""Having Graphviz draw many charts at once."""

import base64
import json
import os
import re
import subprocess
import sys
import tempfile
from collections.abc import Iterable, Mapping, Sequence
from html import escape, unescape
from pathlib import Path

from civilibot.render import fonts
from civilibot.render.charts.dot import BOLD_FACE
from civilibot.rules.errors import mistake

_CHILD = Path(__file__).with_name("child.py")
_UNHINTED = '<match target="font"><edit name="hinting"><bool>false</bool></edit></match>'


class Drawings:
    """Draws each DOT source once, however many documents of a build show it."""

    def __init__(self) -> None:
        self._svgs: dict[str, str] = {}

    def svgs(self, sources: Iterable[str]) -> Mapping[str, str]:
        """The SVG for each source. It names the typeface, and does not hold it."""
        new_sources = [source for source in dict.fromkeys(sources) if source not in self._svgs]
        drawings = _draw_charts(new_sources, "svg")
        for source, drawing in zip(new_sources, drawings, strict=True):
            self._svgs[source] = _tidy_svg(drawing.decode())
        return self._svgs


def draw_pngs(sources: Sequence[str]) -> list[bytes]:
    return _draw_charts(sources, "png")


def standalone(svgs: Sequence[str], titles: Sequence[str]) -> list[str]:
    """The drawings, each with its title and the typeface inside, for any viewer."""
    labels = re.findall(r">([^<]*)</text>", "".join(svgs))
    characters = frozenset(unescape("".join(labels)))
    style = f"<style>{fonts.embedded_faces(characters)}</style>"
    return [
        svg.replace("<g ", f"<title>{escape(title)}</title>\n{style}\n<g ", 1)
        for svg, title in zip(svgs, titles, strict=True)
    ]


def _draw_charts(sources: Sequence[str], file_format: str) -> list[bytes]:
    if not sources:
        return []
    jobs = [(source, file_format) for source in sources]
    with tempfile.TemporaryDirectory() as folder:
        # With our typeface as the only one, Graphviz measures the text that will be printed.
        config = Path(folder, "fonts.conf")
        places = f"<dir>{escape(str(fonts.FOLDER))}</dir><cachedir>{escape(folder)}</cachedir>"
        config.write_text(f"<fontconfig>{places}{_UNHINTED}</fontconfig>", encoding="utf-8")
        child = subprocess.run(
            [sys.executable, "-P", _CHILD],
            input=json.dumps(jobs).encode(),
            capture_output=True,
            env={**os.environ, "FONTCONFIG_FILE": str(config)},
            check=False,
        )
    if child.returncode:
        last = child.stderr.decode(errors="replace").strip().rpartition("\n")[2]
        raise mistake(f"Graphviz could not draw the charts: {last or child.returncode}")
    return [base64.b64decode(drawing) for drawing in json.loads(child.stdout)]


def _tidy_svg(svg: str) -> str:
    """Graphviz's SVG, fit to stand in a page, with its fonts named as CSS names them."""
    svg = svg[svg.index("<svg") :]
    # The titles are the names of nodes, which viewers would show as tooltips.
    svg = re.sub(r"<title>[^<]*</title>\n|<!--.*?-->\n", "", svg, flags=re.DOTALL)
    family = f'font-family="{fonts.FAMILY}, sans-serif"'
    svg = svg.replace(f'font-family="{fonts.FAMILY}"', family)
    return svg.replace(f'font-family="{BOLD_FACE}"', f'{family} font-weight="{fonts.BOLD}"')
