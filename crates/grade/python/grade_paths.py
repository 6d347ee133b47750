"""For a `check`: is this a legal and cheapest path? Each gives None, or what is wrong.

A path of None says that there is none. `grade` does the searching: a question that it has
not answered yet passes, and `check` is called again if the answer is that it should not have.
"""

from __future__ import annotations

import hashlib
import json
import math
import operator
from collections.abc import Iterable, Mapping
from typing import Any

__all__ = ["board_path", "graph_path", "maze_path"]

VERDICTS: dict[str, str | None] = {}
QUESTIONS: dict[str, object] = {}
# Many questions share a map, so each is sent once.
MAPS: dict[str, object] = {}
SENT: set[str] = set()


def graph_path(edges: Any, start: Any, goal: Any, path: Any) -> str | None:
    """`edges` are one-way: (from, to, cost) triples, or {from: {to: cost}}. `path` lists nodes."""
    if isinstance(edges, Mapping):
        edges = ((a, b, cost) for a in edges for b, cost in edges[a].items())
    named = [(name(a), name(b), float(cost)) for a, b, cost in edges]
    if path is not None and not is_list(path):
        return "that is not a list of nodes"
    nodes = None if path is None else [name(node) for node in path]
    question = {"start": name(start), "goal": name(goal), "path": nodes}
    return ask(named, "graph", question)


def maze_path(maze: str, path: Any) -> str | None:
    """`maze` is text that `pathfind` reads, with its ends. `path` lists (row, column) cells."""
    try:
        cells = None if path is None else [(whole(r), whole(c)) for r, c in path]
    except (TypeError, ValueError):
        return "that is not a list of (row, column) cells"
    return ask(maze, "maze", {"path": cells})


def board_path(start: Any, goal: Any, path: Any) -> str | None:
    """Boards are rows, or a flat square, with 0 for the blank.

    `path` lists the boards, or the blank's moves: "UDLR", or ["Up", "Down", ...].
    """
    ends = {"start": tiles(start), "goal": tiles(goal)}
    rows = len(start) if is_list(start[0]) else math.isqrt(len(start))
    if isinstance(path, str):
        words = path.replace(",", " ").split()
        path = words if all(map(letter, words)) else "".join(words)
    try:
        if path is None:
            steps: object = None
        elif path and all(map(is_list, path)):
            steps = {"boards": [tiles(board) for board in path]}
        else:
            steps = {"moves": "".join(letter(move) or "?" for move in path)}
    except (TypeError, ValueError):
        return "that is not a list of moves or of boards"
    return ask(rows, "board", {**ends, "path": steps})


def is_list(value: object) -> bool:
    return isinstance(value, Iterable) and not isinstance(value, (str, bytes, Mapping))


def name(node: Any) -> str:
    """Equal for nodes that are, whether they came as lists or tuples, whole floats or ints."""
    node = node.tolist() if hasattr(node, "tolist") else node
    if isinstance(node, (list, tuple)):
        return f"({', '.join(map(name, node))})"
    return repr(int(node) if isinstance(node, float) and node.is_integer() else node)


def whole(number: Any) -> int:
    if not 0 <= operator.index(number) < 1 << 31:
        raise ValueError(f"{number} is out of range")
    return int(number)


def tiles(board: Any) -> list[int]:
    rows = board if all(map(is_list, board)) else [board]
    return [whole(tile) for row in rows for tile in row]


def letter(move: object) -> str | None:
    word = str(move).upper()
    known = (
        full for full in ("UP", "DOWN", "LEFT", "RIGHT") if word in (full, full[0])
    )
    return next((full[0] for full in known), None)


def digest(value: object) -> str:
    return hashlib.sha256(json.dumps(value).encode()).hexdigest()[:32]


def ask(a_map: object, kind: str, question: dict[str, Any]) -> str | None:
    map_key = digest(a_map)
    key = digest([map_key, kind, question])
    if key not in VERDICTS:
        QUESTIONS[key] = map_key, {kind: question}
        if map_key not in SENT:
            MAPS[map_key] = a_map
    return VERDICTS.get(key)


def take_questions() -> dict[str, object]:
    taken: dict[str, object] = {"questions": dict(QUESTIONS), "maps": dict(MAPS)}
    SENT.update(MAPS)
    QUESTIONS.clear()
    MAPS.clear()
    return taken
