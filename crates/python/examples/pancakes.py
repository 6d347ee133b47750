"""Pancakes, in CSS324's style: sort a stack by turning over its top few."""

from collections.abc import Iterator
from itertools import pairwise

Stack = tuple[int, ...]


def initial_state() -> Stack:
    return (3, 6, 1, 7, 4, 2, 5)


def is_goal(stack: Stack) -> bool:
    return list(stack) == sorted(stack)


def successors(stack: Stack) -> Iterator[tuple[Stack, int]]:
    for count in range(2, len(stack) + 1):
        yield stack[:count][::-1] + stack[count:], 1


def h(stack: Stack) -> int:
    """A flip parts only one pair of neighbours, and the plate counts as the largest pancake."""
    return sum(abs(a - b) > 1 for a, b in pairwise((*stack, len(stack) + 1)))
