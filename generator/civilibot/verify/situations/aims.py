"""What a situation must be like to reach each edge and each branch of a procedure."""

import ast
from collections.abc import Iterator, Mapping
from copy import deepcopy
from dataclasses import dataclass, replace
from itertools import islice
from typing import Any

from civilibot.rules.book import Rulebook
from civilibot.rules.expressions import dotted_name
from civilibot.rules.model import Call, Choice, Priority, Procedure, Question, Step, Steps, Update
from civilibot.rules.types import Number, field_at
from civilibot.rules.walk import expressions_of
from civilibot.verify.branches import (
    NamedItem,
    StepBranch,
    compare,
    list_branches,
    list_ways_past,
    to_expression,
)
from civilibot.verify.situations.edges import Aim, list_edges

_EDGES_OF_AN_EXPRESSION = 60
_LARGEST_STAND_IN = 60
_CALLS_FOLLOWED = 3


@dataclass(frozen=True)
class _Route:
    """How a run comes to a step."""

    needs: Aim
    stand_ins: Mapping[str, ast.expr]
    """In terms of the first facts: what the procedure takes, and each number changed so far."""
    calls_made: int = 0

    def rewrite(self, tree: ast.expr) -> ast.expr:
        """The expression in terms of the facts as they were when the run began."""
        if not self.stand_ins:
            return tree
        rewritten: ast.expr = _StandInWriter(self.stand_ins).visit(deepcopy(tree))
        return rewritten

    def needing(self, *needs: ast.expr | NamedItem) -> "_Route":
        return replace(self, needs=(*self.needs, *needs))


class _StandInWriter(ast.NodeTransformer):
    """Replaces dotted names by the expressions that stand in for them."""

    def __init__(self, stand_ins: Mapping[str, ast.expr]) -> None:
        self.stand_ins = stand_ins

    def visit(self, node: ast.AST) -> Any:
        return self.stand_ins.get(dotted_name(node) or "") or self.generic_visit(node)


def list_aims(switched: Rulebook, procedure: Procedure) -> Iterator[Aim]:
    """The aims of a procedure, and of those that it calls with other values than the usual."""
    usual_values = {name: usual.tree for name, usual in procedure.takes.items()}
    route = _Route((), usual_values)
    for tree in usual_values.values():
        yield from _aim_at_edges(switched, tree, route)
    yield from _aim_at_steps(switched, procedure.steps, route)


def _aim_at_steps(book: Rulebook, steps: Steps, route: _Route) -> Iterator[Aim]:
    for step in steps:
        yield from _aim_at_step(book, step, route)
        if isinstance(step, Call):
            yield from _aim_through_call(book, step, route)
        if isinstance(step, Update):
            yield from _aim_past_bounds(book, step, route)
            route = _follow_update(book, step, route)
        route = route.needing(*map(route.rewrite, list_ways_past(step)))


def _aim_at_step(book: Rulebook, step: Step, route: _Route) -> Iterator[Aim]:
    for expression in expressions_of(step):
        yield from _aim_at_edges(book, route.rewrite(expression.tree), route)
    # A table's rows share their refusals, so each is rewritten once.
    refusals: list[ast.expr] = []
    for branch in list_branches(step):
        refusals += [route.rewrite(tree) for tree in branch.refused[len(refusals) :]]
        yield from _aim_at_branch(book, step, branch, route.needing(*refusals))


def _aim_at_branch(book: Rulebook, step: Step, branch: StepBranch, route: _Route) -> Iterator[Aim]:
    if branch.item:
        route = route.needing(NamedItem(branch.item.name, route.rewrite(branch.item.source)))
    condition = route.rewrite(branch.condition)
    # The two branches of a question have the same edges.
    if not isinstance(step, Question) or branch.steps is step.then:
        yield from _aim_at_edges(book, condition, route)
    # Random situations answer a lone yes-or-no question both ways.
    is_easy_to_reach = not route.needs and not isinstance(condition, ast.BoolOp)
    route = route.needing(condition)
    if not is_easy_to_reach:
        yield route.needs
    if isinstance(step, Choice) and branch.item:
        for priority in step.prefer:
            yield from _aim_at_priority(book, priority, route)
    yield from _aim_at_steps(book, branch.steps, route)


def _aim_at_priority(book: Rulebook, priority: Priority, route: _Route) -> Iterator[Aim]:
    if priority.condition:
        condition = route.rewrite(to_expression(priority.condition))
        yield from _aim_at_edges(book, condition, route)
        route = route.needing(condition)
    yield from _aim_at_edges(book, route.rewrite(priority.expression.tree), route)


def _aim_at_edges(book: Rulebook, tree: ast.expr, route: _Route) -> Iterator[Aim]:
    for edge in islice(list_edges(book, tree), _EDGES_OF_AN_EXPRESSION):
        yield (*route.needs, *edge)


def _aim_through_call(book: Rulebook, call: Call, route: _Route) -> Iterator[Aim]:
    changed_facts = {
        name: tree for name, tree in route.stand_ins.items() if field_at(book.facts, name)
    }
    # With nothing given or changed, the called procedure's own aims do as well.
    if not (call.arguments or changed_facts) or route.calls_made == _CALLS_FOLLOWED:
        return
    called = book.procedures[call.procedure]
    taken = {**called.takes, **call.arguments}
    stand_ins = changed_facts | {name: route.rewrite(given.tree) for name, given in taken.items()}
    yield from _aim_at_steps(
        book, called.steps, _Route(route.needs, stand_ins, route.calls_made + 1)
    )


def _aim_past_bounds(book: Rulebook, update: Update, route: _Route) -> Iterator[Aim]:
    declared = _number_type_of(book, update)
    if declared is None:
        return
    result = _make_result(update, route)
    if declared.low is not None:
        yield (*route.needs, compare(result, ast.Lt(), ast.Constant(declared.low)))
    if declared.high is not None:
        yield (*route.needs, compare(result, ast.Gt(), ast.Constant(declared.high)))


def _follow_update(book: Rulebook, update: Update, route: _Route) -> _Route:
    """The route past a change to a number, which moves the later thresholds on that number."""
    if _number_type_of(book, update) is None:
        return route
    result = _make_result(update, route)
    if len(list(ast.walk(result))) > _LARGEST_STAND_IN:
        return route
    return replace(route, stand_ins={**route.stand_ins, update.target: result})


def _number_type_of(book: Rulebook, update: Update) -> Number | None:
    target = update.slot or field_at(book.facts, update.target)
    return target.type if target and isinstance(target.type, Number) else None


def _make_result(update: Update, route: _Route) -> ast.expr:
    """The number that an update leaves in its fact."""
    amount = route.rewrite(update.expression.tree)
    if update.kind == "set":
        return amount
    before = route.rewrite(ast.parse(update.target, mode="eval").body)
    return ast.BinOp(before, ast.Add() if update.kind == "add" else ast.Sub(), amount)
