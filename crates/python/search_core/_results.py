"""What the jobs give back. Each prints as the commands' text, and as a table in a notebook."""

from __future__ import annotations

import json
import os
from collections.abc import Iterable, Iterator, Mapping, Sequence
from html import escape
from typing import Any

from ._native import label, save_page

_MOST_ROWS = 50


class _Result:
    notes: list[str]
    """What a command would say on standard error."""

    def _text(self) -> str:
        raise NotImplementedError

    def __repr__(self) -> str:
        return "\n".join([self._text().rstrip("\n"), *(f"note: {note}" for note in self.notes)])

    def _page(self, *parts: str) -> str:
        return "".join([*parts, *(f"<p>note: {escape(note)}</p>" for note in self.notes)])


def _pre(text: str) -> str:
    return f"<pre>{escape(text.strip())}</pre>"


def _table(rows: Sequence[Mapping[str, Any]], columns: Iterable[str]) -> str:
    def cell(value: Any) -> str:
        # A dollar sign would start a formula in a notebook.
        return "-" if value is None else escape(label(value)).replace("$", "<span>$</span>")

    columns = list(columns)
    head = "".join(f"<th>{name.replace('_', ' ')}</th>" for name in columns)
    body = "".join(
        "<tr>" + "".join(f"<td>{cell(row[name])}</td>" for name in columns) + "</tr>"
        for row in rows[:_MOST_ROWS]
    )
    rest = f"<p>and {len(rows) - _MOST_ROWS} more</p>" if len(rows) > _MOST_ROWS else ""
    return f"<table><thead><tr>{head}</tr></thead><tbody>{body}</tbody></table>{rest}"


_COUNTS = ("cost", "expanded", "generated", "largest_frontier")


class Answer(_Result):
    """One search. It is true if it found a path."""

    status: str
    """`solved`, `unsolvable`, `not-found` or `limit`."""
    path: list[Any] | None
    """The states, from the start to a goal."""
    actions: list[Any] | None
    """One for each step. A problem with none has the state that the step leads to."""
    cost: float | None
    expanded: int
    order: list[Any] | None
    """The states that were expanded. The fastest way has none."""
    generated: int
    largest_frontier: int | None
    algorithm: str | None
    convention: str | None
    reason: str | None
    """Why there is no path."""

    def __init__(self, parts: dict[str, Any], notes: Sequence[str] = (), trace: str | None = None) -> None:
        self._template, self._trace = parts.pop("template"), trace
        vars(self).update(parts, notes=list(notes))

    def __bool__(self) -> bool:
        return self.status == "solved"

    def _text(self) -> str:
        text, states = self._template
        text = text if states is None else text.format(*map(label, states))
        return f"{self._trace}\n{text}" if self._trace else str(text)

    def _repr_html_(self) -> str:
        if self._trace or self.path is None or self.actions is None:
            return _pre(repr(self))
        rows = [
            {"step": step, "action": action, "state": state}
            for step, (action, state) in enumerate(zip(["", *self.actions], self.path))
        ]
        columns = ("step", "state") if self.actions == self.path[1:] else ("step", "action", "state")
        heading = self._text().partition("\n\n" if self.algorithm else "\n")[0]
        return self._page(_pre(heading), _table([vars(self)], _COUNTS), _table(rows, columns))


class Comparison(_Result, Mapping[str, Answer]):
    """Each algorithm's `Answer`, by its name."""

    def __init__(self, product: dict[str, Any]) -> None:
        self._answers = {parts["algorithm"]: Answer(parts) for parts in product["answers"]}
        self._report, self.notes = str(product["text"]), product["notes"]

    def __getitem__(self, algorithm: str) -> Answer:
        return self._answers[algorithm]

    def __iter__(self) -> Iterator[str]:
        return iter(self._answers)

    def __len__(self) -> int:
        return len(self._answers)

    def _text(self) -> str:
        return self._report

    def _repr_html_(self) -> str:
        heading, _, *reasons = self._report.split("\n\n")
        table = _table([vars(answer) for answer in self.values()], ("algorithm", *_COUNTS))
        return self._page(_pre(heading), table, *map(_pre, reasons))


class Report(_Result):
    """Counts, an audit or a check. It is true if the command would exit with 0.

    `data` is the command's JSON, and each of its keys is an attribute too.
    """

    def __init__(self, product: dict[str, Any]) -> None:
        states = product["states"]
        self.data: dict[str, Any] = json.loads(
            product["json"], object_hook=lambda part: states[part["$state"]] if "$state" in part else part
        )
        self._report, self._passed = str(product["text"]), bool(product["passed"])
        self.notes = product["notes"]

    def __getattr__(self, name: str) -> Any:
        data = vars(self).get("data", {})
        if name not in data:
            raise AttributeError(f"this report has no {name!r}; it has {', '.join(data)}")
        return data[name]

    def __bool__(self) -> bool:
        return self._passed

    def _text(self) -> str:
        return self._report

    def _repr_html_(self) -> str:
        parts = [_pre(part) for part in self._report.split("\n\n")]
        if "counts" in self.data:
            columns = (
                "algorithm",
                "convention",
                "cost",
                "expanded",
                "expanded_with_goal",
                "reached",
                *_COUNTS[2:],
            )
            parts[1] = _table(self.counts, columns)
        elif 0 < len(self.data.get("nodes", ())) <= _MOST_ROWS:
            parts[1] = _table(self.nodes, ("node", "h", "true_cost", "range"))
        return self._page(*parts)


class Replay:
    """A recorded search. It prints as a table of steps, and plays in a notebook."""

    def __init__(self, product: dict[str, Any]) -> None:
        self.html: str = product["page"]
        self.answer = Answer(product["answers"][0], product["notes"], product["table"])

    def save(self, path: str | os.PathLike[str]) -> None:
        """Writes the page, which needs no other file."""
        save_page(path, self.html)

    def __repr__(self) -> str:
        return repr(self.answer)

    def _repr_html_(self) -> str:
        style = "width: 100%; height: 720px; border: 0"
        return f'<iframe title="The search" sandbox="allow-scripts" style="{style}" srcdoc="{escape(self.html)}"></iframe>'
