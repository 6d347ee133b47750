"""Breadth-first search from one person to another, through the films that they share."""

from __future__ import annotations

from collections import deque
from typing import Any

names: dict[str, set[str]] = {}
people: dict[str, dict[str, Any]] = {}
movies: dict[str, dict[str, Any]] = {}


def neighbors_for_person(person: str) -> set[tuple[str, str]]:
    films = people[person]["movies"]
    return {(film, star) for film in films for star in movies[film]["stars"]}


def shortest_path(source: str, target: str) -> list[tuple[str, str]] | None:
    paths: dict[str, list[tuple[str, str]]] = {source: []}
    waiting = deque([source])
    while waiting and target not in paths:
        person = waiting.popleft()
        for film, star in neighbors_for_person(person):
            if star not in paths:
                paths[star] = [*paths[person], (film, star)]
                waiting.append(star)
    return paths.get(target)
