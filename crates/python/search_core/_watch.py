"""Runs a student's own search, and notes each state that it expands."""

from __future__ import annotations

import inspect
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any

from ._built_in import Given
from ._styles import as_problem, is_graph, style_of, takes

_MOST_EXPANSIONS = 200_000


class _Enough(BaseException):
    """It gets past an `except Exception` in the search."""


@contextmanager
def _replaced(owner: Any, name: str, value: Any) -> Iterator[None]:
    own = vars(owner)
    before = {name: own[name]} if name in own else {}
    own[name] = value
    try:
        yield
    finally:
        del own[name]
        own.update(before)


def watch(thing: Any, search: Callable[..., object], keywords: dict[str, Any]) -> tuple[list[Any], bool]:
    """The states whose successors a search asks for, and whether it had to be stopped."""
    is_changed, h = bool(keywords.keys() & {"start", "goal"}), keywords.get("h")
    problem = as_problem(thing, keywords)
    # The search gets the problem in its own style, if it has one.
    style = style_of(thing)
    is_own = not (is_graph(thing) or isinstance(thing, Given) or is_changed) and hasattr(thing, "__dict__")
    subject, name = (thing, style.marks[0]) if style and is_own else (problem, "successors")
    count = next((count for count in (2 if h else 1, 1, 2, 3, 4, 0) if takes(search, count)), None)
    if count is None:
        raise TypeError(
            f"a search takes (problem), (problem, h) or (start, successors, is_goal), not {inspect.signature(search)}"
        )
    if count > 2:
        subject, name = problem, "successors"

    order: list[Any] = []
    real, most = getattr(subject, name), keywords.get("state_limit") or _MOST_EXPANSIONS

    def spy(state: Any) -> Any:
        if len(order) >= most:
            raise _Enough
        order.append(state)
        return real(state)

    with _replaced(subject, name, spy):
        h = (h if subject is thing else None) or getattr(subject, "h", None)
        if count > 2:
            arguments = [problem.start, spy, problem.is_goal, problem.h]
        else:
            arguments = [subject, h]
        try:
            search(*arguments[:count])
        except _Enough:
            return order, True
    if not order and problem.is_goal(problem.start):
        return [problem.start], False
    if not order:
        raise ValueError(f"the search never called this problem's {name}(), so there was nothing to watch")
    return order, False
