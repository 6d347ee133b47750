"""Calls a student's code and reports what it returned. It knows no right answers.

A request arrives as JSON on standard input. Replies leave on standard error, one JSON
value a line: "ready", "loaded", and then an answer for each call or one failure.
Standard output is the student's.
"""

from __future__ import annotations

import contextlib
import errno
import importlib.util
import itertools
import json
import os
import re
import shutil
import signal
import sys
from collections.abc import Callable, Iterable, Sequence
from importlib.machinery import ModuleSpec, SourceFileLoader
from types import CodeType, ModuleType

# Importing `typing` would slow down each of a class's hundreds of runs.
TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

LONGEST_SEQUENCE = 1000
DEEPEST_SEQUENCE = 3
LARGEST_NUMBER = 10**15
LONGEST_TEXT = 200
# As `notebook.rs` writes it.
NOTEBOOK = b"# The code cells of "

HOME = os.path.realpath(os.environ["HOME"]) + os.sep
REPLIES = os.dup(2)
SNAPSHOT = ""
# The file name and the source of the task's adapter, if it has one.
ADAPTER: list[str] = []
# The student's module, once it is loaded.
LOADED: list[ModuleType] = []


class MissingFunctionError(AttributeError):
    """The student's file lacks a function that the assignment asks for."""


class Mistake(Exception):
    """An adapter raises this to blame the student. Its words follow the call: "gives 3, not..."."""


class AdapterFailed(BaseException):
    """Ends the run, so that no check takes it for a mistake of the student's."""


def reply(value: object) -> None:
    """Replies are never buffered, so the grader knows which call did not come back."""
    line = json.dumps(value).encode() + b"\n"
    while line:
        line = line[os.write(REPLIES, line) :]


def steady(text: str) -> str:
    """Short text, without the folders and addresses that differ from run to run."""
    text = text[: 10 * LONGEST_TEXT].replace(HOME, "")
    text = " ".join(re.sub(r" at 0x[0-9a-fA-F]+", "", text).split())
    return text[:LONGEST_TEXT].encode(errors="replace").decode()


def plain(value: Any, depth: int = 0) -> object:
    """A value as numbers and sequences, whichever types the student built it from."""
    if hasattr(value, "tolist"):
        value = value.tolist()
    if isinstance(value, Iterable) and not isinstance(value, (str, bytes, dict)):
        if depth < DEEPEST_SEQUENCE:
            items = itertools.islice(value, LONGEST_SEQUENCE)
            shape = "tuple" if isinstance(value, tuple) else "list"
            return {shape: [plain(item, depth + 1) for item in items]}
    elif hasattr(value, "__float__") and abs(value) < LARGEST_NUMBER:
        return {"number": float(value)}
    return {"other": steady(repr(value))}


def seed(module: ModuleType) -> None:
    module.seed(0)


def even_out(numpy: ModuleType) -> None:
    import any_numpy

    any_numpy.adjust(numpy)


class AfterImport:
    """Adjusts a module once it is imported. Code that never imports it pays nothing."""

    def __init__(self, name: str, adjust: Callable[[ModuleType], None]) -> None:
        self.name = name
        self.adjust = adjust
        self.searching = False

    def find_spec(self, name: str, *_: object, **__: object) -> ModuleSpec | None:
        if name != self.name or self.searching:
            return None
        self.searching = True
        spec = importlib.util.find_spec(name)
        self.searching = False
        if spec is None or spec.loader is None:
            return None
        loader: Any = spec.loader
        execute = loader.exec_module

        def execute_and_adjust(module: ModuleType) -> None:
            execute(module)
            self.adjust(module)

        loader.exec_module = execute_and_adjust
        return spec


def set_limits(limits: dict[str, int]) -> None:
    """Hard limits, which the student's code cannot raise again."""
    if sys.platform != "win32":
        import resource

        # The grader stops a run long before this, unless it was killed itself.
        signal.alarm(limits.pop("ALARM"))
        for name, limit in limits.items():
            # The system may lack this limit, or have a lower one in force.
            with contextlib.suppress(ValueError, OSError):
                resource.setrlimit(getattr(resource, "RLIMIT_" + name), (limit, limit))
        os.register_at_fork(after_in_child=mute_replies)


