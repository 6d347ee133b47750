"""Solves, traces and checks the search homework of an AI course.

>>> doubling = Problem(1, lambda n: [n + 1, 2 * n], lambda n: n == 10)
>>> solve(doubling, "bfs").path
[1, 2, 4, 5, 10]
"""

from ._built_in import Board, read
from ._jobs import audit, compare, counts, expect, explain, replay, solve
from ._native import Grid, LimitError, Route
from ._problem import Problem
from ._results import Answer, Comparison, Replay, Report

__all__ = [
    "Answer",
    "Board",
    "Comparison",
    "Grid",
    "LimitError",
    "Problem",
    "Replay",
    "Report",
    "Route",
    "audit",
    "compare",
    "counts",
    "expect",
    "explain",
    "read",
    "replay",
    "solve",
]
