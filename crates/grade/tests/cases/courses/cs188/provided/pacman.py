"""A stand-in for the course's game."""


class GameState:
    def initialize(self, layout, ghosts):
        self.getWalls = lambda: layout.walls
        self.getFood = lambda: layout.food
        self.getPacmanPosition = lambda: layout.start
