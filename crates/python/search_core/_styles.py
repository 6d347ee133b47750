"""Each course's way of writing a problem, as a `Problem`."""

from __future__ import annotations

import copy
import inspect
from collections.abc import Callable, Mapping
from functools import partial
from types import SimpleNamespace
from typing import Any, NamedTuple

from ._built_in import Given
from ._problem import Problem


def takes(function: Callable[..., Any], count: int) -> bool:
    """Whether a function can be called with so many arguments."""
    try:
        inspect.signature(function).bind(*range(count))
    except TypeError:
        return False
    except ValueError:
        return count == 1
    return True


def _of_state(h: Any, other: Any) -> Any:
    """Berkeley's heuristics take the problem too."""
    return (lambda state: h(state, other)) if callable(h) and takes(h, 2) else h


def _ours(it: Any, h: Any) -> Problem:
    if not isinstance(it, Problem):
        h = getattr(it, "h", None) if h is None else h
        return Problem(
            it.start, it.successors, it.is_goal, h, gives="triples" if isinstance(it, Given) else None
        )
    problem = copy.copy(it)
    if h is not None:
        problem.h = Problem(it.start, it.successors, it.is_goal, h).h
    return problem


def _css324(it: Any, h: Any) -> Problem:
    h = getattr(it, "h", None) if h is None else h
    return Problem(it.initial_state(), it.successors, it.is_goal, h, gives="pairs")


def _berkeley(it: Any, h: Any) -> Problem:
    def successors(state: Any) -> list[Any]:
        steps = it.getSuccessors(state)
        for step in steps if isinstance(steps, list) else ():
            if not isinstance(step, (tuple, list)) or len(step) != 3:
                raise TypeError(f"the successor {step!r} is not (state, action, cost), as each must be")
        return [(action, after, cost) for after, action, cost in steps]

    return Problem(it.getStartState(), successors, it.isGoalState, _of_state(h, it), gives="triples")


def _by_actions(it: Any, cost: Callable[[Any, Any, Any], float] | None) -> Callable[[Any], list[Any]]:
    actions, result = it.actions, it.result

    def successors(state: Any) -> list[Any]:
        return [
            (action, (after := result(state, action)), cost(state, action, after) if cost else 1)
            for action in actions(state)
        ]

    return successors


def _aima(it: Any, h: Any) -> Problem:
    cost = getattr(it, "action_cost", None)
    if cost is None and hasattr(it, "path_cost"):
        cost = partial(it.path_cost, 0)
    of_node = getattr(it, "h", None) if h is None else h
    h = (lambda state: of_node(SimpleNamespace(state=state))) if callable(of_node) else of_node
    is_goal = it.goal_test if hasattr(it, "goal_test") else it.is_goal
    return Problem(it.initial, _by_actions(it, cost), is_goal, h, gives="triples")


def _simpleai(it: Any, h: Any) -> Problem:
    h = getattr(it, "heuristic", None) if h is None else h
    return Problem(
        it.initial_state, _by_actions(it, getattr(it, "cost", None)), it.is_goal, h, gives="triples"
    )


class Style(NamedTuple):
    # The attributes that show it. A search calls the first to expand a state.
    marks: tuple[str, ...]
    adapt: Callable[[Any, Any], Problem]


_STYLES = [
    Style(("getSuccessors", "getStartState", "isGoalState"), _berkeley),
    Style(("successors", "initial_state", "is_goal"), _css324),
    Style(("actions", "initial", "result", "goal_test"), _aima),
    Style(("actions", "initial", "result", "is_goal"), _aima),
    Style(("actions", "initial_state", "result", "is_goal"), _simpleai),
    Style(("successors", "start", "is_goal"), _ours),
]


def style_of(thing: object) -> Style | None:
    if isinstance(thing, (Problem, Given)):
        return _STYLES[-1]
    return next((style for style in _STYLES if all(hasattr(thing, mark) for mark in style.marks)), None)


def is_graph(thing: object) -> bool:
    """Whether it is one of networkx's, which need not be installed."""
    return not isinstance(thing, type) and hasattr(thing, "is_multigraph") and hasattr(thing, "adj")


def as_problem(thing: Any, keywords: dict[str, Any]) -> Problem | Given:
    """Takes out of `keywords` those that are about the problem."""
    h = keywords.pop("h", None)
    if isinstance(thing, Given):
        changes = {name: keywords.pop(name) for name in thing._KEYWORDS if name in keywords}
        given = thing._with(changes) if changes else thing
        return given if h is None else _ours(given, h)
    start, goal = keywords.pop("start", None), keywords.pop("goal", None)
    if is_graph(thing):
        return _of_graph(thing, start, goal, h, keywords.pop("cost", None))
    style = style_of(thing)
    if isinstance(thing, type):
        raise TypeError(
            f"{thing.__name__} is a class; pass a problem made from it, as `{thing.__name__}(...)`"
        )
    if style is None:
        styles = "".join(f"\n  {', '.join(style.marks)}" for style in _STYLES)
        raise TypeError(
            f"a problem is a Problem, a Board, what read() gives, a networkx graph, or anything with one of these sets of names:{styles}"
        )
    problem = style.adapt(thing, h)
    if start is not None:
        problem.start = start
    if goal is not None:
        problem.goals = goals = list(goal) if isinstance(goal, (list, set)) else [goal]
        problem.is_goal = goals.__contains__
    return problem


def _to_nearest(between: Callable[[Any, Any], float], goals: list[Any], node: Any) -> float:
    return min(between(node, goal) for goal in goals)


def _of_graph(graph: Any, start: Any, goal: Any, h: Any, cost: str | None) -> Problem:
    if start is None or goal is None:
        raise TypeError("a networkx graph needs start= and goal=")
    goals = list(goal) if isinstance(goal, (list, set)) else [goal]
    for node in (start, *goals):
        if node not in graph:
            raise ValueError(f"the graph has no node {node!r}")
    key, is_multigraph = "weight" if cost is None else cost, graph.is_multigraph()

    def steps(adjacency: Mapping[Any, Any]) -> Callable[[Any], list[Any]]:
        if is_multigraph:
            return lambda node: [
                (other, edge.get(key, 1))
                for other, edges in adjacency[node].items()
                for edge in edges.values()
            ]
        return lambda node: [(other, edge.get(key, 1)) for other, edge in adjacency[node].items()]

    if not any(key in edge for *_, edge in graph.edges(data=True)):
        # To take every edge for 1 would be to answer another question.
        _, _, first = next(iter(graph.edges(data=True)), (None, None, {}))
        numbers = [name for name, value in first.items() if isinstance(value, (int, float))]
        if cost or (cost is None and numbers):
            raise ValueError(f"no edge has {key!r}; say cost= one of {numbers}, or cost='' for steps of 1")
    if h is None and all("h" in node for node in graph.nodes.values()):
        h = dict(graph.nodes(data="h"))
    elif callable(h) and not takes(h, 1):
        h = partial(_to_nearest, h, goals)
    back = graph.pred if graph.is_directed() else graph.adj
    problem = Problem(
        start,
        steps(graph.adj),
        set(goals).__contains__,
        h,
        gives="pairs",
        goals=goals,
        predecessors=steps(back),
    )
    problem._states = graph
    return problem
