"""Runs an instructor's `cases` and `check`, where no student's code is."""

from __future__ import annotations

import binascii
import io
import pickle
from typing import Any

import grade_paths
from grade_states import pack, show, unpack
from harness import describe, functions, plain, reply, steady


class PlainData(pickle.Unpickler):
    """Students' code made these pickles. With no class to name, one cannot run anything."""

    def find_class(self, module: str, name: str) -> Any:
        raise pickle.UnpicklingError("the answer is not plain data")


def call(case: Any, function: str | None) -> str:
    """A case, as a finding tells it."""
    if function:
        arguments = case if type(case) is tuple else (case,)
        # A large argument, such as a map, must leave room for the others.
        texts = (steady(show(argument)) for argument in arguments)
        shown = (text if len(text) <= 120 else text[:117] + "..." for text in texts)
        return f"{function}({', '.join(shown)})"
    is_pair = isinstance(case, (tuple, list)) and len(case) == 2
    text, arguments = case if is_pair else (case, ())
    if not isinstance(text, str) or not isinstance(arguments, (tuple, list)):
        shapes = "its input's text, or (text, [argument, ...])"
        raise TypeError(f"a program's case is {shapes}, not {show(case)}")
    parts = [f"the arguments {' '.join(map(str, arguments))}"] if arguments else []
    if text or not arguments:
        parts.append(f"the input {steady(repr(text[:1000]))}")
    return f"on {' and '.join(parts)}, the program"


def run(job: dict[str, Any]) -> None:
    cases, check = functions(["cases", "check"])
    # Even where the cases are known already, since `check` may use what this works out.
    drawn = list(cases(job["seed"]))
    if job["answers"] is None:
        calls = [call(case, job["function"]) for case in drawn]
        pickles = binascii.b2a_base64(b"".join(pack(drawn)), newline=False).decode()
        reply({"batch": [calls, pickles]})
        reply(plain(None))
        return
    drawn = unpack(job["pickles"], False, lambda: None)
    grade_paths.VERDICTS.update(job["verdicts"])
    for number, packed in job["answers"]:
        verdict: object
        try:
            answer = PlainData(io.BytesIO(binascii.a2b_base64(packed))).load()
            verdict = check(drawn[number], answer)
        except Exception as error:  # noqa: BLE001
            verdict = {"raised": describe(error)}
        else:
            if not isinstance(verdict, (str, type(None))):
                raise TypeError(f"check gives {show(verdict)}, not None or a string")
            verdict = None if verdict is None else {"wrong": steady(verdict)}
        reply({"batch": {"verdict": verdict, **grade_paths.take_questions()}})
    reply(plain(None))
