"""Rush Hour, in the textbook's style: slide cars a cell at a time, until X is at the right edge."""

from collections.abc import Iterator
from typing import Protocol

SIDE = 6
JAM = "AA..B./C...B./CXX.BD/C.EFFD/..E..G/HH...G"

# A car, and how far it goes along the text.
Move = tuple[str, int]


class Node(Protocol):
    state: str


class RushHour:
    def __init__(self, rows: str = JAM) -> None:
        self.initial = rows

    def actions(self, rows: str) -> Iterator[Move]:
        for car in sorted(set(rows) - set("./")):
            first, last = rows.index(car), rows.rindex(car)
            stride = 1 if rows[first + 1] == car else SIDE + 1
            for ahead, step in (first - stride, -stride), (last + stride, stride):
                if 0 <= ahead < len(rows) and rows[ahead] == ".":
                    yield car, step

    def result(self, rows: str, move: Move) -> str:
        car, step = move
        cells = list(rows.replace(car, "."))
        for place, cell in enumerate(rows):
            if cell == car:
                cells[place + step] = car
        return "".join(cells)

    def goal_test(self, rows: str) -> bool:
        return rows.rindex("X") % (SIDE + 1) == SIDE - 1

    def h(self, node: Node) -> int:
        """X must cross each cell that is ahead of it, and each car there must move first."""
        ahead = node.state.rpartition("X")[2].partition("/")[0]
        return len(ahead) + len(set(ahead) - {"."})
