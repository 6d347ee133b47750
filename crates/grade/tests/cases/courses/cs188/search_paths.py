"""Paths on the frontier, and a list of what was expanded."""

import util


def walk(problem, frontier, push):
    visited = []
    push(frontier, problem.getStartState(), [])
    while not frontier.isEmpty():
        state, actions = frontier.pop()
        if problem.isGoalState(state):
            return actions
        if state not in visited:
            visited.append(state)
            for child, action, _ in problem.getSuccessors(state):
                push(frontier, child, actions + [action])
    util.raiseNotDefined()


def plainly(frontier, state, actions):
    frontier.push((state, actions))


def depthFirstSearch(problem):
    return walk(problem, util.Stack(), plainly)


def breadthFirstSearch(problem):
    return walk(problem, util.Queue(), plainly)


def uniformCostSearch(problem):
    return aStarSearch(problem, lambda state, problem: 0)


def aStarSearch(problem, heuristic):
    def push(frontier, state, actions):
        f = problem.getCostOfActions(actions) + heuristic(state, problem)
        frontier.push((state, actions), f)

    return walk(problem, util.PriorityQueue(), push)


bfs = breadthFirstSearch
