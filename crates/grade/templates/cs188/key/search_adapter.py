"""Gives a search one of grade's graphs, as a problem of the course's. It answers with actions."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from typing import Any

import util
from grade_adapter import Graph, not_written

util.raiseNotDefined = not_written


def state(number: int) -> str:
    """The course's graphs have strings for states."""
    return str(number)


def step(source: str, target: str) -> str:
    return f"{source}→{target}"


class GraphProblem:
    def __init__(self, graph: Graph) -> None:
        self.graph = graph

    def getStartState(self) -> Any:
        return self.graph.start

    def isGoalState(self, state: str) -> bool:
        return self.graph.is_goal(state)

    def getSuccessors(self, state: str) -> list[tuple[str, str, int]]:
        moves = self.graph.successors(state)
        return [(move.target, move.step, move.cost) for move in moves]

    def getCostOfActions(self, actions: Iterable[str]) -> int:
        return sum(self.graph.move(action).cost for action in actions)


def search(function: Callable[..., Any], graph: Graph) -> Any:
    def heuristic(state: str, problem: object = None) -> int:
        return graph.h(state)

    given = [heuristic] if graph.is_informed else []
    actions = function(GraphProblem(graph), *given)
    # The handout doesn't say what stands for "no path".
    return None if actions == [] and not graph.goals else actions
