"""Missionaries and cannibals: three of each cross a river, in a boat that holds two.

Cannibals must never outnumber the missionaries on a bank.
"""

from collections.abc import Iterator

import search_core as sc

# The missionaries, the cannibals and the boats on the near bank.
State = tuple[int, int, int]

CREWS = {"M": (1, 0), "MM": (2, 0), "C": (0, 1), "CC": (0, 2), "MC": (1, 1)}


def successors(state: State) -> Iterator[tuple[str, State, int]]:
    missionaries, cannibals, boat = state
    way = -1 if boat else 1
    for crew, (m, c) in CREWS.items():
        m, c = missionaries + way * m, cannibals + way * c
        if 0 <= m <= 3 and 0 <= c <= 3 and (m in (0, 3) or m == c):
            yield crew, (m, c, 1 - boat), 1


def h(state: State) -> int:
    """A crossing takes two people at most."""
    return (state[0] + state[1] + 1) // 2


river = sc.Problem((3, 3, 1), successors, lambda state: state == (0, 0, 0), h=h)
