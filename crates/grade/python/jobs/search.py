"""A search on each graph: what it returns, and which states it expands on the way."""

from __future__ import annotations

import functools
import sys
from collections.abc import Callable
from types import FrameType, ModuleType

from harness import (
    ADAPTER,
    HOME,
    LOADED,
    AdapterFailed,
    AfterImport,
    defined,
    describe,
    load_adapter,
    plain,
    reply,
)

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

# Deep enough that an endless recursion runs out of expansions first.
DEEPEST_RECURSION = 4000


class Stopped(BaseException):
    """Ends a search that has used up a count. `except Exception` doesn't catch it."""


def callers(frame: FrameType | None) -> object:
    """The line that each calling function is at, however deep it has recursed."""
    lines: dict[int, int] = {}
    while frame:
        lines.setdefault(id(frame.f_code), frame.f_lineno)
        frame = frame.f_back
    return tuple(lines.items())


class Trial:
    """One graph, as the functions that a search is given."""

    def __init__(self, case: dict[str, Any]) -> None:
        self.case = case
        self.graph = case["graph"]
        self.moves: dict[int, list[tuple[int, int]]] = {s: [] for s in case["states"]}
        for state, successor, cost in self.graph["edges"]:
            self.moves[state].append((successor, cost))
        self.expanded: list[int] = []
        self.expanders: set[object] = set()
        self.look_ups_left = case["most_look_ups"]
        self.lines = 0

    def state(self, given: Any, function: str) -> int:
        if not hasattr(given, "__index__") or given not in self.moves:
            raise TypeError(f"{function} takes a state, and was given {given!r}")
        return int(given)

    def is_goal(self, state: object) -> bool:
        return self.state(state, "is_goal") in self.graph["goals"]

    def h(self, state: object) -> int:
        return int(self.graph["h"].get(str(self.state(state, "h")), 0))

    def successors(self, state: object) -> list[tuple[int, int]]:
        """Code that never asks about a new state only looks moves up, as for a path's cost."""
        if len(self.expanded) == self.case["most_expansions"] or not self.look_ups_left:
            raise Stopped("expansions")
        number, place = self.state(state, "successors"), callers(sys._getframe())
        if place in self.expanders or number not in self.expanded:
            self.expanders.add(place)
            self.expanded.append(number)
        else:
            self.look_ups_left -= 1
        self.lines = 0
        return list(self.moves[number])

    def count_line(self, frame: FrameType, event: str, _: object) -> Any:
        """Stops a loop that expands nothing, such as one round a circle of parents."""
        if event == "call" and not frame.f_code.co_filename.startswith(HOME):
            return None
        self.lines += 1
        if self.lines > self.case["most_lines"]:
            raise Stopped("lines")
        return self.count_line

    def call(self, search: Callable[..., object], takes_h: bool) -> object:
        given = [self.is_goal, self.successors] + [self.h] * takes_h
        return search(self.graph["start"], *given)

    def steps(self) -> list[object] | None:
        """What an answer has for each edge, unless it lists states."""
        return None

    def outcome(self, search: Callable[..., object], takes_h: bool) -> object:
        """The answer, the states expanded, the count that ran out if one did, and the steps."""
        answer, stop = plain(None), ""
        sys.settrace(self.count_line)
        try:
            path = self.call(search, takes_h)
            answer = {"other": repr(path)} if isinstance(path, bool) else plain(path)
        except Stopped as stopped:
            stop = str(stopped)
        except (MemoryError, ModuleNotFoundError):
            raise
        except BaseException as error:  # noqa: BLE001
            answer = {"raised": describe(error)}
        finally:
            sys.settrace(None)
        expanded = {"list": [{"number": state} for state in self.expanded]}
        return {"tuple": [answer, expanded, {"other": stop}, plain(self.steps())]}


class AdaptedTrial(Trial):
    """One graph, as the object that an adapter is given."""

    def __init__(self, case: dict[str, Any], adapter: ModuleType) -> None:
        from grade_adapter import Move

        super().__init__(case)
        self.adapter = adapter
        name, step = getattr(adapter, "state", int), getattr(adapter, "step", None)
        self.names = {number: name(number) for number in case["states"]}
        self.numbers = {name: number for number, name in self.names.items()}
        self.leaving: dict[int, list[Any]] = {number: [] for number in self.names}
        self.edges = []
        for state, successor, cost in self.graph["edges"]:
            ends = self.names[state], self.names[successor]
            self.edges.append(Move(*ends, cost, step(*ends) if step else ends[1]))
            self.leaving[state].append(self.edges[-1])
        # Parallel edges have one step, which stands for the cheapest.
        self.by_step = {m.step: m for m in sorted(self.edges, key=lambda m: -m.cost)}

    def state(self, given: Any, function: str) -> int:
        return int(look_up(self.numbers, given, "a state"))

    def expand(self, state: object) -> list[Any]:
        self.successors(state)
        return list(self.leaving[self.numbers[state]])

    def call(self, search: Callable[..., object], takes_h: bool) -> object:
        from grade_adapter import Graph

        graph = Graph(
            start=self.names[self.graph["start"]],
            goals=[self.names[goal] for goal in self.graph["goals"]],
            states=list(self.numbers),
            moves=list(self.edges),
            is_goal=self.is_goal,
            is_informed=takes_h,
            h=self.h,
            successors=self.expand,
            move=functools.partial(look_up, self.by_step, what="an action"),
        )
        answer = self.adapter.search(search, graph)
        if self.steps() is None and isinstance(answer, (list, tuple)):
            return [self.numbers.get(s, s) if is_hashable(s) else s for s in answer]
        return answer

    def steps(self) -> list[object] | None:
        return [m.step for m in self.edges] if hasattr(self.adapter, "step") else None


def is_hashable(value: object) -> bool:
    try:
        hash(value)
    except TypeError:
        return False
    return True


def look_up(known: dict[Any, Any], given: object, what: str) -> Any:
    if not is_hashable(given) or given not in known:
        raise TypeError(f"the problem takes {what}, and was given {given!r}")
    return known[given]


def is_students(module: ModuleType) -> bool:
    return str(getattr(module, "__file__", "")).startswith(HOME)


def never_wait(queue: ModuleType) -> None:
    """`get` on an empty `PriorityQueue` would wait for ever. It raises instead."""
    if not is_students(queue):
        get = queue.Queue.get
        queue.Queue.get = lambda self, *_, **__: get(self, block=False)


def load_afresh(function: str) -> tuple[ModuleType, Callable[..., Any]]:
    for name, module in list(sys.modules.items()):
        if is_students(module):
            del sys.modules[name]
    LOADED.clear()
    adapter = load_adapter()
    hook = getattr(getattr(adapter, "search", None), "__code__", None)
    if ADAPTER and (hook is None or hook.co_argcount != 2):
        raise AdapterFailed("it needs a function search(function, graph)", ADAPTER[0])
    return adapter, defined(function)


def run(job: dict[str, Any]) -> None:
    sys.meta_path.insert(0, AfterImport("queue", never_wait))
    adapter, search = load_afresh(job["function"])
    reply("loaded")
    sys.setrecursionlimit(DEEPEST_RECURSION)
    for case in job["cases"]:
        if job["afresh"]:
            adapter, search = load_afresh(job["function"])
        trial = AdaptedTrial(case, adapter) if ADAPTER else Trial(case)
        reply(trial.outcome(search, job["takes_h"]))
