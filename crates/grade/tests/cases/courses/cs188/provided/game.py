"""A stand-in for the course's grids and directions."""

VECTORS = {"North": (0, 1), "South": (0, -1), "East": (1, 0), "West": (-1, 0)}


class Grid:
    def __init__(self, columns):
        self.data, self.width, self.height = columns, len(columns), len(columns[0])

    def __getitem__(self, x):
        return self.data[x]

    def copy(self):
        return Grid([column[:] for column in self.data])

    def asList(self):
        cells = ((x, y) for x in range(self.width) for y in range(self.height))
        return [(x, y) for x, y in cells if self[x][y]]
