"""The eight commands, which pip installs as scripts."""

import signal
import sys
from functools import partial

from ._native import run_command


def restore_signals() -> None:
    """Undoes Python's own handling, so that the process acts as the native command does."""
    if signal.getsignal(signal.SIGINT) is signal.default_int_handler:
        signal.signal(signal.SIGINT, signal.SIG_DFL)
    if hasattr(signal, "SIGXFSZ"):
        signal.signal(signal.SIGXFSZ, signal.SIG_DFL)


def _run(name: str) -> int:
    restore_signals()
    return run_command([name, *sys.argv[1:]])


grade = partial(_run, "grade")
mp1 = partial(_run, "mp1")
numismatics = partial(_run, "numismatics")
pathfind = partial(_run, "pathfind")
slide = partial(_run, "slide")
task_0 = partial(_run, "task-0")
task_1 = partial(_run, "task-1")
task_2 = partial(_run, "task-2")
