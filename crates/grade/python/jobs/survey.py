"""Calls functions on many states, and replies in batches.

A known state goes back as its place in the request. Whatever else isn't a number is
odd: the first few go back as {"how": ..., "text": ..., "value": ...}, and the rest
as just the word for how.
"""

from __future__ import annotations

import contextlib
import copy
import dis
import functools
import json
import math
import os
import sys
from collections.abc import Callable, Iterable
from time import monotonic
from types import CodeType

from grade_states import class_for, frozen, show, unpack
from harness import (
    HOME,
    LARGEST_NUMBER,
    REPLIES,
    describe,
    functions,
    plain,
    reply,
    steady,
    student,
)

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

MOST_DESCRIBED = 1000
MOST_LINES = 1_000_000
# The grader asks again for what is left.
MOST_BYTES = 24 << 20


class Survey:
    def __init__(self, request: dict[str, Any]) -> None:
        self.request = request
        self.answers: list[object] = []
        self.due = 0.0
        self.written = 0
        self.described = 0
        self.example: object = None
        self.states = self.load()
        self.is_storable = is_storable(self.states[0])
        self.places: dict[Any, int] = {}

    def load(self) -> list[Any]:
        return unpack(self.request["pickles"], self.request["is_zipped"], self.flush)

    def flush(self) -> None:
        text = json.dumps({"batch": self.answers}, separators=(",", ":"))
        line = text.encode() + b"\n"
        self.written += len(line)
        while line:
            line = line[os.write(REPLIES, line) :]
        self.answers.clear()
        self.due = monotonic() + self.request["seconds_a_batch"]

    def odd(self, how: str, value: Any) -> object:
        self.described += 1
        if self.described > MOST_DESCRIBED:
            return how
        if how in ("raised", "unwritten"):
            return {"how": how, "text": "", "value": {"raised": describe(value)}}
        is_simple = isinstance(value, (tuple, list)) or hasattr(value, "tolist")
        text = steady(show(value))
        simple = plain(value) if is_simple else {"other": text}
        return {"how": how, "text": text, "value": simple}

    def number(self, value: Any) -> object:
        if type(value) is int and -LARGEST_NUMBER < value < LARGEST_NUMBER:
            return value
        number = real(value)
        if number is None:
            return self.odd("nothing" if value is None else "misshapen", value)
        return number if math.isfinite(number) else str(number)

    def state(self, state: Any) -> object:
        """Its place. A state that had to be frozen first comes in a list."""
        try:
            place = self.places.get(state)
            if place is not None or self.is_storable:
                return self.odd("unknown", state) if place is None else place
        except TypeError:
            pass
        try:
            return [self.places[frozen(state)], self.odd("unhashable", state)]
        except (TypeError, KeyError, RecursionError):
            return self.odd("unknown", state)

    def start(self, state: Any) -> object:
        self.example = state
        return [self.state(state), 0]

    def moves(self, pairs: Any) -> object:
        """A state and a cost for each move, in one flat list."""
        if pairs is None:
            return []
        if type(pairs) is not list:
            if isinstance(pairs, (str, dict)) or not isinstance(pairs, Iterable):
                return self.odd("misshapen", pairs)
            pairs = list(pairs)
        flat: list[object] = []
        find = self.places.get
        for pair in pairs:
            try:
                state, cost = pair
            except (TypeError, ValueError):
                return self.odd("misshapen", pairs)
            if type(cost) is not int or not 0 <= cost < LARGEST_NUMBER:
                cost = real(cost)
                if cost is None or not math.isfinite(cost):
                    return self.odd("misshapen", pairs)
            try:
                place = find(state)
            except TypeError:
                place = None
            flat += self.state(state) if place is None else place, cost
        return flat

    def arguments(self) -> list[Any]:
        """The states as this student's functions expect them."""
        # A function might change an object that it is given.
        has_objects = self.places and class_for.cache_info().currsize
        states = self.load() if has_objects else self.states
        if has_named_tuple(self.example):
            return [moulded(state, self.example) for state in states]
        return states

    def ask(self, function: Any, form: str, ranges: list[list[int]]) -> None:
        if form == "effort":
            # An adapter's function stands for the student's of the same name.
            own = vars(student()).get(getattr(function, "__name__", ""), function)
            self.answers.append(shows_effort(own))
            return
        if form == "work":
            function, form = functools.partial(lines_run, function), "number"
        if form in ("start", "moves") and not self.places:
            keys = self.states if self.is_storable else map(frozen, self.states)
            self.places = {key: at for at, key in enumerate(keys)}
        read: Callable[[Any], object] = bool if form == "truth" else getattr(self, form)
        call = (lambda _: function()) if form == "start" else function
        states = self.states if form == "start" else self.arguments()
        answer = self.answers.append
        self.flush()
        for first, end in ranges:
            for state in states[first:end]:
                try:
                    answer(read(call(state)))
                except (MemoryError, ModuleNotFoundError):
                    raise
                except NotImplementedError as error:
                    answer(self.odd("unwritten", error))
                except Exception as error:  # noqa: BLE001
                    answer(self.odd("raised", error))
                if monotonic() >= self.due:
                    self.flush()
                    if self.written > MOST_BYTES:
                        return


