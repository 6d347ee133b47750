"""The corners problem, and the two heuristics that set the bar for full marks."""

from __future__ import annotations

import itertools
from typing import Any

WAYS = {"North": (0, 1), "South": (0, -1), "East": (1, 0), "West": (-1, 0)}


class CornersProblem:
    """A state is Pacman's cell, and the corners still to visit."""

    def __init__(self, game: Any) -> None:
        self.walls = game.getWalls()
        self.start = game.getPacmanPosition()
        columns, rows = (1, self.walls.width - 2), (1, self.walls.height - 2)
        self.corners = tuple(itertools.product(columns, rows))

    def getStartState(self) -> Any:
        return self.start, tuple(c for c in self.corners if c != self.start)

    def isGoalState(self, state: Any) -> bool:
        return not state[1]

    def getSuccessors(self, state: Any) -> list[tuple[Any, str, int]]:
        (x, y), corners = state
        cells = {action: (x + dx, y + dy) for action, (dx, dy) in WAYS.items()}
        return [
            ((cell, tuple(c for c in corners if c != cell)), action, 1)
            for action, cell in cells.items()
            if not self.walls[cell[0]][cell[1]]
        ]


class FoodSearchProblem:
    """The handout has the real one, and the heuristic below needs nothing of it."""

    def __init__(self, game: Any) -> None:
        self.walls = game.getWalls()


def apart(a: tuple[int, int], b: tuple[int, int]) -> int:
    return abs(a[0] - b[0]) + abs(a[1] - b[1])


def cornersHeuristic(state: Any, problem: CornersProblem) -> int:
    """The furthest corner has to be reached."""
    cell, corners = state
    return max((apart(cell, corner) for corner in corners), default=0)


def foodHeuristic(state: Any, problem: FoodSearchProblem) -> int:
    """Of any two dots, one has to be reached, and then the other."""
    cell, food = state
    pairs = itertools.combinations_with_replacement(food.asList(), 2)
    tours = (min(apart(cell, a), apart(cell, b)) + apart(a, b) for a, b in pairs)
    return max(tours, default=0)
