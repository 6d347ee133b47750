from collections.abc import Callable, Sequence
from os import PathLike
from typing import Any, final

from numpy.typing import ArrayLike

__all__ = [
    "BuiltIn",
    "Grid",
    "LimitError",
    "Route",
    "label",
    "run_command",
    "run_job",
    "run_script",
    "save_page",
]

class LimitError(RuntimeError): ...

@final
class Route:
    @property
    def cells(self) -> list[tuple[int, int]]: ...
    @property
    def cost(self) -> float: ...

@final
class Grid:
    def __new__(cls, costs: ArrayLike, moves: int = 4) -> Grid: ...
    @property
    def shape(self) -> tuple[int, int]: ...
    def prepare(self) -> Grid: ...
    def find(self, start: Sequence[int], goal: Sequence[int]) -> Route | None: ...

@final
class BuiltIn:
    def __new__(cls, words: Sequence[str]) -> BuiltIn: ...
    def look(self, state: str | None) -> dict[str, Any]: ...

def label(object: object) -> str: ...
def run_command(words: Sequence[str]) -> int: ...
def run_job(
    problem: object, words: Sequence[str], order: Sequence[object] | None, is_shown: bool
) -> dict[str, Any]: ...
def run_script(words: Sequence[str], load: Callable[..., object]) -> int: ...
def save_page(path: str | PathLike[str], page: str) -> None: ...
