"""Random edits to a YAML file, such as an author makes. They know no key of the format."""

import re
from copy import deepcopy


def edit_at_random(tree, dice):
    """An edited copy of a tree of dicts, lists and strings. It may not be a valid file."""
    tree = deepcopy(tree)
    spots = list(_list_spots(tree))
    holder, key = dice.choice(spots)
    if isinstance(holder[key], str):
        edits = [_change_text, _change_text, _swap_with_its_like, _delete]
    else:
        edits = [_delete, _reverse, _swap_with_its_like]
    if isinstance(holder, list):
        edits.append(_repeat)
    dice.choice(edits)(holder, key, spots, dice)
    return tree


def _list_spots(tree):
    if isinstance(tree, str):
        return
    for key in tree if isinstance(tree, dict) else range(len(tree)):
        yield tree, key
        yield from _list_spots(tree[key])


def _change_text(holder, key, spots, dice):
    text = holder[key]
    changes = [text + "s", text.replace(" ", "", 1), f"not {text}", text.replace(">", "<")]
    if re.search(r"\d", text):
        step = dice.choice([-1, 1])
        changes += [re.sub(r"\d+", lambda match: str(int(match[0]) + step), text, count=1)] * 4
    holder[key] = dice.choice([changed for changed in changes if changed != text])


def _swap_with_its_like(holder, key, spots, dice):
    """Exchange it with a neighbour, or with a text that has the same key elsewhere."""
    alike = [
        (other_holder, other_key)
        for other_holder, other_key in spots
        if other_holder is holder or (other_key == key and isinstance(other_holder[key], str))
    ]
    other_holder, other_key = dice.choice(alike)
    holder[key], other_holder[other_key] = deepcopy((other_holder[other_key], holder[key]))


def _delete(holder, key, spots, dice):
    del holder[key]


def _reverse(holder, key, spots, dice):
    inner = holder[key]
    holder[key] = dict(reversed(inner.items())) if isinstance(inner, dict) else inner[::-1]


def _repeat(holder, key, spots, dice):
    holder.insert(key, deepcopy(holder[key]))
