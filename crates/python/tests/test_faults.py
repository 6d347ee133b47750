"""Mistakes in a problem, endless spaces and Ctrl-C."""

import gc
import itertools
import random
import signal
import traceback
import weakref

import numpy as np
import pytest
from river import river

import search_core as sc

JOBS = [
    sc.solve, sc.compare, sc.counts, sc.audit, sc.replay,
    lambda problem: sc.solve(problem, "rbfs"), lambda problem: sc.expect(problem, 7),
]  # fmt: skip


class Mine(Exception):
    pass


@pytest.mark.parametrize("job", JOBS)
@pytest.mark.parametrize("place", ["successors", "is_goal", "__hash__", "__eq__"])
def test_an_exception_comes_back_as_itself_and_nothing_leaks(job, place):
    alive, calls = weakref.WeakValueDictionary(), []

    def trip(here):
        assert calls.count(place) < 4, "nothing is called after an exception"
        calls.append(here)
        if calls.count(place) == 4:
            raise Mine

    class State:
        def __init__(self, n):
            self.n, alive[id(self)] = n % 9, self

        def __hash__(self):
            return trip("__hash__") or self.n

        def __eq__(self, other):
            return trip("__eq__") or self.n == other.n

    def successors(state):
        trip("successors")
        yield from (State(state.n + 1), State(state.n + 2))

    with pytest.raises(Mine) as raised:
        job(sc.Problem(State(0), successors, lambda _: trip("is_goal"), h=lambda _: 0))
    assert traceback.extract_tb(raised.tb)[-1].name == "trip"
    del raised
    gc.collect()
    assert not alive


@pytest.mark.parametrize(
    ("start", "successors", "words"),
    [
        ([0, 0], [], "use a tuple for each list"),
        ((0, 0), [[0, 1]], "use a tuple for each list"),
        ((0, 0), [((0, 1), -1)], r"cost from \(0, 0\) to \(0, 1\) is -1, but it must be zero or more"),
        ("S", [("A", float("nan"))], "must be zero or more"),
        ("S", [("A", 1), ("B", "far")], "is 'far', which is no number"),
        ("S", [("A", 1), "B"], r"'B' is not \(state, cost\)"),
        ("S", ["A", ("B", 1)], "is not a state, as each must be"),
        ((0, 0), [("up", (0, 1))], "is not a state, .* gives="),
        ((0, 0), [((0, 1), "up", 1)], "is not a state, .* gives="),
        (None, [(1, 2)], "gives="),
        ("S", None, "return a list"),
        ("S", [("A", 2**53)], "not exact"),
    ],
)
def test_a_misshapen_problem_is_told_what_to_change(start, successors, words):
    with pytest.raises((TypeError, ValueError, OverflowError), match=words):
        sc.solve(sc.Problem(start, lambda _: successors, lambda state: state != start))


@pytest.mark.parametrize(
    ("call", "words"),
    [
        (lambda: sc.solve(river, "astra"), "similar value exists: 'astar'"),
        (lambda: sc.solve(river, "bfs", tie="oldest"), "--ties"),
        (lambda: sc.solve(river, convention="cs188"), "needs --algorithm"),
        (lambda: sc.solve(river, "astar", h=lambda _: None), "the h of .* is None"),
        (lambda: sc.solve(sc.Problem(1, list, bool), "astar"), "needs a heuristic"),
        (lambda: sc.solve({"S": ["A"]}), "a problem is"),
        (lambda: sc.Problem(1, list, 5), "state == 5"),
        (lambda: sc.read("no such file"), "no such file"),
        (lambda: sc.Board("1 2 3"), "square"),
        (lambda: sc.Grid(np.ones((2, 2), bool)), "could be a wall"),
        (lambda: sc.Grid([[1, -1]]), r"cell \(0, 1\)"),
        (lambda: sc.Grid([1, 1]), "2-D"),
        (lambda: sc.Grid([[0, 1]]).find((0, 0), (0, 1)), "1 - maze"),
        (lambda: sc.Grid([[1, 1]]).find((0, 0), (0, -1)), "outside"),
    ],
)
def test_a_wrong_call_is_told_its_cause(call, words):
    with pytest.raises((TypeError, ValueError), match=words):
        call()


def test_an_endless_space_stops_at_a_limit():
    counting = sc.Problem(0, lambda n: [n + 1], lambda _: False, h=lambda _: 0)
    assert (sc.solve(counting).status, sc.solve(counting, state_limit=50).expanded) == ("limit", 50)
    assert "--state-limit" in str(sc.solve(counting, "dfs", state_limit=50))
    with pytest.raises(sc.LimitError, match="every state"):
        sc.audit(counting, state_limit=50)
    with pytest.raises(sc.LimitError, match="5,000,000 successors"):
        sc.solve(sc.Problem(0, itertools.count, bool))
    growing = sc.Problem("a", lambda word: [word + "a"], lambda _: False)
    assert "2 GB" in sc.solve(growing, "dfs").reason


def test_an_order_that_contradicts_itself_is_no_panic(capfd):
    class Fickle:
        def __lt__(self, other):
            return dice.random() < 0.5

    dice = random.Random(1)
    with pytest.raises(ValueError, match="__lt__"):
        sc.solve(sc.Problem(Fickle(), lambda _: [Fickle() for _ in range(99)], lambda _: False), "bfs")
    assert capfd.readouterr().err == ""


@pytest.mark.parametrize(
    "search",
    [
        lambda: sc.solve(sc.Problem(0, {0: [0]}.get, bool), "ids", duplicates="tree", state_limit=10**15),
        lambda: sc.solve(sc.Board("8 6 7 / 2 5 4 / 3 0 1"), "ids", state_limit=10**15),
    ],
)
def test_ctrl_c_stops_a_search_that_runs_no_python(search):
    before = signal.signal(signal.SIGALRM, signal.default_int_handler)
    signal.setitimer(signal.ITIMER_REAL, 0.2)
    with pytest.raises(KeyboardInterrupt):
        search()
    signal.signal(signal.SIGALRM, before)