def mute_replies() -> None:
    """A forked copy of the harness must not answer too."""
    os.dup2(os.open(os.devnull, os.O_WRONLY), REPLIES)


def copy_submission() -> None:
    """Leaves in `HOME` what was handed in, and nothing that an earlier run wrote."""
    for entry in list(os.scandir(HOME)):
        if entry.is_dir(follow_symlinks=False):
            shutil.rmtree(entry, ignore_errors=True)
        else:
            os.remove(entry)
    shutil.copytree(SNAPSHOT, HOME, dirs_exist_ok=True)


def prepare(request: dict[str, Any]) -> None:
    """Moves into a fresh copy of the submission, as if Python were started there."""
    # First, while no module of the student's can be imported by mistake.
    set_limits(request["limits"])
    global SNAPSHOT
    SNAPSHOT = request["files"]
    copy_submission()
    program = os.path.join(HOME, request["program"])
    os.chdir(os.path.dirname(program))
    sys.argv = [os.path.basename(program)]
    sys.path.insert(0, os.getcwd())
    if request["numpy"] and request["numpy"] not in sys.path:
        # The instructor's own packages come before the system's, as they usually do.
        system = (i for i, path in enumerate(sys.path) if path.endswith("-packages"))
        sys.path.insert(next(system, len(sys.path)), request["numpy"])
    loader: Any = SourceFileLoader
    loader.source_to_code = lambda _, source, path, *__, **___: compiled(source, path)
    sys.meta_path.insert(0, AfterImport("numpy", even_out))
    for name in ("random", "numpy.random"):
        if name in sys.modules:
            seed(sys.modules[name])
        sys.meta_path.insert(0, AfterImport(name, seed))


def compiled(source: bytes, path: str) -> CodeType:
    """A file's code, whether it is run or imported."""
    if source[: len(NOTEBOOK)] == NOTEBOOK:
        source = b"__import__('grade_notebook').run(__file__, globals())"
        path = "notebook"
    return compile(source, path, "exec", dont_inherit=True)


def load(name: str, **given: object) -> ModuleType:
    """Runs the student's file as the module `name`."""
    module = sys.modules[name] = ModuleType(name)
    path = os.path.abspath(sys.argv[0])
    vars(module).update(given, __file__=path)
    with open(path, "rb") as file:
        source = file.read()
    if b"\0" in source:
        raise SyntaxError("it is not plain text; save it as UTF-8")
    exec(compiled(source, path), vars(module))  # noqa: S102
    return module


def lacks(name: str) -> Any:
    raise MissingFunctionError(name)


def student(**given: object) -> Any:
    """The student's module, whatever its file is called."""
    if not LOADED:
        LOADED.append(load(os.path.splitext(sys.argv[0])[0], **given))
        vars(LOADED[0]).setdefault("__getattr__", lacks)
    return LOADED[0]


def load_adapter() -> ModuleType:
    """For a task with no adapter, the module is empty."""
    module = sys.modules["task_adapter"] = ModuleType("task_adapter")
    if ADAPTER:
        name, source = ADAPTER
        exec(compile(source, name, "exec", dont_inherit=True), vars(module))  # noqa: S102
    return module


def defined(name: str) -> Callable[..., Any]:
    if not callable(getattr(student(), name, None)):
        raise MissingFunctionError(name)
    function: Callable[..., Any] = getattr(student(), name)
    return function


def functions(names: Sequence[str], **given: object) -> list[Callable[..., Any]]:
    """The functions that the student's file has to define, or the adapter's in their place."""
    adapted = vars(load_adapter())
    student(**given)
    found = [adapted.get(name) or defined(name) for name in names]
    reply("loaded")
    return found


