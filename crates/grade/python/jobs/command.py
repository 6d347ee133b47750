"""Builds a student's program, in any language, and runs it on each case."""

from __future__ import annotations

import binascii
import contextlib
import os
import pickle
import shlex
import signal
import subprocess
import sys
import tempfile
import time
from typing import IO, Any

from grade_states import unpack
from harness import HOME, reply, steady

BUILD_SECONDS = 60
MOST_BYTES = 4 << 20
# The JVM says this each time that it starts.
GREETING = "Picked up JAVA_TOOL_OPTIONS"


def start(command: str, *arguments: str, **streams: Any) -> subprocess.Popen[bytes]:
    """In a command, `python` and `python3` are the Python that marks."""
    python = f'{shlex.quote(sys.executable)} -B "$@"'
    script = f"python() {{ {python}; }}; python3() {{ {python}; }}; {command}"
    return subprocess.Popen(["sh", "-c", script, "sh", *arguments], **streams)


def said(file: IO[bytes]) -> list[str]:
    file.seek(0)
    text = file.read(MOST_BYTES).decode(errors="replace").replace(HOME, "")
    lines = (line.strip() for line in text.splitlines())
    return [line for line in lines if line and not line.startswith(GREETING)]


def build(command: str) -> list[str] | None:
    """The compiler's words, if it fails."""
    with tempfile.TemporaryFile() as words:
        streams = {"stdin": subprocess.DEVNULL, "stdout": words, "stderr": words}
        compiler, began = start(command, **streams), time.monotonic()
        while compiler.poll() is None:
            # The time limit runs from the last reply, and is meant for a run.
            if time.monotonic() < began + BUILD_SECONDS:
                reply({"batch": None})
            with contextlib.suppress(subprocess.TimeoutExpired):
                compiler.wait(0.05)
        return said(words)[:200] if compiler.returncode else None


def ending(status: int, complaints: list[str]) -> str:
    """Why a run failed, or nothing."""
    if status == 0:
        return ""
    # A shell gives 128 and the signal's number.
    signals = {int(known): known.name for known in signal.Signals}
    killer = signals.get(-status) or signals.get(status - 128)
    how = f"is ended by {killer}" if killer else f"ends with exit code {status}"
    # Python tells the cause last, and the others first.
    is_traceback = any(line.startswith("Traceback") for line in complaints)
    words = " ".join(complaints[-1:] if is_traceback else complaints[:2])
    return steady(f"{how}: {words}" if words else how)


def try_on(case: Any, job: dict[str, Any]) -> tuple[bytes | None, str]:
    """The answer, if there is one, and why the run failed, if it did."""
    text, arguments = (case, []) if isinstance(case, str) else case
    source, target = job["input"], job["output"]
    if target:
        with contextlib.suppress(OSError):
            os.remove(target)
    with tempfile.TemporaryFile() as typed, tempfile.TemporaryFile() as complaints:
        if source:
            with open(source, "wb") as file:
                file.write(text.encode())
        else:
            typed.write(text.encode())
            typed.seek(0)
        printed = subprocess.DEVNULL if target else subprocess.PIPE
        streams = {"stdin": typed, "stdout": printed, "stderr": complaints}
        with start(job["run"] + ' "$@"', *map(str, arguments), **streams) as program:
            answer = program.stdout.read(MOST_BYTES + 1) if program.stdout else None
        failure = ending(program.returncode, said(complaints))
    if target:
        try:
            with open(target, "rb") as written:
                answer = written.read(MOST_BYTES + 1)
        except OSError:
            return None, failure or f"writes no {target}"
    if answer and len(answer) > MOST_BYTES:
        return None, f"gives more than {MOST_BYTES >> 20} MiB"
    return (answer or None, failure) if failure else (answer, "")


def run(job: dict[str, Any]) -> None:
    cases = unpack(job["pickles"], False, lambda: None)
    # A Python program finds what the harness would, NumPy included.
    installed = (path for path in sys.path if path.endswith("-packages"))
    os.environ["PYTHONPATH"] = os.pathsep.join(installed)
    reply("loaded")
    if job["build"] and (words := build(job["build"])) is not None:
        reply({"batch": words})
        return
    for case in cases[job["first"] :]:
        answer, failure = try_on(case, job)
        shown = packed = ""
        if answer is not None:
            text = answer.decode("utf-8-sig", "replace").replace("\r\n", "\n")
            shown = steady(repr(text[:1000]))
            packed = binascii.b2a_base64(pickle.dumps(text, protocol=4)).decode()
        reply({"tuple": [{"other": part} for part in (shown, packed, failure)]})
