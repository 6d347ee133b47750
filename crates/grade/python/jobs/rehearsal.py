"""Runs no student's code: only shows that Python, its NumPy and any compilers start."""

from __future__ import annotations

import importlib
import os
import shlex

from harness import reply

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

# What a shell gives for a program that it cannot find, or cannot start.
CANNOT_START = (126 << 8, 127 << 8)


def run(job: dict[str, Any]) -> None:
    if job["has_numpy"]:
        importlib.import_module("numpy")
    for tool in job["tools"]:
        if os.system(f"{shlex.quote(tool)} --version </dev/null") in CANNOT_START:
            raise OSError(f"{tool} is installed, but does not start here")
    reply("loaded")
