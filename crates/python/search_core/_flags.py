"""From keywords to the commands' flags."""

import os
from collections.abc import Mapping
from typing import Any

# These take yes or no, where any other is left out to say no.
_SWITCHES = ("count_goal", "backtrack", "sideways")


def as_words(keywords: Mapping[str, Any]) -> list[str]:
    words = []
    for name, value in keywords.items():
        flag = "--" + name.rstrip("_").replace("_", "-")
        if value is False and name in _SWITCHES:
            words.append(f"{flag}=no")
        elif value is True:
            words.append(flag)
        elif name in ("order", "columns") and isinstance(value, (list, tuple)):
            words.append(f"{flag}={','.join(map(str, value))}")
        elif value is not None and value is not False:
            values = value if isinstance(value, (list, set)) else [value]
            words += [f"{flag}={_as_text(each)}" for each in values]
    return words


def _as_text(value: Any) -> str:
    if isinstance(value, os.PathLike):
        return os.fsdecode(value)
    if isinstance(value, float) and value.is_integer():
        return str(int(value))
    return as_written(value)


def as_written(value: Any) -> str:
    """A state as a person would type it, whatever NumPy calls its numbers."""
    if hasattr(value, "tolist"):
        value = value.tolist()
    if isinstance(value, (list, tuple)):
        return (
            f"[{', '.join(map(as_written, value))}]"
            if isinstance(value, list)
            else f"({', '.join(map(as_written, value))})"
        )
    return str(value)
