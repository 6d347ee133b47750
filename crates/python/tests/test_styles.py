"""Every style of problem, and every preset, against a plain loop."""

import random
from dataclasses import dataclass
from enum import Enum
from fractions import Fraction
from itertools import pairwise, product
from types import SimpleNamespace as Thing

import loops
import networkx as nx
import numpy as np
import pancakes
import pytest
import river
import rush_hour
import sokoban

import search_core as sc


def styles(start, steps, goal, h):
    is_goal, cost = goal.__eq__, lambda s, _, t: dict(steps[s])[t]
    by_actions = {"actions": lambda s: [t for t, _ in steps[s]], "result": lambda _, t: t}
    graph = nx.DiGraph([(s, t, {"weight": c}) for s in steps for t, c in steps[s]])
    yield sc.Problem(start, steps.get, is_goal, h), {}
    yield sc.Problem(start, lambda s: dict(steps[s]), is_goal, h.get), {}
    yield sc.Problem(start, lambda s: ([[], t, c] for t, c in steps[s]), is_goal), {"h": h}
    yield Thing(initial_state=lambda: start, is_goal=is_goal, successors=steps.get, h=h.get), {}
    textbook = {"initial": start, "h": lambda node: h[node.state], **by_actions}
    yield Thing(goal_test=is_goal, path_cost=lambda c, *step: c + cost(*step), **textbook), {}
    yield Thing(is_goal=is_goal, action_cost=cost, **textbook), {}
    yield Thing(initial_state=start, is_goal=is_goal, cost=cost, heuristic=h.get, **by_actions), {}
    berkeley = Thing(
        getStartState=lambda: start,
        isGoalState=is_goal,
        getSuccessors=lambda s: [(t, "go", c) for t, c in steps[s]],
    )
    yield berkeley, {"h": lambda s, problem: h[s]}
    yield graph, {"start": start, "goal": goal, "h": lambda s, to: h[s]}


@pytest.mark.parametrize("convention", ["aima", "cs188", "cs50", "mit6034"])
def test_each_style_and_preset_agrees_with_a_plain_loop(convention):
    for seed, algorithm in product(range(40), ["bfs", "dfs", "ucs", "greedy", "astar"]):
        start, steps, goal, h = graph = loops.graph(seed)
        expected = loops.search(convention, algorithm, start, steps.get, goal.__eq__, h.get)
        for problem, keywords in styles(*graph):
            answer = sc.solve(problem, algorithm, convention=convention, **keywords)
            assert (answer.order, answer.cost) == expected, (seed, algorithm, problem)


def test_the_fastest_way_trusts_no_h():
    for seed in range(40):
        start, steps, goal, h = graph = loops.graph(seed)
        cheapest = loops.search("cs188", "ucs", start, steps.get, goal.__eq__, h.get)[1]
        for problem, keywords in styles(*graph):
            assert sc.solve(problem, **keywords).cost == cheapest
        assert sc.solve(problem, "bidirectional", **keywords).cost == cheapest


def test_the_examples_agree_with_breadth_first_search():
    jam, room = rush_hour.RushHour(), sokoban.Sokoban()
    for problem, keywords, start, steps, is_goal in [
        (
            river.river,
            {},
            (3, 3, 1),
            lambda s: [step[:2] for step in river.successors(s)],
            river.river.is_goal,
        ),
        (
            pancakes,
            {},
            pancakes.initial_state(),
            lambda s: [(t, t) for t, _ in pancakes.successors(s)],
            pancakes.is_goal,
        ),
        (jam, {}, jam.initial, lambda s: [(a, jam.result(s, a)) for a in jam.actions(s)], jam.goal_test),
        (
            room,
            {"h": sokoban.pushes},
            room.getStartState(),
            lambda s: [(a, t) for t, a, _ in room.getSuccessors(s)],
            room.isGoalState,
        ),
    ]:
        fewest = loops.fewest_steps(start, lambda s, steps=steps: dict(steps(s)).values(), is_goal)
        assert fewest > 5 and sc.audit(problem, **keywords).consistent
        for algorithm in [None, "bfs", "astar"]:
            answer = sc.solve(problem, algorithm, **keywords)
            assert answer.cost == fewest and answer.path[0] == start and is_goal(answer.path[-1])
            for action, (before, after) in zip(answer.actions, pairwise(answer.path), strict=True):
                assert (action, after) in steps(before)


@dataclass(frozen=True, order=True)
class Sorted:
    size: int


def order_of(states):
    problem = sc.Problem("start", lambda s: states if s == "start" else [], lambda _: False, gives="states")
    return sc.solve(problem, "ucs").order[1:]


def test_ties_go_as_python_sorts():
    dice = random.Random(1)
    numbers = [-(10**400), -(2**60), -3.5, -1, 0, 0.5, 1, 199, 199.5, 200, 2**60, 2**60 + 1, 1e300]
    words = ["", "\0", "A", "a", "ab", "é", "x" * 20, "x" * 20 + "y"]
    for pool in [numbers, words, [Sorted(n) for n in range(5)], [(), (1,), (1, 2), (2,)]]:
        states = list({tuple(dice.choices(pool, k=dice.randint(0, 4))) for _ in range(300)})
        assert order_of(states) == sorted(states)


def test_what_python_cannot_sort_goes_as_generated():
    Side = Enum("Side", "LEFT RIGHT")
    states = [object(), Side.RIGHT, None, Side.LEFT]
    assert order_of(states) == states
    assert order_of([(Side.LEFT, 2), (Side.RIGHT, 1)])[0] == (Side.RIGHT, 1)
    assert order_of([frozenset({2}), frozenset({3, 1})])[0] == {1, 3}


@pytest.mark.parametrize(
    ("start", "successor", "state", "cost"),
    [
        ((0, 0), (0, 1), (0, 1), 1),
        ((3, 3, 1), (2, 2, 0), (2, 2, 0), 1),
        ((0, 0), ((0, 1), 5), (0, 1), 5),
        (((0, 0), 9), ((0, 1), 8), ((0, 1), 8), 1),
        (((0, 0), 9), (((0, 1), 8), 2), ((0, 1), 8), 2),
        ((), (4,), (4,), 1),
        ((), ((4,), 3), (4,), 3),
        (1, (2, 3), 2, 3),
        (1, (7, 2, np.int64(3)), 2, 3),
        ("S", ("A", Fraction(1, 4)), "A", 0.25),
    ],
)
def test_the_start_shows_the_form_of_a_successor(start, successor, state, cost):
    answer = sc.solve(sc.Problem(start, lambda _: [successor], lambda s: s != start))
    assert (answer.path[1], answer.cost, type(answer.cost)) == (state, cost, type(cost))


def test_a_graph_has_its_parallel_edges_and_names_its_costs():
    graph = nx.MultiGraph([(1, 2, {"km": 5}), (1, 2, {"km": 3}), (2, 3, {"km": 1})])
    assert [sc.solve(graph, start=3, goal=[1], cost=key).cost for key in ("km", "")] == [4, 2]
    with pytest.raises(ValueError, match="cost= one of"):
        sc.solve(graph, start=3, goal=1)