def real(value: Any) -> float | None:
    """Any kind of number, or an array of just one."""
    if getattr(value, "size", None) == 1:
        value = value.item()
    try:
        return float(value) if hasattr(value, "__float__") else None
    except OverflowError:
        return math.inf if value > 0 else -math.inf
    except (TypeError, ValueError):
        return None


def is_storable(state: object) -> bool:
    """Not if the student's class for it lacks `__eq__` or `__hash__`."""
    try:
        alone = {state}
    except TypeError:
        return False
    with contextlib.suppress(Exception):
        return copy.deepcopy(state) in alone
    # Some right classes cannot be copied.
    return True


def lines_run(function: Any, state: object) -> int:
    """The work of one call, in a measure that is the same on any machine."""
    lines = 0

    def count(*_: object) -> Any:
        nonlocal lines
        lines += 1
        if lines < MOST_LINES:
            return count
        sys.settrace(None)
        return None

    sys.settrace(count)
    try:
        function(state)
    finally:
        sys.settrace(None)
    return lines


def has_named_tuple(value: object) -> bool:
    if not isinstance(value, tuple):
        return False
    return hasattr(value, "_fields") or any(map(has_named_tuple, value))


def moulded(value: Any, example: Any) -> object:
    """An equal value, with named tuples where the student's own start has them."""
    are_tuples = isinstance(value, tuple) and isinstance(example, tuple)
    if not are_tuples or len(value) != len(example):
        return value
    return tuple.__new__(type(example), map(moulded, value, example))


def shows_effort(function: Any) -> bool:
    """Whether it loops or compares, by itself or through a function that it names."""
    if not hasattr(function, "__code__"):
        return True
    codes = [function.__code__]
    for code in codes:
        named = (function.__globals__.get(name) for name in code.co_names)
        for item in (*code.co_consts, *named):
            inner = getattr(item, "__code__", item)
            if isinstance(inner, CodeType) and inner not in codes:
                codes += [inner] if inner.co_filename.startswith(HOME) else []
    steps = (step.opname for code in codes for step in dis.get_instructions(code))
    return any(step in ("FOR_ITER", "COMPARE_OP", "CONTAINS_OP") for step in steps)


def run(request: dict[str, Any]) -> None:
    questions = request["questions"]
    called = functions([question["function"] for question in questions])
    survey = Survey(request)
    for function, question in zip(called, questions):
        if question["ranges"] and survey.written <= MOST_BYTES:
            survey.ask(function, question["form"], question["ranges"])
    survey.flush()
    reply({"other": "done"})
