"""Explores the student's subclass of Problem."""

from __future__ import annotations

from types import SimpleNamespace
from typing import Any

from grade_adapter import Held, Mistake, student

# Your own problem goes here: its class, and the arguments that the handout gives it.
PROBLEM = student().Missionaries(3, 2)


def method(*names: str) -> Any:
    """The editions' names differ. The one that the student's own class defines wins."""
    for owner in type(PROBLEM).__mro__:
        for name in names:
            if name in vars(owner):
                return getattr(PROBLEM, name)
    return None


def required(*names: str) -> Any:
    if not method(*names):
        raise Mistake(f"needs the method {names[0]}")
    return method(*names)


def cost(state: Any, action: Any, child: Any) -> Any:
    price = method("action_cost", "path_cost")
    if price is None:
        return 1
    so_far = [0] if price.__name__ == "path_cost" else []
    return price(*so_far, state, action, child)


def initial() -> Held:
    if not hasattr(PROBLEM, "initial"):
        raise Mistake("needs the problem to have `initial`")
    return Held(PROBLEM.initial)


def goal_test(held: Held) -> Any:
    return required("goal_test", "is_goal")(held.state)


def actions(held: Held) -> list[tuple[Held, Any]]:
    given = required("actions")(held.state)
    if not hasattr(given, "__iter__"):
        raise Mistake(f"gives {given!r}, not a list of actions")
    results = [(action, required("result")(held.state, action)) for action in given]
    return [(Held(child), cost(held.state, action, child)) for action, child in results]


def h(held: Held) -> Any:
    node = SimpleNamespace(
        state=held.state, parent=None, action=None, path_cost=0, depth=0
    )
    return required("h")(node)
