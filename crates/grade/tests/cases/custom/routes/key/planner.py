import heapq
import math


def shortest_path(a_map, start, goal):
    places, done = a_map.intersections, set()
    frontier = [(0, 0, [start])]
    while frontier:
        _, g, path = heapq.heappop(frontier)
        if path[-1] == goal:
            return path
        done.add(path[-1])
        for town in set(a_map.roads[path[-1]]) - done:
            further = g + math.dist(places[path[-1]], places[town])
            f = further + math.dist(places[town], places[goal])
            heapq.heappush(frontier, (f, further, [*path, town]))
    return None
