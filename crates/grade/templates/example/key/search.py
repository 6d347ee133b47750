"""A* for any problem."""

from __future__ import annotations

import heapq
from collections.abc import Callable, Iterable
from typing import TypeVar

State = TypeVar("State")


def astar(
    start: State,
    is_goal: Callable[[State], bool],
    successors: Callable[[State], Iterable[tuple[State, float]]],
    h: Callable[[State], float],
) -> list[State] | None:
    """The states of a cheapest path, from the start to a goal, or None if there is none."""
    frontier = [(h(start), 0.0, [start])]
    expanded = set()
    while frontier:
        _, g, path = heapq.heappop(frontier)
        state = path[-1]
        if is_goal(state):
            return path
        if state not in expanded:
            expanded.add(state)
            for child, cost in successors(state):
                entry = (g + cost + h(child), g + cost, [*path, child])
                heapq.heappush(frontier, entry)
    return None
