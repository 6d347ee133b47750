"""Times the package beside its peers, in one run: `python crates/python/benches/peers.py [SEED]`.

It needs `simpleai` and `pyastar2d`. Every search calls the same Python functions, on the same 8-puzzles.
"""

import random
import sys
from collections.abc import Callable
from functools import partial
from heapq import heappop, heappush
from time import perf_counter
from timeit import repeat
from typing import Any, TypeVar

import numpy as np
import pyastar2d
from simpleai import search as simple

import search_core as sc

Board = tuple[int, ...]
T = TypeVar("T")

GOAL = tuple(range(9))
APART = [[abs(a // 3 - b // 3) + abs(a % 3 - b % 3) for b in range(9)] for a in range(9)]
NEXT_TO = [[b for b in range(9) if APART[a][b] == 1] for a in range(9)]


def successors(board: Board) -> list[tuple[Board, int]]:
    blank, steps = board.index(0), []
    for cell in NEXT_TO[blank]:
        tiles = list(board)
        tiles[blank], tiles[cell] = tiles[cell], 0
        steps.append((tuple(tiles), 1))
    return steps


def is_goal(board: Board) -> bool:
    return board == GOAL


def h(board: Board) -> int:
    return sum([APART[cell][tile] for cell, tile in enumerate(board) if tile])


def loop(start: Board, h: Callable[[Board], int] | None) -> int:
    """Of equal priorities it takes the smaller state, and so expands just what `aima` does."""
    heap, best = [(0, start, 0)], {start: 0}
    parents: dict[Board, Board] = {}
    while True:
        _, board, g = heappop(heap)
        if g > best[board]:
            continue
        if is_goal(board):
            return g
        for after, cost in successors(board):
            cost += g
            if after not in best or cost < best[after]:
                best[after], parents[after] = cost, board
                heappush(heap, (cost + h(after) if h else cost, after, cost))


def by_simpleai(start: Board) -> Any:
    problem = simple.SearchProblem(start)
    problem.actions, problem.result = successors, lambda _, step: step[0]
    problem.is_goal, problem.heuristic = is_goal, h
    return simple.astar(problem, graph_search=True).cost


def ours(algorithm: str | None, **keywords: Any) -> Callable[[Board], Any]:
    return lambda start: sc.solve(sc.Problem(start, successors, is_goal, h), algorithm, **keywords).cost


def race(title: str, problems: list[T], searches: dict[str, Callable[[T], Any]]) -> None:
    """Each search's best of five rounds, in which they take turns. The first is the peer."""
    best = dict.fromkeys(searches, float("inf"))
    for _ in range(5):
        costs = set()
        for name, search in searches.items():
            began = perf_counter()
            costs.add(tuple(map(search, problems)))
            best[name] = min(best[name], perf_counter() - began)
        assert len(costs) == 1
    print(title)
    for name, seconds in best.items():
        print(f"  {name:24} {seconds:7.3f} s  {next(iter(best.values())) / seconds:5.2f} times")


def race_on_grid(title: str, costs: Any, dice: random.Random) -> None:
    """Four moves, since the peer's diagonals cost no more than its straight steps."""
    grid, weights = sc.Grid(costs), costs.astype(np.float32)
    queries = [[(dice.randrange(1000), dice.randrange(1000)) for _ in "ab"] for _ in range(10)]

    def by_pyastar2d(ends: list[tuple[int, int]]) -> float:
        return float(costs[tuple(pyastar2d.astar_path(weights, *ends)[1:].T)].sum())

    def by_grid(ends: list[tuple[int, int]]) -> float | None:
        route = grid.find(*ends)
        return route.cost if route and route.cells else None

    race(title, queries, {"pyastar2d": by_pyastar2d, "Grid": by_grid})


def main() -> None:
    dice, boards = random.Random("".join(sys.argv[1:])), []
    for _ in range(30):
        board = GOAL
        for _ in range(dice.randrange(5000, 5002)):
            board = dice.choice(successors(board))[0]
        boards.append(board)
    race(
        "Uniform cost",
        boards[:5],
        {
            "heapq": lambda start: loop(start, None),
            "the fastest way": ours(None),
            "ucs": ours("ucs"),
            "ucs, under cs188": ours("ucs", convention="cs188"),
        },
    )
    race(
        "A*",
        boards,
        {
            "heapq": lambda start: loop(start, h),
            "astar": ours("astar"),
            "astar, under slide": ours("astar", convention="slide"),
        },
    )
    race("A*", boards[:10], {"simpleai": by_simpleai, "astar": ours("astar")})
    draw = np.random.default_rng(dice.getrandbits(32))
    race_on_grid("1,000 x 1,000 cells that cost 1 to 9", draw.integers(1, 10, (1000, 1000)), dice)
    patches = draw.choice([1, 2, 5, 9], (50, 50)).repeat(20, 0).repeat(20, 1)
    race_on_grid("The same, in patches", patches, dice)
    for name, costs in ("walls", np.ones((10, 10))), ("costs", np.arange(100).reshape(10, 10) % 7 + 1):
        find = sc.Grid(costs).find
        seconds = min(repeat(partial(find, (0, 0), (9, 9)), number=10_000))
        print(f"A 10x10 grid with {name}: {seconds * 100:.1f} µs a call")


if __name__ == "__main__":
    main()
