"""A stand-in for the course's nodes and frontier."""

import collections

Node = collections.namedtuple("Node", "state parent action")


class QueueFrontier:
    def __init__(self):
        self.frontier = []
        self.add = self.frontier.append

    def contains_state(self, state):
        return state in [node.state for node in self.frontier]

    def remove(self):
        return self.frontier.pop(0)
