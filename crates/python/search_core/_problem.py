"""A problem of your own."""

from __future__ import annotations

import ast
import re
from collections.abc import Callable, Hashable, Iterable, Mapping
from numbers import Number
from typing import Any, Literal

_FORMS = {1: "a state", 2: "(state, cost)", 3: "(action, state, cost)"}
_GIVES = {"states": 1, "pairs": 2, "triples": 3}


class Problem:
    """A start, a function that gives a state's successors, and a test for the goal.

    A state is any hashable value. `successors` gives states, which then cost 1 each, or
    `(state, cost)` pairs, or `(action, state, cost)` triples. The shape of the start shows which;
    where it can't, say so with `gives`. `h` is a function of a state, or a dictionary.
    Bidirectional search needs `goals` and `predecessors` too.
    """

    def __init__(
        self,
        start: Hashable,
        successors: Callable[[Any], Iterable[Any]],
        is_goal: Callable[[Any], object],
        h: Callable[[Any], float] | Mapping[Any, float] | None = None,
        *,
        gives: Literal["states", "pairs", "triples"] | None = None,
        goals: Iterable[Hashable] | None = None,
        predecessors: Callable[[Any], Iterable[Any]] | None = None,
    ) -> None:
        if not callable(successors):
            raise TypeError("successors must be a function of a state, such as `lambda state: graph[state]`")
        if not callable(is_goal):
            raise TypeError(
                f"is_goal must be a function of a state, such as `lambda state: state == {is_goal!r}`"
            )
        if not (h is None or callable(h) or isinstance(h, Mapping)):
            raise TypeError("h must be a function of a state, or a dictionary")
        if gives is not None and gives not in _GIVES:
            raise ValueError("gives is 'states', 'pairs' or 'triples'")
        self.start = start
        self.successors = successors
        self.is_goal = is_goal
        self.h = h.__getitem__ if isinstance(h, Mapping) else h
        self.gives = gives
        self.goals = None if goals is None else list(goals)
        self.predecessors = predecessors
        # An audit looks at these too, though the start may not reach them.
        self._states: Iterable[Hashable] = ()

    def __repr__(self) -> str:
        return f"<Problem from {self.start!r}>"

    def _parts(self, item: Any, expected: int | None = None) -> int:
        """How many parts a successor has: 1 if it is only a state. Later ones are `expected` to match."""
        size = len(item) if isinstance(item, (tuple, list)) else 0
        expected = expected or _GIVES.get(self.gives or "")
        if expected:
            has_cost = size in self._readings(item) and size > 1
            if size == expected or (expected == 1 and (self.gives or not has_cost)):
                return expected
            raise TypeError(f"the successor {item!r} is not {_FORMS[expected]}, as each must be")
        readings = self._readings(item)
        if len(readings) == 1:
            return readings[0]
        if readings:
            fault = "could be " + " or ".join(_FORMS[parts] for parts in readings)
        else:
            fault = "is not a state, (state, cost) or (action, state, cost)"
            fault += f", if a state is like the start, {self.start!r}"
        raise TypeError(
            f"the successor {item!r} {fault}; change it, or say gives='states', 'pairs' or 'triples'"
        )

    def _readings(self, item: Any) -> list[int]:
        if not isinstance(item, (tuple, list)):
            return [1]
        readings = [1] if _has_shape(item, self.start) else []
        if len(item) in (2, 3) and _is_number(item[-1]) and _is_like(item[-2], self.start):
            readings.append(len(item))
        return readings

    def _read(self, text: str) -> list[Any]:
        """States between spaces, commas or arrows: literals, or else labels."""
        pieces, depth = [""], 0
        for token in re.findall(r"""'[^']*'|"[^"]*"|->|.""", text, re.DOTALL):
            depth += (token in "([{") - (token in ")]}")
            if depth == 0 and (token.isspace() or token in (",", ";", "->", "→")):
                pieces.append("")
            else:
                pieces[-1] += token
        return [self._typed(piece) for piece in pieces if piece]

    def _typed(self, text: str) -> Any:
        if isinstance(self.start, str) and text[:1] not in "'\"":
            return text
        try:
            return ast.literal_eval(text)
        except (ValueError, SyntaxError):
            return text


def _is_number(value: object) -> bool:
    return isinstance(value, Number) and not isinstance(value, bool)


def _is_like(value: object, state: object) -> bool:
    """Whether a value could be a state of the same problem."""
    if isinstance(state, tuple):
        return _has_shape(value, state)
    if isinstance(state, str) or isinstance(value, str):
        return isinstance(state, str) and isinstance(value, str)
    return state is not None and not isinstance(value, tuple) and _is_number(value) == _is_number(state)


def _has_shape(value: object, state: object) -> bool:
    """Whether a value has tuples just where a state has, or could be that state grown or shrunk."""
    if not isinstance(value, (tuple, list)) or not isinstance(state, tuple):
        return False
    nested = [[isinstance(part, (tuple, list)) for part in whole] for whole in (value, state)]
    if len(value) != len(state):
        return len({*nested[0], *nested[1]}) <= 1
    return all(
        _has_shape(new, old) if is_nested else old is None or not isinstance(new, (tuple, list))
        for new, old, is_nested in zip(value, state, nested[1], strict=True)
    )
