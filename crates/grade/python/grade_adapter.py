"""What a task's adapter may import. It runs beside the student's code, so it knows no answers."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any, NamedTuple

from grade_states import frozen, show
from harness import Mistake, student

__all__ = ["Graph", "Held", "Mistake", "Move", "not_written", "student"]


def not_written(*_: object) -> None:
    """To put in place of a helper with which a starter says that a function is still to do."""
    raise NotImplementedError


class Move(NamedTuple):
    """An edge of a graph. `step` is what the course's answer has for it."""

    source: Any
    target: Any
    cost: int
    step: Any


class Graph(NamedTuple):
    """A graph to search, in the course's names."""

    start: Any
    goals: list[Any]
    states: list[Any]
    moves: list[Move]
    is_goal: Callable[[Any], bool]
    # Whether the task is A*. If not, h is 0.
    is_informed: bool
    h: Callable[[Any], int]
    # Each call counts as an expansion.
    successors: Callable[[Any], list[Move]]
    # The move that a step stands for.
    move: Callable[[Any], Move]


class Held:
    """A student's state that can be hashed, even if it holds lists or sets.

    `known` is what the adapter keeps beside it, and findings don't show.
    """

    def __init__(self, state: Any, known: Any = None) -> None:
        self.state = state
        self.known = known
        self.key = frozen(state), known

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Held) and self.key == other.key

    def __hash__(self) -> int:
        return hash(self.key)

    def __repr__(self) -> str:
        return show(self.state)

    def __reduce__(self) -> tuple[Any, ...]:
        return Held, (self.state, self.known)
