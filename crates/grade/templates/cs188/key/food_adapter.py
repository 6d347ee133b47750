"""Asks the student's foodHeuristic about a maze. Here a state is (position, dots left)."""

from __future__ import annotations

from typing import Any

import layout
import pacman
import util
from grade_adapter import not_written, student

MAZE = """\
%%%%%%%%%%%%%%%%
%.   .%   %   .%
%% %%%% % % %%%%
%.  P   %     .%
%%%%%%%%%%%%%% %
%...%          %
%%%   %%%%%%%%%%
%%%%%%%%%%%%%%%%"""

util.raiseNotDefined = not_written
GAME = pacman.GameState()
GAME.initialize(layout.Layout(MAZE.splitlines()), 0)
PROBLEM = student().FoodSearchProblem(GAME)
STARTED: list[Any] = []


def getStartState() -> Any:
    return GAME.getPacmanPosition(), tuple(GAME.getFood().asList())


def isGoalState(state: Any) -> bool:
    return not state[1]


def getSuccessors(state: Any) -> list[tuple[Any, int]]:
    (x, y), dots = state
    cells = [(x, y + 1), (x, y - 1), (x + 1, y), (x - 1, y)]
    return [
        ((cell, tuple(dot for dot in dots if dot != cell)), 1)
        for cell in cells
        if not GAME.getWalls()[cell[0]][cell[1]]
    ]


def estimate(state: Any) -> Any:
    position, dots = state
    food = GAME.getFood().copy()
    for x, y in food.asList():
        food[x][y] = (x, y) in dots
    return student().foodHeuristic((position, food), PROBLEM)


def foodHeuristic(state: Any) -> Any:
    # A* always asks about the start first, and a heuristic may prepare itself then.
    if not STARTED:
        STARTED.append(estimate(getStartState()))
    return estimate(state)
