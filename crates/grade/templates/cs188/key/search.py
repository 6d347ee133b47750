"""The four searches, as one loop whose frontier has four orders."""

from __future__ import annotations

import heapq
import itertools
from collections.abc import Callable
from typing import Any


def best_first(
    problem: Any, rank: Callable[[Any, float, int], float], reopens: bool = False
) -> list[Any] | None:
    """`rank` takes a state, its path's cost and its path's length."""
    age = itertools.count()
    frontier: list[Any] = [(0, next(age), 0, problem.getStartState(), [])]
    expanded_at: dict[Any, float] = {}
    while frontier:
        _, _, g, state, actions = heapq.heappop(frontier)
        if problem.isGoalState(state):
            return list(actions)
        if state not in expanded_at or (reopens and g < expanded_at[state]):
            expanded_at[state] = g
            for child, action, cost in problem.getSuccessors(state):
                key = rank(child, g + cost, len(actions) + 1)
                entry = key, next(age), g + cost, child, [*actions, action]
                heapq.heappush(frontier, entry)
    return None


def depthFirstSearch(problem: Any) -> list[Any] | None:
    return best_first(problem, lambda state, g, moves: -moves)


def breadthFirstSearch(problem: Any) -> list[Any] | None:
    return best_first(problem, lambda state, g, moves: moves)


def uniformCostSearch(problem: Any) -> list[Any] | None:
    return best_first(problem, lambda state, g, moves: g)


def aStarSearch(problem: Any, heuristic: Callable[..., float]) -> list[Any] | None:
    return best_first(problem, lambda s, g, _: g + heuristic(s, problem), reopens=True)
