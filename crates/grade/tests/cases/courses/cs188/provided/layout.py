"""A stand-in for the course's mazes, whose rows count from the bottom."""

from game import Grid


class Layout:
    def __init__(self, lines):
        columns = list(zip(*reversed(lines)))
        self.walls, self.food, pacman = (
            Grid([[cell == mark for cell in column] for column in columns])
            for mark in "%.P"
        )
        (self.start,) = pacman.asList()
