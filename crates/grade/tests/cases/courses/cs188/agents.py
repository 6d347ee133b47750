"""The corners in the order of their visits, as a list; and distances through the maze."""

import search
from game import VECTORS
from util import manhattanDistance


def steps(walls, cell):
    for action, (dx, dy) in VECTORS.items():
        if not walls[cell[0] + dx][cell[1] + dy]:
            yield (cell[0] + dx, cell[1] + dy), action


class CornersProblem:
    def __init__(self, game):
        self.walls, self.start = game.getWalls(), game.getPacmanPosition()
        top, right = self.walls.height - 2, self.walls.width - 2
        self.corners = (1, 1), (1, top), (right, 1), (right, top)

    def getStartState(self):
        return self.start, []

    def isGoalState(self, state):
        return len(state[1]) == 4

    def getSuccessors(self, state):
        successors = []
        for cell, action in steps(self.walls, state[0]):
            is_new = cell in self.corners and cell not in state[1]
            successors.append(((cell, state[1] + [cell] * is_new), action, 1))
        return successors


def cornersHeuristic(state, problem):
    left = [corner for corner in problem.corners if corner not in state[1]]
    return max([manhattanDistance(state[0], corner) for corner in left] + [0])


class FoodSearchProblem:
    def __init__(self, game):
        self.walls, self.heuristicInfo = game.getWalls(), {}


class Between:
    def __init__(self, walls, start, end):
        self.getStartState = lambda: start
        self.isGoalState = lambda cell: cell == end
        self.getSuccessors = lambda cell: [(*step, 1) for step in steps(walls, cell)]


def mazeDistance(a, b, walls):
    return len(search.bfs(Between(walls, a, b)))


def spanning_tree(cells):
    joined, rest, length = cells[:1], cells[1:], 0
    while rest:
        gap, cell = min((manhattanDistance(a, b), b) for a in joined for b in rest)
        rest.remove(cell)
        joined.append(cell)
        length += gap
    return length


def foodHeuristic(state, problem):
    cell, dots = state[0], state[1].asList()
    return max([mazeDistance(cell, dot, problem.walls) for dot in dots] + [0])
