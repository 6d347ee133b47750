"""A stand-in for the book's classes."""


class Problem:
    def __init__(self, initial, goal=None):
        self.initial, self.goal = initial, goal

    def goal_test(self, state):
        return state == self.goal

    def path_cost(self, so_far, state, action, child):
        return so_far + 1


class Node:
    def __init__(self, state, parent=None, action=None, path_cost=0):
        vars(self).update(
            state=state, parent=parent, action=action, path_cost=path_cost
        )

    def expand(self, problem):
        for action in problem.actions(self.state):
            child = problem.result(self.state, action)
            cost = problem.path_cost(self.path_cost, self.state, action, child)
            yield Node(child, self, action, cost)
