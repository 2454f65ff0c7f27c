"""Putting the title of a procedure on its flow."""

from dataclasses import replace
from typing import assert_never

from civilibot.render.charts.flow import (
    Box,
    BoxKind,
    BoxLine,
    Flow,
    FlowItem,
    Fork,
    Frame,
    RouteMap,
    first_box,
)
from civilibot.wording.spans import RichText, mentions
from civilibot.wording.tree import WordedProcedure

_MOST_BOXES_IN_A_CARD = 3


def make_title_box(procedure: WordedProcedure, kind: BoxKind = "heading") -> Box:
    return Box(kind=kind, colour=procedure.colour, title=procedure.heading, aside=procedure.aside)


def put_under_title(title: Box, flow: Flow, remarks: tuple[Box, ...] = ()) -> Box | Frame:
    """One card for a flow that does not branch; a frame for any other."""
    boxes = [item for item in flow if isinstance(item, Box)]
    if len(boxes) < len(flow) or len(boxes) > _MOST_BOXES_IN_A_CARD:
        return Frame(title, flow, remarks)
    if len(boxes) > 1 and any(box.title or box.kind == "card" for box in boxes):
        return Frame(title, flow, remarks)
    lines = list(title.lines)
    for box in boxes:
        if mentions(str(title.title), str(box.title)) or not box.title:
            title = replace(title, title=title.title + box.title.without_words())
        else:
            lines.append(BoxLine(box.title.in_bold()))
        if box.aside:
            lines.append(BoxLine(box.aside, "caption"))
        lines += as_sentences(box)
    for remark in remarks:
        lines += [line._replace(kind="caption") for line in as_sentences(remark)]
    return replace(title, kind="card", lines=tuple(lines))


def put_title_on_first_box(title: Box, flow: Flow) -> Flow:
    """The flow, with the title at the top of its first box, or before it if that has a title."""
    if not flow or first_box(flow[0]).title:
        return (replace(title, kind="note"), *flow)
    titled = replace(first_box(flow[0]), title=title.title, aside=title.aside)
    return (_with_first_box(flow[0], titled), *flow[1:])


def put_number_on_first_box(number: RichText, flow: Flow) -> Flow:
    """The flow, with "Step 2" at the top of its first box, before any title that it has."""
    box = first_box(flow[0])
    title = number + " · " + box.title if box.title else number
    return (_with_first_box(flow[0], replace(box, title=title)), *flow[1:])


def as_sentences(box: Box) -> list[BoxLine]:
    """The lines of a box, with the full stop that it did not need while it stood alone."""
    if box.kind == "card":
        return list(box.lines)
    return [
        line._replace(text=_with_full_stop(line.text)) if line.kind == "text" else line
        for line in box.lines
    ]


def _with_full_stop(text: RichText) -> RichText:
    return text if str(text).endswith(tuple(".:!?…")) else text + "."


def _with_first_box(item: FlowItem, box: Box) -> FlowItem:
    match item:
        case Box():
            return box
        case Fork():
            return replace(item, question=box)
        case Frame():
            return replace(item, title=box)
        case RouteMap():
            return replace(item, head=box)
        case _:
            assert_never(item)
