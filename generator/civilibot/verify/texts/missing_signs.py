"""Characters that no font has, and scripts that cannot be set."""

import unicodedata
from collections.abc import Iterator, Sequence

from civilibot.rules.errors import Problem
from civilibot.rules.fonts.bundled import BEYOND_COMMON
from civilibot.rules.fonts.scripts import explain_unsettable, name_script
from civilibot.rules.fonts.typeface import Typeface
from civilibot.rules.yaml.tree import Scalar
from civilibot.wording.pasted import is_unseen, tidy_pasted_text

MISSING_SIGN_CODES = ("missing-glyph", "unsupported-script")

_LOAD_A_FONT = "with @font-face, in the stylesheet that `print:` names"


def find_missing_signs(typeface: Typeface, texts: Sequence[Scalar]) -> Iterator[Problem]:
    """A sign is reported wherever it stands, and a script once for each file."""
    scripts_met = set()
    for text in texts:
        for character in _list_missing_characters(typeface, text):
            place = text.place.narrowed_to(character)
            if not _is_of_a_script(character):
                yield Problem(_explain_sign(character), place, "missing-glyph")
            elif (place.file, name_script(character)) not in scripts_met:
                scripts_met.add((place.file, name_script(character)))
                code = "unsupported-script" if explain_unsettable(character) else "missing-glyph"
                yield Problem(_explain_script(character), place, code)


def _list_missing_characters(typeface: Typeface, text: str) -> Iterator[str]:
    if not BEYOND_COMMON.search(text):
        return
    for character in dict.fromkeys(BEYOND_COMMON.findall(tidy_pasted_text(text))):
        is_set = all(typeface.find_family(character, bold) for bold in (False, True))
        if not is_set and not is_unseen(character):
            yield character


def _is_of_a_script(character: str) -> bool:
    is_letter_or_mark = unicodedata.category(character)[0] in "LM"
    return is_letter_or_mark or explain_unsettable(character) is not None


def _explain_sign(character: str) -> str:
    return (
        f"no font has {_describe(character)}, so it cannot be printed; type words or an "
        f"{{icon:NAME}} in its place, or load a font that has it {_LOAD_A_FONT}"
    )


def _explain_script(character: str) -> str:
    script = name_script(character)
    if reason := explain_unsettable(character):
        return (
            f"{script} cannot be set, as {reason}; write this file's {script} in another "
            "script, or draw a single letter as an {icon:NAME}"
        )
    return (
        f"no font has {_describe(character)}, so this file's {script} text cannot be printed; "
        f"load a font for it {_LOAD_A_FONT}"
    )


def _describe(character: str) -> str:
    name = unicodedata.name(character, "").lower()
    code = f"U+{ord(character):04X}"
    return f'"{character}" ({code}, {name})' if name else f'"{character}" ({code})'
