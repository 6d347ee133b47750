"""States that hold a set, the fourth edition's goal test, and its node for failure."""

import math

from search import Node, Problem

failure = Node("failure", path_cost=math.inf)


class Missionaries(Problem):
    def __init__(self, people, seats):
        super().__init__({"near": [people, people], "boat": {"near"}})
        self.people, self.seats = people, seats

    def actions(self, state):
        for m in range(self.seats + 1):
            for c in range(m == 0, self.seats - m + 1):
                left, cannibals = self.result(state, (m, c))["near"]
                fits = 0 <= left <= self.people and 0 <= cannibals <= self.people
                if fits and left in (0, self.people, cannibals):
                    yield m, c

    def result(self, state, load):
        sign = -1 if state["boat"] else 1
        near = [count + sign * more for count, more in zip(state["near"], load)]
        return {"near": near, "boat": state["boat"] ^ {"near"}}

    def is_goal(self, state):
        return not any(state["near"])

    def h(self, node):
        return max(sum(node.state["near"]) - 1, 0)


def graph_search(problem, choose, improves=False):
    frontier, explored = [Node(problem.initial)], set()
    while frontier:
        node = choose(frontier)
        frontier.remove(node)
        if problem.is_goal(node.state):
            return node
        explored.add(node.state)
        for child in node.expand(problem):
            rivals = [old for old in frontier if old.state == child.state]
            if rivals and improves and child.path_cost < rivals[0].path_cost:
                frontier.remove(rivals.pop())
            if child.state not in explored and not rivals:
                frontier.append(child)
    return failure


def breadth_first_graph_search(problem):
    return graph_search(problem, lambda nodes: nodes[0])


def depth_first_graph_search(problem):
    return graph_search(problem, lambda nodes: nodes[-1])


def uniform_cost_search(problem):
    return astar_search(problem, lambda node: 0)


def astar_search(problem, h=None):
    def lowest(nodes):
        return min(nodes, key=lambda node: node.path_cost + (h or problem.h)(node))

    return graph_search(problem, lowest, improves=True)
