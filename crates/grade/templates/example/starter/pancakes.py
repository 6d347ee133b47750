"""Sorting pancakes.

A state is a tuple of the pancakes' sizes, from the top of the stack down. A move turns
over the top two or more, and costs 1. The goal has the smallest on top, and the rest in order.
"""

from __future__ import annotations

from collections.abc import Iterable

START = (3, 6, 1, 4, 2, 5)


def initial_state() -> tuple[int, ...]:
    """The stack to be sorted."""
    raise NotImplementedError


def is_goal(stack: tuple[int, ...]) -> bool:
    """Whether the stack is sorted."""
    raise NotImplementedError


def successors(stack: tuple[int, ...]) -> Iterable[tuple[tuple[int, ...], int]]:
    """A (state, cost) pair for each move, in any order."""
    raise NotImplementedError


def h(stack: tuple[int, ...]) -> int:
    """An estimate of the moves to go. It must never be too high; the closer, the better."""
    raise NotImplementedError
