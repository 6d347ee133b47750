"""`python -m search_core FILE.py`: runs a file, and does a job on the problem that it defines."""

from __future__ import annotations

import os
import sys
import traceback
from contextlib import redirect_stdout
from pathlib import Path
from types import ModuleType
from typing import Any

from ._built_in import Given
from ._commands import restore_signals
from ._native import LimitError, run_script
from ._problem import Problem
from ._styles import as_problem, is_graph, style_of, takes


class _Refusal(Exception):
    """A fault in the command line, which needs no traceback."""


def _import(path: Path) -> ModuleType:
    try:
        source = path.read_bytes()
    except OSError as error:
        raise _Refusal(f"cannot read {path}: {error.strerror}") from None
    module = sys.modules["__problem__"] = ModuleType("__problem__")
    module.__file__, sys.argv = str(path), [str(path)]
    sys.path.insert(0, str(path.resolve().parent))
    exec(compile(source, path, "exec", dont_inherit=True), vars(module))  # noqa: S102
    return module


def _find(module: ModuleType, name: str | None) -> Any:
    """The one problem: a variable, or else the module's own functions, or else a class."""
    names = vars(module)
    if name is not None:
        thing = _named(module, name)
        return thing() if callable(thing) and takes(thing, 0) else thing
    things = {name: thing for name, thing in names.items() if not isinstance(thing, (type, ModuleType))}
    found = {name: thing for name, thing in things.items() if style_of(thing)}
    if not found and style_of(module):
        return module
    if not found:
        own = {
            name: it
            for name, it in names.items()
            if isinstance(it, type) and it.__module__ == module.__name__
        }
        leaves = {name: it for name, it in own.items() if not it.__subclasses__() and takes(it, 0)}
        made = {
            name: it()
            for name, it in leaves.items()
            if any(hasattr(it, method) for method in ("actions", "successors", "getSuccessors"))
        }
        found = {name: it for name, it in made.items() if style_of(it)}
    found = found or {name: thing for name, thing in things.items() if is_graph(thing)}
    if len({id(thing) for thing in found.values()}) == 1:
        return next(iter(found.values()))
    if found:
        raise _Refusal(
            f"{module.__file__} has several problems, {', '.join(found)}; choose with --problem NAME"
        )
    raise _Refusal(
        f"{module.__file__} defines no problem; add a line such as `problem = search_core.Problem(start, successors, is_goal)` "
        "or `problem = MyProblem(...)`, outside any `if __name__`"
    )


def _named(module: ModuleType, name: str) -> Any:
    if name not in vars(module):
        raise _Refusal(f"{module.__file__} defines no {name!r}")
    return vars(module)[name]


def _load(file: Path, name: str | None, heuristic: str | None, start: str | None, goals: list[str]) -> object:
    module = _import(Path(file))
    thing = _find(module, name)
    keywords: dict[str, Any] = {}
    if isinstance(thing, Given) and heuristic is not None and heuristic not in vars(module):
        keywords["heuristic"] = heuristic
    elif heuristic is not None:
        keywords["h"] = (lambda *_: 0) if heuristic == "zero" else _named(module, heuristic)

    def state(text: str) -> Any:
        if isinstance(thing, Given):
            return text
        like = next(iter(thing), None) if is_graph(thing) else as_problem(thing, {}).start
        return Problem(like, list, bool)._typed(text)

    if start is not None:
        keywords["start"] = state(start)
    if goals:
        keywords["goal"] = [state(goal) for goal in goals] if len(goals) > 1 else state(goals[0])
    problem = as_problem(thing, keywords)
    if keywords:
        raise _Refusal("a board takes no --from")
    return problem._native if isinstance(problem, Given) else problem


def _report(error: BaseException) -> None:
    """Prints the error, with as much of its traceback as is in the user's code."""
    frames, ours = error.__traceback__, os.path.dirname(__file__)
    while frames and os.path.dirname(frames.tb_frame.f_code.co_filename) == ours:
        frames = frames.tb_next
    if frames or isinstance(error, SyntaxError):
        traceback.print_exception(type(error), error, frames)
    else:
        print(f"error: {error}", file=sys.stderr)


def main() -> int:
    restore_signals()
    try:
        # What the file prints is no part of the result.
        with redirect_stdout(sys.stderr):
            return run_script(["python -m search_core", *sys.argv[1:]], _load)
    except (Exception, SystemExit) as error:  # noqa: BLE001
        _report(error)
        return 3 if isinstance(error, LimitError) else 2


if __name__ == "__main__":
    sys.exit(main())
