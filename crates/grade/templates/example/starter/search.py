"""A* for any problem."""

from __future__ import annotations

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
    raise NotImplementedError
