"""Sokoban, in Berkeley's style: push every box ($) onto a target (.)."""

from math import inf

Cell = tuple[int, int]
# The keeper, and the boxes.
State = tuple[Cell, frozenset[Cell]]

ROOM = """\
#######
#.   .#
# $#  #
#  $$ #
#.# @ #
#######"""

MOVES = {"up": (-1, 0), "down": (1, 0), "left": (0, -1), "right": (0, 1)}


class Sokoban:
    def __init__(self, room: str = ROOM) -> None:
        cells = {(r, c): mark for r, row in enumerate(room.split("\n")) for c, mark in enumerate(row)}
        self.walls, self.targets, self.boxes, (self.keeper,) = (
            frozenset(cell for cell in cells if cells[cell] == mark) for mark in "#.$@"
        )

    def getStartState(self) -> State:
        return self.keeper, self.boxes

    def isGoalState(self, state: State) -> bool:
        return state[1] == self.targets

    def getSuccessors(self, state: State) -> list[tuple[State, str, int]]:
        (row, column), boxes = state
        steps = []
        for move, (down, right) in MOVES.items():
            ahead, beyond = ((row + down * far, column + right * far) for far in (1, 2))
            if ahead not in boxes and ahead not in self.walls:
                steps.append(((ahead, boxes), move, 1))
            elif ahead in boxes and beyond not in boxes | self.walls:
                steps.append(((ahead, boxes - {ahead} | {beyond}), move, 1))
        return steps


def pushes(state: State, problem: Sokoban) -> float:
    """Each box must be pushed to a target, and one in a corner never will be."""
    total = 0
    for r, c in state[1] - problem.targets:
        if problem.walls & {(r - 1, c), (r + 1, c)} and problem.walls & {(r, c - 1), (r, c + 1)}:
            return inf
        total += min(abs(r - row) + abs(c - column) for row, column in problem.targets)
    return total
