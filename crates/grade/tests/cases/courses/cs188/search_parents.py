"""Recursion for depth, and parents for the rest. With no path, it gives an empty list."""

import util


def depthFirstSearch(problem):
    seen = set()

    def below(state):
        if problem.isGoalState(state):
            return []
        seen.add(state)
        for child, action, _ in problem.getSuccessors(state):
            if child not in seen and (rest := below(child)) is not None:
                return [action, *rest]
        return None

    return below(problem.getStartState()) or []


def trace(parents, state):
    actions = []
    while parents[state]:
        state, action = parents[state]
        actions.append(action)
    return actions[::-1]


def breadthFirstSearch(problem):
    queue, parents = util.Queue(), {problem.getStartState(): None}
    queue.push(problem.getStartState())
    while not queue.isEmpty():
        state = queue.pop()
        if problem.isGoalState(state):
            return trace(parents, state)
        for child, action, _ in problem.getSuccessors(state):
            if child not in parents:
                parents[child] = state, action
                queue.push(child)
    return []


def uniformCostSearch(problem):
    return aStarSearch(problem)


def aStarSearch(problem, heuristic=lambda state, problem=None: 0):
    start, frontier = problem.getStartState(), util.PriorityQueue()
    parents, g = {start: None}, {start: 0}
    frontier.push(start, 0)
    while not frontier.isEmpty():
        state = frontier.pop()
        if problem.isGoalState(state):
            return trace(parents, state)
        for child, action, cost in problem.getSuccessors(state):
            f = g[state] + cost + heuristic(child, problem)
            if child not in g or g[state] + cost < g[child]:
                parents[child], g[child] = (state, action), g[state] + cost
                frontier.update(child, f)
    return []


bfs = breadthFirstSearch
