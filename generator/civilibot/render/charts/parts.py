"""Cutting a flow that is too wide or too long for a column into lettered parts."""

from collections.abc import Callable
from dataclasses import replace
from string import ascii_uppercase

from civilibot.render.charts.flow import Box, Branch, Flow, Fork, Frame
from civilibot.render.charts.layout import Figure, is_narrow, lay_out, main_and_side
from civilibot.wording.spans import RichText

Pointing = Callable[[str, bool], RichText]
"""The words that lead to a part, given its letter and whether the player comes back from it."""


def letter(index: int) -> str:
    """The name of a part. The first part has none."""
    turns, rest = divmod(index - 1, len(ascii_uppercase))
    return f"{ascii_uppercase[rest]}{turns + 1 if turns else ''}" if index else ""


def figures(flow: Flow, remarks: Flow, size: float, room: float, say: Pointing) -> list[Figure]:
    cutter, done = _Cutter(flow, size, room, say), list[Figure]()
    while len(done) < len(cutter.parts):
        closing = () if done else remarks
        done.append(cutter.fitted(cutter.narrowed(cutter.parts[len(done)], True), closing))
    return done


class _Cutter:
    def __init__(self, flow: Flow, size: float, room: float, say: Pointing) -> None:
        self.parts, self.size, self.room, self.say = [flow], size, room, say

    def link(self, flow: Flow, back: bool) -> Flow:
        """The box that would stand for a flow, were it the next part."""
        first = flow[0]
        box = first.question if isinstance(first, Fork) else getattr(first, "title", first)
        lit = isinstance(box, Box) and box.lit
        return (Box("call", leads=self.say(letter(len(self.parts)), back), lit=lit),)

    def moved(self, flow: Flow, back: bool) -> Flow:
        link = self.link(flow, back)
        self.parts.append(flow)
        return link

    def narrowed(self, flow: Flow, last: bool) -> Flow:
        """The flow, with a part for each branch that the right lane cannot hold."""
        items: list[Box | Fork | Frame] = []
        for item in flow:
            ends = last and item is flow[-1]
            if isinstance(item, Frame):
                item = replace(item, body=self.narrowed(item.body, False))
            elif isinstance(item, Fork):
                main, side = main_and_side(item)
                if not is_narrow(side.flow):
                    item = _with(item, side, self.moved(side.flow, not ends))
                item = _with(item, main, self.narrowed(main.flow, ends))
            items.append(item)
        return tuple(items)

    def fitted(self, flow: Flow, remarks: Flow) -> Figure:
        figure = lay_out(flow, remarks, self.size)
        if figure.height <= self.room:
            return figure
        best = None
        for count in range(1, _length(flow)):
            head, rest = self.cut(flow, count)
            shorter = lay_out(head, remarks, self.size)
            if shorter.height > self.room:
                break
            best = shorter, rest
        if best:
            self.parts.append(best[1])
            return best[0]
        lighter = self.hollowed(flow)
        # One box too tall for a column is left as it is, and the read-back names it.
        return self.fitted(lighter, remarks) if lighter else figure

    def cut(self, flow: Flow, count: int) -> tuple[Flow, Flow]:
        """The first boxes of the main line with a link after them, and the rest."""
        if count < len(flow):
            return (*flow[:count], *self.link(flow[count:], False)), flow[count:]
        fork = flow[-1]
        assert isinstance(fork, Fork)
        main = main_and_side(fork)[0]
        head, rest = self.cut(main.flow, count - len(flow))
        return (*flow[:-1], _with(fork, main, head)), rest

    def hollowed(self, flow: Flow) -> Flow | None:
        """The flow, with the longest branch or the body of its first item made a part."""
        first, back = flow[0], len(flow) > 1
        if isinstance(first, Frame) and not _is_one_box(first.body):
            return (replace(first, body=self.moved(first.body, True)), *flow[1:])
        if isinstance(first, Fork):
            for branch in main_and_side(first):
                if branch.flow and not _is_one_box(branch.flow):
                    return (_with(first, branch, self.moved(branch.flow, back)), *flow[1:])
        return None


def _is_one_box(flow: Flow) -> bool:
    return len(flow) == 1 and isinstance(flow[0], Box)


def _length(flow: Flow) -> int:
    """How many items the main line has, through the questions that end it."""
    if flow and isinstance(fork := flow[-1], Fork):
        return len(flow) + _length(main_and_side(fork)[0].flow)
    return len(flow)


def _with(fork: Fork, branch: Branch, flow: Flow) -> Fork:
    changed = replace(branch, flow=flow)
    return replace(fork, yes=changed) if branch is fork.yes else replace(fork, no=changed)
