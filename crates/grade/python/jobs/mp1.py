"""The whole program, once for each board.

Starting Python and importing NumPy take far longer than most searches, so they happen
once, and each board gets a forked copy of this process and a fresh copy of the folder.
An answer holds the name of the file that the board was read from, the boards that a watched
run was seen to hold, and how the run ended: with an exception, "done", or "slow" if it used
up its seconds of patience (0 for no end). A notebook that ran to its end gives a list of the
exception in its last cell that failed.
"""

from __future__ import annotations

import atexit
import builtins
import contextlib
import importlib
import io
import json
import mmap
import os
import re
import signal
import sys
from collections.abc import Callable, Iterator

from grade_boards import boards_held, keep_frames
from harness import HOME, copy_submission, describe, load, plain, reply, seed, steady

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    Ending = tuple[str, str, dict[str, Any]]

INPUT = "mp1input.txt"
END_OF_BOARD = b"\0end of board\0"
SLOW_IMPORTS = rb"(?m)^(?:import|from) +((?:numpy|scipy|pandas|matplotlib)\b[\w.]*)"
DATA_FILES = (".txt", ".csv", ".dat", ".in", "input")
# After a board that takes this many seconds, the grader decides what else to try.
SLOW_BOARD = 0.4


def run(trials: list[dict[str, Any]]) -> None:
    folder = os.getcwd()
    reply("loaded")
    import_libraries()
    goes_on = True
    for trial in trials:
        if not goes_on:
            reply(plain(None))
            continue
        if sys.platform == "win32":
            (source, held, ending), goes_on = solve(trial), False
        else:
            (source, held, ending), seconds = solve_in_a_fork(trial)
            goes_on = seconds < SLOW_BOARD
            os.chdir(HOME)
            copy_submission()
            os.chdir(folder)
        if (error := ending.get("raised")) and error["cause"] == "missing-module":
            # It may be the instructor's to mend, which only a failed job tells the grader.
            reply({"failure": error})
            return
        os.write(1, END_OF_BOARD)
        reply({"list": [{"other": source}, {"other": held}, ending]})


def files() -> Iterator[str]:
    for folder, _, names in os.walk(HOME):
        yield from (os.path.join(folder, name) for name in names)


def import_libraries() -> None:
    """Those that the program's own file imports, unless it has its own of that name."""
    with open(sys.argv[0], "rb") as file:
        names = [name.decode() for name in re.findall(SLOW_IMPORTS, file.read())]
    for name in names:
        # The program meets the same error again, in its own line.
        with contextlib.suppress(Exception):
            if not os.path.exists(name.partition(".")[0] + ".py"):
                importlib.import_module(name)


def solve_in_a_fork(trial: dict[str, Any]) -> tuple[Ending, float]:
    """Also gives the seconds of computing that it took."""
    if sys.platform == "win32":
        raise NotImplementedError
    shared = mmap.mmap(-1, 1 << 17)
    child = os.fork()
    if child == 0:
        try:
            signal.setitimer(signal.ITIMER_PROF, trial["patience"])
            shared.write(json.dumps(solve(trial)).encode())
        finally:
            os._exit(0)
    _, status, usage = os.wait4(child, 0)
    written = shared[:].rstrip(b"\0")
    vanished = "", "", {"raised": describe(SystemExit())}
    source, held, ending = json.loads(written) if written else vanished
    if os.WIFSIGNALED(status):
        if os.WTERMSIG(status) != signal.SIGPROF:
            os.kill(os.getpid(), signal.SIGKILL)
        ending = {"other": "slow"}
    return (source, held, ending), usage.ru_utime + usage.ru_stime


def solve(trial: dict[str, Any]) -> Ending:
    os.dup2(os.open(os.devnull, os.O_WRONLY), 2)
    # A fork draws a new seed.
    for name in sys.modules.keys() & {"random", "numpy.random"}:
        seed(sys.modules[name])
    sources = hand_over(trial["board"], trial["way"])
    ending: dict[str, Any] = {"other": "done"}
    room_to_report = bytearray(1 << 20)
    frames = keep_frames(HOME) if trial["most_held"] else []
    try:
        load("__main__")
        if stops := getattr(sys.modules.get("grade_notebook"), "STOPS", None):
            ending = {"list": [{"raised": describe(stops[max(stops)])}]}
    except BaseException as raised:  # noqa: BLE001
        del room_to_report
        ending = {"raised": describe(raised)}
    end_as_python_would()
    held = ""
    with contextlib.suppress(MemoryError):
        start = "".join(trial["board"].split())
        held = " ".join(boards_held(frames, start, trial["most_held"]))
    is_usual = any(name.lower() == INPUT for name in sources[:1]) or INPUT in sources
    return INPUT if is_usual else steady("".join(sources[:1])), held, ending


