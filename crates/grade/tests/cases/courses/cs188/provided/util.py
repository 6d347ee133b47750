"""A stand-in for the course's containers."""

import collections
import heapq
import sys


class Stack:
    def __init__(self):
        self.list = collections.deque()
        self.push, self.pop = self.list.append, self.list.pop

    def isEmpty(self):
        return not self.list


class Queue(Stack):
    def __init__(self):
        super().__init__()
        self.pop = self.list.popleft


class PriorityQueue:
    def __init__(self):
        self.heap, self.count = [], 0

    def push(self, item, priority):
        self.count += 1
        heapq.heappush(self.heap, (priority, self.count, item))

    def pop(self):
        return heapq.heappop(self.heap)[2]

    def isEmpty(self):
        return not self.heap

    def update(self, item, priority):
        if all(other != item or key > priority for key, _, other in self.heap):
            self.heap = sorted(entry for entry in self.heap if entry[2] != item)
            self.push(item, priority)


def manhattanDistance(a, b):
    return abs(a[0] - b[0]) + abs(a[1] - b[1])


def raiseNotDefined():
    sys.exit("still to be written")
