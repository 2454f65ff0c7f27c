"""Giving each box its place, in two lanes, so that no two edges can cross.

The main line runs down the left lane. At a question, the shorter branch leaves to the right lane.
Branches that rejoin do so along a rail further right, and an outer rail lies outside an inner one.
Points are in points, from the top left.
"""

from dataclasses import dataclass, field, replace

from civilibot.render.charts.flow import Box, Branch, Flow, Fork, Frame
from civilibot.render.charts.labels import Label, label, width_of

WIDTH = 258
_MAIN_SHARES = (0.68, 0.6, 0.52)
_DROP, _LABELLED_DROP, _RAIL, _CLEAR = 12, 17, 7, 5

Point = tuple[float, float]


@dataclass(frozen=True, eq=False)
class Placed:
    """A box; with no label, a loop's frame, or a junction if it has no size."""

    x: float
    y: float
    width: float
    height: float
    box: Box
    label: Label | None = None

    @property
    def bottom(self) -> float:
        return self.y + self.height

    @property
    def right(self) -> float:
        return self.x + self.width


@dataclass(frozen=True)
class Edge:
    """An edge that has no `end` yet is waiting for the next box."""

    start: Placed
    points: tuple[Point, ...]
    lit: bool
    text: str = ""
    end: Placed | None = None
    arrow: bool = True


@dataclass
class Figure:
    boxes: list[Placed] = field(default_factory=list)
    edges: list[Edge] = field(default_factory=list)

    @property
    def height(self) -> float:
        return max((box.bottom for box in self.boxes), default=0)


