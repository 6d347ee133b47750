"""Maps a problem: its states, nearest the start first, and its moves."""

from __future__ import annotations

import binascii
import enum
import gc
import json
import math
import os
import random
import time
import zlib
from collections.abc import Callable, Iterable

from grade_states import frozen, pack, show
from harness import HOME, LONGEST_TEXT, describe, functions, reply, steady

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

# The size of the map as text, which is about as much as a reply can hold, zipped.
MOST_BYTES = 40_000_000
LONGEST_WALK = 100
MOST_FAULTS = 1000


class FaultError(Exception):
    """A call went wrong. The arguments are whether it raised, and the message."""


class Explorer:
    def __init__(self, names: list[str], is_students: bool) -> None:
        self.initial_state, self.is_goal, self.successors = functions(names)
        # A fault ends the reference's map. A student's goes on, to earn what it can.
        self.is_students = is_students
        self.faults: dict[int, object] = {}
        self.unstorable: int | None = None
        self.states: list[Any] = []
        self.numbers: dict[Any, int] = {}
        self.texts: list[str] = []
        self.goals: list[bool] = []
        # For each state that was expanded, a number and a cost for each move.
        self.moves: list[list[float] | None] = []
        self.size = 0
        self.replied = time.monotonic()

    def keep_alive(self) -> None:
        """The time limit runs from the last reply."""
        if time.monotonic() > self.replied + 0.02:
            reply({"batch": None})
            self.replied = time.monotonic()

    def fault(self, function: Any, at: int | None, cause: str, place: str) -> Exception:
        code, has_raised = getattr(function, "__code__", None), bool(place)
        if code and not place and code.co_filename.startswith(HOME):
            place = f"{os.path.basename(code.co_filename)}, line {code.co_firstlineno}"
        name = getattr(function, "__name__", "a function")
        state = "" if at is None else steady(self.texts[at])
        where = place and f" ({place})"
        return FaultError(has_raised, f"{name}({state}) {cause}{where}")

    def call(self, function: Any, at: int | None, read: Callable[[Any], Any]) -> Any:
        try:
            return read(function() if at is None else function(self.states[at]))
        except (FaultError, MemoryError, ModuleNotFoundError):
            raise
        except Exception as error:  # noqa: BLE001
            raised = describe(error)
            # What `read` refuses has no line in the problem's code.
            cause = f"raises {raised['detail']}" if raised["place"] else str(error)
            fault = self.fault(function, at, cause, raised["place"])
        if at is None or not self.is_students:
            raise fault
        if len(self.faults) < MOST_FAULTS:
            self.faults.setdefault(at, fault.args)
        return read([])

    def number(self, state: object) -> int:
        new = len(self.states)
        try:
            is_storable = not equals_only_itself(state)
            number = self.numbers.setdefault(state, new) if is_storable else None
        except TypeError:
            number = None
        if number is None:
            number = self.number_unstorable(state)
        if number == new:
            self.states.append(state)
            self.texts.append(show(state))
            self.moves.append(None)
            self.size += len(self.texts[-1]) + 10
            self.goals.append(self.call(self.is_goal, number, bool))
        return number

    def number_unstorable(self, state: object) -> int:
        if self.is_students:
            number = self.numbers.setdefault(frozen(state), len(self.states))
            self.unstorable = number if self.unstorable is None else self.unstorable
            return number
        if equals_only_itself(state):
            raise TypeError("gives a state whose class needs __eq__ and __hash__")
        raise TypeError(
            f"gives the state {steady(show(state))}, which cannot be hashed; "
            "use a tuple for a list, and a frozenset for a set"
        )

    def read_moves(self, pairs: Any) -> list[float]:
        if isinstance(pairs, (str, dict)) or not isinstance(pairs or (), Iterable):
            raise TypeError(f"gives {steady(show(pairs))}, not (state, cost) pairs")
        moves: list[float] = []
        for pair in pairs or ():
            if not isinstance(pair, (tuple, list)) or len(pair) != 2:
                raise TypeError(f"gives {steady(show(pair))}, not a (state, cost) pair")
            state, cost = pair
            if not hasattr(cost, "__float__") or not 0 <= float(cost) < math.inf:
                raise TypeError(f"gives the cost {show(cost)}, not a number from 0 up")
            moves += self.number(state), cost if type(cost) is int else float(cost)
            self.size += 8 if type(cost) is int else 26
        return moves

    def expand(self, at: int) -> list[float]:
        moves = self.moves[at]
        if moves is None:
            moves = self.moves[at] = self.call(self.successors, at, self.read_moves)
        self.keep_alive()
        return moves

    def explore(self, most_states: int) -> None:
        self.call(self.initial_state, None, self.number)
        expanded = 0
        while len(self.states) <= most_states and self.size < 0.9 * MOST_BYTES:
            self.expand(expanded)
            expanded += 1
            if expanded == len(self.states):
                return

    def walk(self, seed: int) -> None:
        """Random walks from the edge of the map, if it has one, add a tenth more."""
        chance = random.Random(seed)
        edge = [at for at, moves in enumerate(self.moves) if moves is None]
        enough = len(self.states) + len(self.states) // 10 + LONGEST_WALK
        # A state that grows with each move could fill the memory.
        longest = 100 + 2 * max(map(len, self.texts))
        for _ in range(enough // 10 if edge else 0):
            at = chance.choice(edge)
            for _ in range(LONGEST_WALK):
                if len(self.states) >= enough or self.size >= MOST_BYTES:
                    return
                if len(self.texts[at]) > longest or not self.expand(at):
                    break
                at = int(chance.choice(self.expand(at)[::2]))

    def zipped(self, parts: Iterable[bytes]) -> str:
        zipper, pieces = zlib.compressobj(1), []
        for part in parts:
            pieces.append(zipper.compress(part))
            self.keep_alive()
        pieces.append(zipper.flush())
        return binascii.b2a_base64(b"".join(pieces), newline=False).decode()

    def shown(self, text: str) -> str:
        return steady(text) if " at 0x" in text else text[:LONGEST_TEXT]

    def rows(self) -> Iterable[bytes]:
        for at in range(0, len(self.states), 4096):
            some = slice(at, at + 4096)
            texts = (self.shown(text) for text in self.texts[some])
            rows = list(zip(texts, self.goals[some], self.moves[some]))
            yield json.dumps(rows, separators=(",", ":")).encode()

    def report(self) -> dict[str, object]:
        # This order follows from the states alone, so it tells a student nothing.
        order = sorted(range(len(self.states)), key=self.texts.__getitem__)
        order.sort(key=lambda at: self.moves[at] is None)
        self.keep_alive()
        try:
            pickles = self.zipped(pack([self.states[at] for at in order]))
        except Exception as error:  # noqa: BLE001
            cause = f"gives states that cannot be copied: {steady(str(error))}"
            if not self.is_students:
                raise self.fault(self.initial_state, None, cause, "") from None
            pickles = ""
        return {
            "rows": self.zipped(self.rows()),
            "order": order,
            "pickles": pickles,
            "faults": {"calls": self.faults, "unstorable": self.unstorable},
        }


def equals_only_itself(state: object) -> bool:
    """A search would never know such a state again."""
    is_unique = state is None or isinstance(state, enum.Enum)
    return type(state).__eq__ is object.__eq__ and not is_unique


def run(request: dict[str, Any]) -> None:
    explorer = Explorer(request["names"], is_students=request["seed"] is None)
    gc.disable()
    try:
        explorer.explore(request["most_states"])
        if not explorer.is_students:
            explorer.walk(request["seed"])
        reply({"batch": {"map": explorer.report()}})
    except FaultError as fault:
        reply({"batch": {"fault": fault.args[1]}})
    reply({"other": "done"})
