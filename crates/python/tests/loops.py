"""Plain searches, as each course writes them. Each gives its order of expansion, and a cost."""

import random
from itertools import count


def graph(seed):
    """Steps and h for nodes whose names sort as their numbers do. The goal is the last."""
    dice = random.Random(seed)
    nodes = [(n // 3, n % 3) for n in range(dice.randint(3, 8))]
    steps = {node: [(to, dice.choice([1, 2, 2.5])) for to in dice.sample(nodes, 3)] for node in nodes}
    return nodes[0], steps, nodes[-1], {node: dice.randint(0, 4) * (node != nodes[-1]) for node in nodes}


def search(convention, algorithm, start, successors, is_goal, h):
    ages = count()
    frontier, expanded, best = [([start], 0, next(ages))], [], {start: 0}
    sorts = convention in ("aima", "mit6034")

    def rank(entry):
        path, g, age = entry
        if algorithm == "bfs":
            return age
        if algorithm == "dfs":
            return (-len(path), age) if sorts else -age
        score = {"ucs": g, "greedy": h(path[-1]), "astar": g + h(path[-1])}[algorithm]
        return score, {"aima": path[-1], "mit6034": path}.get(convention, age)

    closes = convention == "cs188" or (convention, algorithm) in (("aima", "dfs"), ("mit6034", "astar"))
    while frontier:
        path, g, _ = frontier.pop(frontier.index(min(frontier, key=rank)))
        state = path[-1]
        if is_goal(state):
            return expanded + [state] * (convention == "cs50"), g
        if closes and state in expanded:
            continue
        expanded.append(state)
        for after, cost in (sorted if sorts else list)(successors(state)):
            if (convention, algorithm) == ("aima", "bfs") and is_goal(after):
                return expanded, g + cost
            if closes or convention == "mit6034":
                is_kept = after not in path
            elif convention == "aima" and algorithm != "bfs":
                is_kept = after not in best or g + cost < best[after]
                frontier = [entry for entry in frontier if not is_kept or entry[0][-1] != after]
            else:
                is_kept = after not in best
            if is_kept:
                best[after] = g + cost
                frontier.append(([*path, after], g + cost, next(ages)))
    return expanded, None


def fewest_steps(start, neighbours, is_goal):
    level, seen = {start}, {start}
    for depth in count():
        if not level or any(map(is_goal, level)):
            return depth if level else None
        level = {after for state in level for after in neighbours(state)} - seen
        seen |= level
