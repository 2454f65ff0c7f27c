"""The words of a drawn chart, which tell what fonts it needs."""

import re
from collections.abc import Iterable
from html import unescape


def spell_svgs(svgs: Iterable[str]) -> str:
    return unescape("".join(re.findall(r">([^<]*)</text>", "".join(svgs))))
