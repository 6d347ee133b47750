"""A student's function on each case. Answers go back as plain data, which is safe to read."""

from __future__ import annotations

import binascii
import itertools
import numbers
import pickle
from collections.abc import Iterable, Mapping
from collections.abc import Set as AbstractSet

from grade_states import show, unpack
from harness import describe, functions, reply, steady

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

LONGEST_ANSWER = 1_000_000


def data(value: Any) -> object:
    """The value in built-in types. An object of any other becomes its text."""
    value = value.tolist() if hasattr(value, "tolist") else value
    if value is None or type(value) in (bool, int, float, str, bytes):
        return value
    if isinstance(value, str):
        return str.__str__(value)[:]
    if isinstance(value, numbers.Real):
        return int(value) if isinstance(value, int) else float(value)
    if isinstance(value, Mapping):
        return {data(key): data(item) for key, item in value.items()}
    if not isinstance(value, Iterable):
        return show(value)
    items = map(data, itertools.islice(value, LONGEST_ANSWER))
    if isinstance(value, AbstractSet):
        return frozenset(items)
    return tuple(items) if isinstance(value, tuple) else list(items)


def run(job: dict[str, Any]) -> None:
    (function,) = functions([job["function"]])
    cases = unpack(job["pickles"], False, lambda: None)
    for case in cases[job["first"] :]:
        try:
            answer = data(function(*case) if type(case) is tuple else function(case))
            packed = binascii.b2a_base64(pickle.dumps(answer, protocol=4)).decode()
            reply({"tuple": [{"other": steady(repr(answer))}, {"other": packed}]})
        except (MemoryError, ModuleNotFoundError):
            raise
        except (Exception, SystemExit) as error:  # noqa: BLE001
            reply({"raised": describe(error)})
