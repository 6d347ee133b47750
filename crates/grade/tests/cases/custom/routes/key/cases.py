import math
import random

from grade_paths import graph_path


class Map:
    def __init__(self, towns, chance):
        self.intersections = {
            t: (chance.random(), chance.random()) for t in range(towns)
        }
        self.roads = [[] for _ in range(towns)]
        for town in range(1, towns):
            for other in chance.sample(range(town), min(town, 2)):
                self.roads[town].append(other)
                self.roads[other].append(town)


def cases(seed):
    chance = random.Random(seed)
    for towns in (4, 10, 40):
        a_map = Map(towns, chance)
        yield from ((a_map, a, b) for a in range(towns) for b in range(towns))


def check(case, answer):
    a_map, start, goal = case
    places = a_map.intersections
    roads = [
        (a, b, math.dist(places[a], places[b])) for a in places for b in a_map.roads[a]
    ]
    return graph_path(roads, start, goal, answer)
