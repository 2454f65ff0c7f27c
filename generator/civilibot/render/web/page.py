"""The web edition as one file, with its styles, script, typeface and charts inside."""

import base64
import hashlib
import json
import string
from functools import partial
from html import unescape

from markupsafe import Markup

from civilibot.render import fonts
from civilibot.render.charts.draw import Drawings
from civilibot.render.edition import Edition
from civilibot.render.html import fill
from civilibot.render.web.colours import tone_class, write_palette
from civilibot.render.web.export import export_play
from civilibot.render.web.pictures import embed_chart, find_colours
from civilibot.render.web.reading import is_band_note, make_side
from civilibot.rules.fonts.lookup import typeface_of
from civilibot.rules.resources import TEMPLATES
from civilibot.wording.contents import ruling_users
from civilibot.wording.required import required_in_full

_STYLES = ("base.css", "read.css", "play.css")
_SCRIPTS = ("walk.js", "game.js", "saved.js", "show.js", "address.js", "main.js")


def write_web_page(edition: Edition, drawings: Drawings) -> str:
    book = edition.book
    sides = [make_side(edition, lang) for lang in edition.languages]
    dots = [part.dot for side in sides for part in side.parts]
    svgs = drawings.svgs(dots)
    body = fill(
        "web/body.html",
        book=book,
        sides=sides,
        users=ruling_users(book),
        svgs=svgs,
        is_band_note=partial(is_band_note, book),
        embed_chart=embed_chart,
        tone=tone_class,
    )
    for side in sides:
        wording = edition.wording(side.prose.phrases.lang, every_ruling=True)
        side.prose.shown.check("web edition", required_in_full(wording, book.procedures))
    data = json.dumps(export_play(edition), ensure_ascii=False, separators=(",", ":"))
    section_colours = [section.colour for section in book.settings.sections]
    chart_colours = find_colours(svgs[dot] for dot in dots)
    style = _join_files(_STYLES) + write_palette(section_colours, chart_colours)
    text = unescape(body) + data + style + string.printable
    style += fonts.write_web_faces(typeface_of(book), text)
    script = _join_files(_SCRIPTS)
    return fill(
        "web/page.html",
        phrases=sides[0].prose.phrases,
        policy=_write_policy(style, script),
        style=Markup(style),
        body=Markup(body),
        # With no "<" left in it, nothing in the data can end its element.
        data=Markup(data.replace("<", "\\u003c")),
        script=Markup(script),
    )


def _join_files(names: tuple[str, ...]) -> str:
    return "\n".join((TEMPLATES / "web" / name).read_text(encoding="utf-8") for name in names)


def _write_policy(style: str, script: str) -> str:
    """Nothing is fetched, and nothing runs or styles the page but these two texts."""
    return (
        f"default-src 'none'; style-src {_hash_for_policy(style)}; "
        f"script-src {_hash_for_policy(script)}; "
        "font-src data:; img-src data:; base-uri 'none'; form-action 'none'"
    )


def _hash_for_policy(text: str) -> str:
    return f"'sha256-{base64.b64encode(hashlib.sha256(text.encode()).digest()).decode()}'"
