"""Gives a search one of grade's graphs as a Problem, and reads the Node that it returns."""

from __future__ import annotations

import math
from collections.abc import Callable
from typing import Any

from grade_adapter import Graph

LONGEST_PATH = 1000


def state(number: int) -> str:
    return str(number)


def step(source: str, target: str) -> str:
    return f"{source}→{target}"


class GraphProblem:
    def __init__(self, graph: Graph) -> None:
        self.graph = graph
        self.initial = graph.start
        self.goal = graph.goals[0] if len(graph.goals) == 1 else graph.goals
        self.goal_test = self.is_goal = graph.is_goal

    def actions(self, state: str) -> list[str]:
        return [move.step for move in self.graph.successors(state)]

    def result(self, state: str, action: str) -> Any:
        return self.graph.move(action).target

    def action_cost(self, state: str, action: str, child: str) -> int:
        return self.graph.move(action).cost

    def path_cost(self, so_far: float, state: str, action: str, child: str) -> float:
        return so_far + self.graph.move(action).cost

    def h(self, node: Any) -> int:
        return self.graph.h(getattr(node, "state", node))


def search(function: Callable[..., Any], graph: Graph) -> Any:
    problem = GraphProblem(graph)
    node = function(problem, *([problem.h] if graph.is_informed else []))
    if getattr(node, "path_cost", None) == math.inf:
        return None
    if not hasattr(node, "parent"):
        return node
    actions: list[Any] = []
    while getattr(node, "parent", None) is not None and len(actions) < LONGEST_PATH:
        actions.append(getattr(node, "action", None))
        node = node.parent
    return actions[::-1]
