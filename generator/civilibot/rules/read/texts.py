"""Reading single texts, and making sure that YAML took nothing out of them."""

import re

from civilibot.rules import limits, markup
from civilibot.rules.errors import RulesError, mistake
from civilibot.rules.yaml.quotes import needs_quotes
from civilibot.rules.yaml.tree import Entries, Items, Scalar, Tree, Unread, scalar_at

TRUTH_WORDS = {
    **dict.fromkeys(("true", "yes", "oui", "vrai"), True),
    **dict.fromkeys(("false", "no", "non", "faux"), False),
}

_UNPRINTABLE = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\ufffe\uffff]")
# How a comment starts when it is more likely to be the end of the text.
_LOST_END_OF_TEXT = r"\s#\S"
_LOST_END_OF_WORDING = r"\s#|\s+#\S"


def as_scalar(tree: Tree) -> Scalar:
    """The tree, which must be one text."""
    if isinstance(tree, Unread):
        raise RulesError  # with no problem in it: the mistake is already noted
    if isinstance(tree, Scalar):
        return tree
    place = tree.place
    if len(tree) > 1 and not place.rest_of_line.startswith(("{", "[")):
        raise mistake("one text is expected here, not several lines of keys or items", place)
    cause = "braces or a colon" if isinstance(tree, Entries) else "brackets or a dash"
    message = f"a text is expected, and YAML reads {cause} as more"
    raise needs_quotes(message, place, place.column - 1)


def as_scalars(tree: Tree | None) -> tuple[Scalar, ...]:
    """The texts of a tree that is one text, a list of them, or absent."""
    if tree is None:
        return ()
    if isinstance(tree, Items):
        return tuple(as_scalar(item) for item in tree)
    return (as_scalar(tree),)


def check_not_cut(text: Scalar, lost_end: str = _LOST_END_OF_TEXT) -> None:
    """Refuse a text from which YAML took a first word, or a comment that matches `lost_end`."""
    start = text.place.column - 1
    if text.anchor:
        raise needs_quotes(f'YAML drops "&{text.anchor}" from this text', text.place, start)
    if not re.match(lost_end, text.comment):
        return
    place = text.place.narrowed_to(text.comment.strip())
    is_on_one_line = text.comment in text.place.text and not text.place.more
    if not is_on_one_line:
        # A place that runs over several lines gets no mended line.
        place = place._replace(more=("",))
    cause = 'YAML drops all that follows " #" (for a comment, type two spaces before "# ")'
    raise needs_quotes(cause, place, start)


def read_wording(tree: Tree) -> Scalar:
    """A checked text for players, with single spaces."""
    text = as_scalar(tree)
    check_not_cut(text, _LOST_END_OF_WORDING)
    if not text.strip():
        raise mistake("this text is empty", text.place)
    if len(text) > limits.WORDING_LENGTH:
        message = f"a text is limited to {limits.WORDING_LENGTH:,} characters"
        raise mistake(message, text.place, "limit")
    is_double_quoted = not text.plain and text.place.rest_of_line.startswith('"')
    if _UNPRINTABLE.search(text) or (is_double_quoted and re.search("[\t\n]", text)):
        raise mistake("between double quotes, type a backslash twice: \\\\", text.place)
    if text.count(markup.BOLD) % 2:
        raise mistake("a ** opens bold type and none closes it", text.place.narrowed_to("**"))
    return scalar_at(re.sub(r"[ \t\n]+", " ", text).strip(" "), text.place)
