"""Missionaries and cannibals, and the four searches."""

from __future__ import annotations

import heapq
import itertools
from collections.abc import Callable
from typing import Any, NamedTuple


class Missionaries:
    """`people` of each sort cross in a boat with `seats`. A crossing costs 1.

    Missionaries may never be outnumbered on a bank. A state is the missionaries, the
    cannibals and the boats on the near bank.
    """

    def __init__(self, people: int, seats: int) -> None:
        self.people, self.seats = people, seats
        self.initial = (people, people, 1)

    def actions(self, state: Any) -> list[tuple[int, ...]]:
        loads = itertools.product(range(self.seats + 1), repeat=2)
        fitting = (load for load in loads if 1 <= sum(load) <= self.seats)
        return [load for load in fitting if self.is_safe(self.result(state, load))]

    def result(self, state: Any, load: tuple[int, ...]) -> tuple[int, int, int]:
        missionaries, cannibals, boats = state
        way = -1 if boats else 1
        return missionaries + way * load[0], cannibals + way * load[1], boats + way

    def is_safe(self, state: Any) -> bool:
        banks = state[:2], (self.people - state[0], self.people - state[1])
        return all(c >= 0 and (m == 0 or m >= c) for m, c in banks)

    def goal_test(self, state: Any) -> bool:
        return bool(state[0] == state[1] == 0)

    def h(self, node: Any) -> float:
        """Each crossing carries at most a boatful."""
        return float(node.state[0] + node.state[1]) / self.seats


class Node(NamedTuple):
    state: Any
    parent: Any = None
    action: Any = None
    path_cost: float = 0
    depth: int = 0


def best_first(problem: Any, rank: Callable[[Node], float]) -> Node | None:
    age = itertools.count()
    frontier = [(0.0, next(age), Node(problem.initial))]
    expanded = set()
    while frontier:
        node = heapq.heappop(frontier)[2]
        if problem.goal_test(node.state):
            return node
        if node.state not in expanded:
            expanded.add(node.state)
            for action in problem.actions(node.state):
                state = problem.result(node.state, action)
                cost = problem.path_cost(node.path_cost, node.state, action, state)
                child = Node(state, node, action, cost, node.depth + 1)
                heapq.heappush(frontier, (rank(child), next(age), child))
    return None


def breadth_first_graph_search(problem: Any) -> Node | None:
    return best_first(problem, lambda node: node.depth)


def depth_first_graph_search(problem: Any) -> Node | None:
    return best_first(problem, lambda node: -node.depth)


def uniform_cost_search(problem: Any) -> Node | None:
    return best_first(problem, lambda node: node.path_cost)


def astar_search(problem: Any, h: Callable[[Node], float] | None = None) -> Node | None:
    return best_first(problem, lambda node: node.path_cost + (h or problem.h)(node))