def define_job(script: str) -> Callable[[Any], None]:
    """The job's `run`. It imports this file as `harness`, a name that is then freed."""
    job = ModuleType("job")
    sys.modules["harness"] = sys.modules[__name__]
    if ADAPTER:
        importlib.import_module("grade_adapter")
    exec(compile(script, "job", "exec", dont_inherit=True), vars(job))  # noqa: S102
    del sys.modules["harness"]
    run: Callable[[Any], None] = job.run
    return run


def passed_through(error: BaseException) -> list[tuple[str, int | None]]:
    """Each file and line, from the innermost."""
    lines: list[tuple[str, int | None]] = []
    trace = error.__traceback__
    while trace is not None:
        lines.append((trace.tb_frame.f_code.co_filename, trace.tb_lineno))
        trace = trace.tb_next
    if isinstance(error, SyntaxError):
        lines.append((error.filename or "", error.lineno))
    return lines[::-1]


def place(error: BaseException) -> str:
    """The innermost line of the student's own code that the error passed through."""
    for path, line in passed_through(error):
        if path.startswith(HOME):
            return f"{steady(os.path.basename(path))}, line {line}"
    return ""


def place_in_adapter(error: BaseException) -> str:
    """The adapter's line, if the error began there, or in a library that it called."""
    if ADAPTER and not isinstance(error, (Mistake, MissingFunctionError, MemoryError)):
        for path, line in passed_through(error):
            if path == ADAPTER[0]:
                return f"{path}, line {line}"
            # A job refuses what the student's code passes to it through the adapter.
            if path.startswith(HOME) or path == "job":
                break
    return ""


def classify(error: BaseException) -> tuple[str, str]:
    """The cause of a failure, and its detail."""
    if isinstance(error, MissingFunctionError):
        return "missing-function", str(error)
    if isinstance(error, Mistake):
        return "mistake", str(error)
    if isinstance(error, ModuleNotFoundError) and error.name:
        return "missing-module", error.name
    if isinstance(error, SyntaxError):
        return "syntax", str(error.msg)
    if isinstance(error, SystemExit):
        return "exit", ""
    if isinstance(error, EOFError):
        return "input", ""
    if isinstance(error, MemoryError):
        return "memory", ""
    if isinstance(error, OSError) and error.errno in (errno.ENOSPC, errno.EFBIG):
        return "disk", ""
    return "exception", f"{type(error).__name__}: {error}".rstrip(": ")


def describe(error: BaseException) -> dict[str, str]:
    if isinstance(error, AdapterFailed):
        raise error
    if where := place_in_adapter(error):
        raise AdapterFailed(f"{type(error).__name__}: {error}", where)
    cause, detail = classify(error)
    return {"cause": cause, "detail": steady(detail), "place": place(error)}


def answer(function: Callable[..., Any], *arguments: object) -> None:
    """Replies with what one call gives or raises, so that the other calls still count."""
    try:
        value = plain(function(*arguments))
    except (MemoryError, ModuleNotFoundError):
        raise
    except Exception as error:  # noqa: BLE001
        value = {"raised": describe(error)}
    reply(value)


def last_words(error: BaseException) -> dict[str, str]:
    try:
        return describe(error)
    except AdapterFailed as failed:
        detail, where = failed.args
        return {"cause": "adapter", "detail": steady(detail), "place": where}


def main() -> None:
    request = json.load(sys.stdin)
    ADAPTER.extend(request["adapter"] or ())
    run = define_job(request["script"])
    prepare(request)
    reply("ready")
    prints_its_answer = request["prints_its_answer"]
    # Warnings are kept out of an answer.
    os.dup2(os.open(os.devnull, os.O_WRONLY) if prints_its_answer else 1, 2)

    room_to_report = bytearray(4 << 20)
    try:
        run(request["cases"])
    except BaseException as error:  # noqa: BLE001
        del room_to_report
        reply({"failure": last_words(error)})
    if not prints_its_answer:
        # Every answer is in, so threads that the student left running don't matter.
        os._exit(0)


if __name__ == "__main__":
    main()
