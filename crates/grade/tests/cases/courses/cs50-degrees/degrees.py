"""It tests for the goal as it adds a node."""

from util import Node, QueueFrontier

names, people, movies = {}, {}, {}


def neighbors_for_person(person):
    return {(m, p) for m in people[person]["movies"] for p in movies[m]["stars"]}


def shortest_path(source, target):
    if source == target:
        return []
    queue, explored = QueueFrontier(), set()
    queue.add(Node(source, None, None))
    while queue.frontier:
        node = queue.remove()
        for movie, person in neighbors_for_person(node.state):
            if person not in explored and not queue.contains_state(person):
                child, path = Node(person, node, movie), []
                while person == target and child.parent:
                    path.insert(0, (child.action, child.state))
                    child = child.parent
                if path:
                    return path
                explored.add(person)
                queue.add(child)
    return None
