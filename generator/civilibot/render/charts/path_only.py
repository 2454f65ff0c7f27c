"""Cutting a flow down to what a run went through."""

from dataclasses import replace
from typing import assert_never

from civilibot.render.charts.flow import Box, Flow, Fork, Frame
from civilibot.wording.spans import RichText


def keep_only_path(flow: Flow) -> Flow:
    """The flow without the branches and the rows that the path did not take."""
    kept: list[Box | Fork | Frame] = []
    for item in flow:
        match item:
            case Box(kind="table"):
                kept.append(replace(item, rows=tuple(row for row in item.rows if row.lit)))
            case Box():
                kept.append(item)
            case Frame():
                kept.append(replace(item, body=keep_only_path(item.body)))
            case Fork() if item.yes.lit == item.no.lit:
                kept.append(item)
            case Fork():
                taken = item.yes if item.yes.lit else item.no
                kept.append(replace(item.question, leads=RichText.of(taken.label)))
                kept += keep_only_path(taken.flow)
            case _:
                assert_never(item)
    return tuple(kept)
