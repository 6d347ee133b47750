"""Makes people of a graph's states, and a film of each edge."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

from grade_adapter import Graph, student

MODULE = student()
NEIGHBOURS = getattr(MODULE, "neighbors_for_person", None)


def state(number: int) -> str:
    return str(number)


def step(source: str, target: str) -> tuple[str, str]:
    """The film '2+5' stars the people '2' and '5'."""
    return "+".join(sorted([source, target], key=int)), target


def search(function: Callable[..., Any], graph: Graph) -> Any:
    casts = {move.step[0]: {move.source, move.target} for move in graph.moves}
    # Everyone has a film, and so is their own neighbour.
    for person in set(graph.states).difference(*casts.values()):
        casts[f"{person} alone"] = {person}
    for table in (MODULE.names, MODULE.people, MODULE.movies):
        table.clear()
    for person in graph.states:
        films = {film for film, cast in casts.items() if person in cast}
        name = f"Person {person}"
        MODULE.names[name.lower()] = {person}
        MODULE.people[person] = {"name": name, "birth": "2000", "movies": films}
    for film, cast in casts.items():
        MODULE.movies[film] = {"title": f"Film {film}", "year": "2020", "stars": cast}

    def neighbors_for_person(person_id: str) -> Any:
        """The student's own, but grade sees whom it is asked about."""
        graph.successors(person_id)
        return NEIGHBOURS and NEIGHBOURS(person_id)

    MODULE.neighbors_for_person = neighbors_for_person
    return function(graph.start, graph.goals[0])