def lay_out(flow: Flow, remarks: Flow, size: float) -> Figure:
    """The shortest figure among a few ways to share the width between the lanes."""
    figures = [_Layout(flow, size, share).finished(remarks) for share in _MAIN_SHARES]
    return min(figures, key=lambda figure: figure.height // (2 * size))


def is_narrow(flow: Flow) -> bool:
    """Whether a flow fits in one lane."""
    return all(isinstance(item, Box) and item.kind != "table" for item in flow)


def main_and_side(fork: Fork) -> tuple[Branch, Branch]:
    def weight(branch: Branch) -> tuple[bool, int, bool]:
        acts = any(not isinstance(item, Box) or item.kind != "note" for item in branch.flow)
        return not is_narrow(branch.flow), len(branch.flow), acts

    return (fork.no, fork.yes) if weight(fork.no) > weight(fork.yes) else (fork.yes, fork.no)


def _rails(flow: Flow, last: bool, shared: bool = False) -> int:
    """How many rails and frames lie side by side at the most."""
    most = 0
    for item in flow:
        final = item is flow[-1]
        if isinstance(item, Frame):
            most = max(most, 1 + _rails(item.body, True))
        elif isinstance(item, Fork):
            main = main_and_side(item)[0].flow
            if last and final:
                most = max(most, _rails(main, True))
            elif shared and final:
                most = max(most, _rails(main, False, True))
            elif not is_narrow(main):
                most = max(most, 1 + _rails(main, False, True))
    return most


def _frames(flow: Flow) -> int:
    inner = [1 + _frames(item.body) for item in flow if isinstance(item, Frame)]
    inner += [
        _frames(b.flow) for item in flow if isinstance(item, Fork) for b in (item.yes, item.no)
    ]
    return max(inner, default=0)


class _Layout:
    def __init__(self, flow: Flow, size: float, share: float) -> None:
        self.size, self.figure = size, Figure()
        self.left = _RAIL * _frames(flow)
        self.right = max(WIDTH - _RAIL * _rails(flow, True), self.left + WIDTH // 2)
        self.gap = 12 + max((width_of(text, size) for text in _answers(flow)), default=size)
        self.main = int((self.right - self.left - self.gap) * share)
        self.side_left = self.left + self.main + self.gap
        self.axis = self.left + self.main / 2
        self.y = self.side_y = 0.0
        self.open: Edge | None = None
        self.flow(flow, last=True)

    def finished(self, remarks: Flow) -> Figure:
        y = self.figure.height + _CLEAR
        for remark in remarks:
            assert isinstance(remark, Box)
            y = self.put(remark, 0, y, WIDTH).bottom - _CLEAR
        return self.figure

    def flow(self, flow: Flow, last: bool, rail: list[Edge] | None = None) -> None:
        for item in flow:
            final = item is flow[-1]
            if isinstance(item, Fork):
                self.fork(item, last and final, rail if final else None)
            elif isinstance(item, Frame):
                self.frame(item)
            else:
                self.down(item, wide=item.kind == "table")

    def put(self, box: Box, x: float, y: float, width: float) -> Placed:
        text = label(box, int(width), self.size)
        self.figure.boxes.append(Placed(x, y, width, text.height, box, text))
        return self.figure.boxes[-1]

    def next_top(self, wide: bool) -> float:
        drop = 0 if not self.open else _LABELLED_DROP if self.open.text else _DROP
        return max(self.y + drop, self.side_y if wide else 0)

    def arrive(self, at: Placed, arrow: bool = True) -> None:
        """End the open edge at a box of the main line, and open the next one under it."""
        if edge := self.open:
            points = (*edge.points, (self.axis, at.y))
            self.figure.edges.append(replace(edge, points=points, end=at, arrow=arrow))
        self.y = at.bottom
        self.open = Edge(at, ((self.axis, at.bottom),), at.box.lit)

    def down(self, box: Box, wide: bool = False, clear: bool = False) -> Placed:
        width = self.right - self.left if wide else self.main
        placed = self.put(box, self.left, self.next_top(wide or clear), width)
        self.arrive(placed)
        return placed

    def fork(self, fork: Fork, last: bool, rail: list[Edge] | None) -> None:
        main, side = main_and_side(fork)
        question = self.down(fork.question, clear=True)
        if last and any(isinstance(item, Box) and item.rows for item in side.flow):
            self.one_under_the_other(question, side, main)
            return
        leaving = self.aside(question, side)
        self.open = Edge(question, ((self.axis, question.bottom),), main.lit, main.label)
        if last:
            self.flow(main.flow, True)
        elif rail is not None:
            rail.append(leaving)
            self.flow(main.flow, False, rail)
        else:
            waiting = [leaving]
            self.flow(main.flow, False, waiting)
            self.rejoin(waiting, main.flow)

    def one_under_the_other(self, question: Placed, first: Branch, second: Branch) -> None:
        """A list is too wide for the right lane: its branch goes first, and the other passes by."""
        self.open = Edge(question, ((self.axis, question.bottom),), first.lit, first.label)
        self.flow(first.flow, True)
        x, y, turn = question.right + self.gap, question.y + question.height / 2, self.y + _DROP
        points = ((question.right, y), (x, y), (x, turn), (self.axis, turn))
        self.open, self.y = Edge(question, points, second.lit, second.label), turn - _CLEAR
        self.flow(second.flow, True)

    def aside(self, question: Placed, branch: Branch) -> Edge:
        """Place a branch in the right lane, and give the edge that leaves it to the right."""
        middle, width = question.y + question.height / 2, self.right - self.side_left
        edge = Edge(question, ((question.right, middle),), branch.lit, branch.label)
        self.side_y = middle + _CLEAR
        axis, above = self.side_left + width / 2, None
        for box in branch.flow:
            assert isinstance(box, Box)
            height = label(box, int(width), self.size).height
            y = above.bottom + _DROP if above else max(question.y, middle - height / 2)
            placed = self.put(box, self.side_left, y, width)
            if above:
                edge = Edge(above, ((axis, above.bottom),), above.box.lit)
            points = (*edge.points, (axis, y) if above else (self.side_left, middle))
            self.figure.edges.append(replace(edge, points=points, end=placed))
            edge = Edge(placed, ((placed.right, y + height / 2),), box.lit)
            above, self.side_y = placed, placed.bottom + _CLEAR
        return edge

    def rejoin(self, waiting: list[Edge], main: Flow) -> None:
        lit = any(edge.lit for edge in (*waiting, self.open) if edge)
        y = max(self.next_top(wide=False), self.side_y + _CLEAR) - 2
        junction = Placed(self.axis, y, 0, 0, Box("note", lit=lit))
        self.figure.boxes.append(junction)
        for edge in waiting:
            start, height = edge.start, edge.points[0][1]
            if not is_narrow(main):
                x = self.right + _RAIL * (1 + _rails(main, False, True)) - 1
                points = (*edge.points, (x, height))
            elif start.x == self.side_left:
                points = ((start.x + start.width / 2, start.bottom),)
            else:
                points = (*edge.points, (self.side_left, height))
            points = (*points, (points[-1][0], y), (self.axis, y))
            self.figure.edges.append(replace(edge, points=points, end=junction))
        self.arrive(junction, arrow=False)
        self.side_y = y + _CLEAR

    def frame(self, frame: Frame) -> None:
        x = self.left - _RAIL * (1 + _frames(frame.body))
        width = self.right + _RAIL * (1 + _rails(frame.body, True)) - x - 1
        title = self.put(frame.title, x, self.next_top(wide=True), width)
        self.arrive(title)
        self.open, self.y = None, title.bottom + _RAIL
        self.side_y = self.y
        self.flow(frame.body, True)
        height = max(self.y, self.side_y - _CLEAR) + _RAIL - title.y
        border = Placed(x, title.y, width, height, frame.title)
        self.figure.boxes.append(border)
        self.y = self.side_y = border.bottom
        self.open = Edge(border, ((self.axis, border.bottom),), frame.title.lit)


def _answers(flow: Flow) -> tuple[str, ...]:
    for item in flow:
        if isinstance(item, Fork):
            return item.yes.label, item.no.label
        if isinstance(item, Frame) and (inner := _answers(item.body)):
            return inner
    return ()
