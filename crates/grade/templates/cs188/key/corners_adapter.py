"""Sets the student's CornersProblem in a maze, with whatever states they chose."""

from __future__ import annotations

from typing import Any

import layout
import pacman
import util
from grade_adapter import Held, Mistake, not_written, student

MAZE = """\
%%%%%%%%%%%%%%%%
%.   %       %.%
% %% % %%% % % %
%      %   %   %
%%%% %   P %%% %
%    % %%      %
% %%   %  %% %%%
%.%  %   %    .%
%%%%%%%%%%%%%%%%"""
WAYS = {"North": (0, 1), "South": (0, -1), "East": (1, 0), "West": (-1, 0)}

util.raiseNotDefined = not_written
GAME = pacman.GameState()
GAME.initialize(layout.Layout(MAZE.splitlines()), 0)
PROBLEM = student().CornersProblem(GAME)


# Beside each state is the cell that its actions led to, so that wrong actions show.
def getStartState() -> Held:
    return Held(PROBLEM.getStartState(), GAME.getPacmanPosition())


def isGoalState(held: Held) -> Any:
    return PROBLEM.isGoalState(held.state)


def getSuccessors(held: Held) -> list[tuple[Held, Any]]:
    moves, (x, y) = [], held.known
    for given in triples(PROBLEM.getSuccessors(held.state)):
        state, action, cost = given
        if not isinstance(action, str) or action not in WAYS:
            raise Mistake(f"gives {given!r}, not (state, action, cost)")
        cell = x + WAYS[action][0], y + WAYS[action][1]
        if GAME.getWalls()[cell[0]][cell[1]]:
            raise Mistake(f"gives the action {action!r} at {(x, y)}, into a wall")
        moves.append((Held(state, cell), cost))
    return moves


def triples(successors: Any) -> list[tuple[Any, ...]]:
    if not hasattr(successors, "__iter__"):
        raise Mistake(f"gives {successors!r}, not a list")
    listed = list(successors)
    for given in listed:
        if not isinstance(given, (tuple, list)) or len(given) != 3:
            raise Mistake(f"gives {given!r}, not (state, action, cost)")
    return listed


STARTED: list[Any] = []


def cornersHeuristic(held: Held) -> Any:
    heuristic = student().cornersHeuristic
    # A* always asks about the start first, and a heuristic may prepare itself then.
    if not STARTED:
        STARTED.append(heuristic(PROBLEM.getStartState(), PROBLEM))
    return heuristic(held.state, PROBLEM)
