"""The problems that the commands read: a graph, a maze or a board."""

from __future__ import annotations

import os
from collections.abc import Callable, Mapping
from typing import Any

from ._flags import as_words, as_written
from ._native import BuiltIn


class Given:
    """A problem that is searched without Python. It has a `Problem`'s attributes too."""

    # The keywords that are about the problem, and not about a job.
    _KEYWORDS: tuple[str, ...] = ()

    def __init__(self, head: list[str], tail: list[str], keywords: Mapping[str, Any]) -> None:
        for name in keywords.keys() - self._KEYWORDS:
            raise TypeError(f"{name!r} is not among this problem's keywords: {', '.join(self._KEYWORDS)}")
        self._line = head, tail, keywords
        self._native = BuiltIn([*head, *as_words(keywords), *tail])

    def _with(self, changes: Mapping[str, Any]) -> Given:
        head, tail, keywords = self._line
        other = object.__new__(type(self))
        Given.__init__(other, head, tail, {**keywords, **changes})
        return other

    @property
    def start(self) -> Any:
        return self._native.look(None)["state"]

    def successors(self, state: Any) -> list[tuple[Any, Any, float]]:
        """Each `(action, state, cost)`."""
        return list(self._native.look(as_written(state))["steps"])

    def is_goal(self, state: Any) -> bool:
        return bool(self._native.look(as_written(state))["is_goal"])

    @property
    def h(self) -> Callable[[Any], float] | None:
        if self._native.look(None)["h"] is None:
            return None
        return lambda state: self._native.look(as_written(state))["h"]


class Map(Given):
    """A graph or a maze, whose states are names or `(row, column)`."""

    _KEYWORDS = (
        "start", "goal", "visit", "heuristic", "positions", "edge_costs",
        "directed", "undirected", "format", "columns", "maze", "moves", "wall",
    )  # fmt: skip

    def __repr__(self) -> str:
        return f"<Map in {self._line[1][-1]}>"


def read(path: str | os.PathLike[str], **keywords: Any) -> Map:
    """Any file that `pathfind` reads. The keywords are its flags about reading."""
    return Map(["pathfind"], ["--", os.fsdecode(path)], with_usual_names(keywords))


class Board(Given):
    """A sliding puzzle: text, rows or a flat list, with 0 as the blank. Its states are flat tuples.

    `goal` is "blank-last", "blank-first", "spiral" or a board, and `heuristic` is one of `slide`'s.
    """

    _KEYWORDS = ("goal", "heuristic", "quick", "effort")

    def __init__(self, tiles: Any, goal: Any = None, **keywords: Any) -> None:
        goal = None if goal is None else as_written(goal)
        super().__init__(["slide", "solve", f"--board={as_written(tiles)}"], [], {"goal": goal, **keywords})

    def _with(self, changes: Mapping[str, Any]) -> Given:
        return super()._with(
            {name: as_written(value) if name == "goal" else value for name, value in changes.items()}
        )

    def __repr__(self) -> str:
        return f"<Board {self.start}>"


def with_usual_names(keywords: Mapping[str, Any]) -> dict[str, Any]:
    """`--from` can't be a keyword, so the ends go by their other names."""
    usual = {"from_": "start", "from": "start", "to": "goal"}
    return {usual.get(name, name): value for name, value in keywords.items()}
