"""Cutting a flow down to what a run went through."""

from dataclasses import replace
from typing import assert_never

from civilibot.render.charts.flow import Box, Flow, FlowItem, Fork, Frame, RouteMap, is_closed


def keep_only_path(flow: Flow) -> Flow:
    """The flow without the branches, rows and lines that the path did not take."""
    kept: Flow = ()
    for item in flow:
        kept += _cut_down(item)
        if is_closed(kept):
            break
    return kept


def _cut_down(item: FlowItem) -> Flow:
    match item:
        case Box():
            lines = tuple(line for line in item.lines if line.kind != "row" or line.lit)
            return (replace(item, lines=lines),)
        case Fork():
            return _cut_down_fork(item)
        case Frame():
            return (replace(item, body=keep_only_path(item.body)),)
        case RouteMap():
            return (_cut_down_route_map(item),)
        case _:
            assert_never(item)


def _cut_down_fork(fork: Fork) -> Flow:
    taken = [branch for branch in fork.branches if branch.lit]
    # A loop may have gone both ways.
    if len(taken) != 1:
        return (fork,)
    return (replace(fork.question, answer=taken[0].answer), *keep_only_path(taken[0].flow))


def _cut_down_route_map(route_map: RouteMap) -> RouteMap:
    taken = [route for route in route_map.routes if route.lit]
    if len(taken) != 1:
        return route_map
    stops = tuple(route_map.stops[place] for place in taken[0].stops)
    route = taken[0]._replace(stops=tuple(range(len(stops))))
    return RouteMap(route_map.head, (route,), stops)