def end_as_python_would() -> None:
    sys.modules["threading"]._shutdown()
    atexit._run_exitfuncs()
    for stream in (sys.stdout, sys.__stdout__):
        with contextlib.suppress(Exception):
            if stream:
                stream.flush()


def hand_over(board: str, way: str) -> list[str]:
    """Offers the board. The list fills with the names that the program reads it under."""
    usual = os.path.abspath(INPUT)
    holders = {usual, *(path for path in files() if replace_board(path, board))}
    with open(usual, "w") as file:
        file.write(board)
    folder = os.getcwd()
    sources: list[str] = []

    def note(event: str, arguments: tuple[Any, ...]) -> None:
        if event == "open" and isinstance(arguments[0], (str, os.PathLike)):
            path = os.path.abspath(arguments[0])
            if path in holders and "w" not in (arguments[1] or ""):
                sources.append(strays[0] if strays else os.path.relpath(path, folder))

    strays: list[str] = []
    sys.addaudithook(note)
    if way != "file":
        redirect_stray_paths(usual, strays)
    if way == "argument":
        sys.argv.append(INPUT)
    typed = {
        "name": INPUT + "\n",
        "rows": board,
        "line": " ".join(board.split()) + "\n",
    }
    if way in typed:
        reading, writing = os.pipe()
        os.write(writing, typed[way].encode())
        os.close(writing)
        os.dup2(reading, 0)
        sys.stdin = os.fdopen(0, closefd=False)
        # With no echo of the Enter key, a prompt would run into the next line.
        ask = input
        vars(builtins)["input"] = lambda prompt="": ask(f"{prompt}\n")
    return sources


def replace_board(path: str, board: str) -> bool:
    """Puts the board into an input file that was handed in, in that file's own layout."""
    if path.endswith(".py") or os.path.getsize(path) > 1000:
        return False
    with open(path, "rb") as file:
        text = file.read()
    digits = b"".join(re.findall(rb"\d", text))
    is_named_so = re.search(r"(?i)input.*\.txt$", os.path.basename(path))
    # A file that holds the goal may be just that.
    if sorted(digits) == list(b"012345678") and (is_named_so or digits != b"012345678"):
        tiles = iter(board.encode().split())
        text = re.sub(rb"\d", lambda _: next(tiles), text)
    elif is_named_so:
        text = board.encode()
    else:
        return False
    with open(path, "wb") as file:
        file.write(text)
    return True


def redirect_stray_paths(usual: str, strays: list[str]) -> None:
    """Makes each data file that wasn't handed in, such as `C:\\work\\in.txt`, the usual one."""

    def is_stray(path: object) -> bool:
        if not isinstance(path, (str, os.PathLike)):
            return False
        name = os.path.abspath(path)
        is_data = name.lower().endswith(DATA_FILES)
        is_ours = name.startswith((HOME, *filter(None, sys.path)))
        return is_data and not (is_ours and os.access(name, os.F_OK))

    def redirect(owner: Any, name: str) -> None:
        function: Callable[..., Any] = getattr(owner, name)

        def redirected(*given: Any, **named: Any) -> Any:
            mode = named.get("mode", given[1] if name == "open" and given[1:] else "r")
            if given and "r" in mode and is_stray(given[0]):
                strays.append(os.fspath(given[0]))
                return function(usual, *given[1:], **named)
            return function(*given, **named)

        setattr(owner, name, redirected)

    for owner, name in [(builtins, "open"), (io, "open"), (os, "stat")]:
        redirect(owner, name)
    for reader in ("loadtxt", "genfromtxt"):
        with contextlib.suppress(ImportError):
            redirect(importlib.import_module("numpy"), reader)

    def change_folder(path: Any) -> None:
        is_ours = os.path.isdir(path) and os.path.join(
            os.path.abspath(path), ""
        ).startswith(HOME)
        (go_to if is_ours else strays.append)(os.fspath(path))

    go_to, os.chdir = os.chdir, change_folder
