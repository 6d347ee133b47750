"""The jobs. Each takes a problem in any style, and the commands' flags as keywords."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from numbers import Integral
from typing import Any

from ._built_in import Given, with_usual_names
from ._flags import as_words, as_written
from ._native import run_job, save_page
from ._results import Answer, Comparison, Replay, Report
from ._styles import as_problem
from ._watch import watch


def _run(
    thing: Any, keywords: dict[str, Any], order: list[Any] | None = None, is_shown: bool = False
) -> dict[str, Any]:
    keywords = with_usual_names(keywords)
    is_quick = keywords.get("quick") or keywords.get("effort") is not None
    if is_quick and (is_shown or keywords.get("algorithm")):
        raise ValueError("quick is a search of its own, with no steps to show; leave out the algorithm")
    problem = as_problem(thing, keywords)
    if order is not None:
        keywords["expect"] = ", ".join(map(as_written, order)) if isinstance(problem, Given) else ""
    native = problem._native if isinstance(problem, Given) else problem
    return run_job(native, ["search_core", *as_words(keywords)], order, is_shown)


def solve(
    problem: Any, algorithm: str | None = None, *, trace: bool = False, html: Any = None, **keywords: Any
) -> Answer:
    """Searches by an algorithm, such as "astar". With none, it finds a cheapest path the fastest way."""
    for job in keywords.keys() & {"compare", "counts", "audit", "expect", "expect_count"}:
        raise TypeError(f"{job} is a job of its own; call {job.removesuffix('_count')}()")
    product = _run(problem, {**keywords, "algorithm": algorithm}, is_shown=trace or html is not None)
    if html is not None:
        save_page(html, product["page"])
    return Answer(product["answers"][0], product["notes"], product["table"] if trace else None)


def compare(problem: Any, **keywords: Any) -> Comparison:
    """Every algorithm, in one table."""
    return Comparison(_run(problem, {**keywords, "compare": True}))


def counts(problem: Any, algorithm: str | None = None, **keywords: Any) -> Report:
    """An algorithm's counts under every convention."""
    return Report(_run(problem, {**keywords, "algorithm": algorithm, "counts": True}))


def audit(problem: Any, **keywords: Any) -> Report:
    """Whether h is admissible and consistent at every state, and what would mend it."""
    return Report(_run(problem, {**keywords, "audit": True}))


def expect(
    problem: Any, order_or_count: Iterable[Any] | int | str, algorithm: str | None = None, **keywords: Any
) -> Report:
    """The rules that give an order of expansion or a count, or else how it differs."""
    keywords["algorithm"] = algorithm
    if isinstance(order_or_count, (int, Integral)):
        return Report(_run(problem, {**keywords, "expect_count": int(order_or_count)}))
    if isinstance(order_or_count, str):
        return Report(_run(problem, {**keywords, "expect": order_or_count}))
    return Report(_run(problem, keywords, list(order_or_count)))


def explain(
    problem: Any, search: Callable[..., object], algorithm: str | None = None, **keywords: Any
) -> Report:
    """Runs your own search, and names the convention that it follows, or its first wrong step.

    `search` takes `(problem)`, `(problem, h)`, `(start, successors, is_goal)`, those and `h`, or
    nothing. Its order is that of the states whose successors it asks for.
    """
    keywords = with_usual_names(keywords)
    order, is_cut = watch(problem, search, dict(keywords))
    report = expect(problem, order, algorithm, **keywords)
    # A search may ask twice for one state's successors.
    once = [state for place, state in enumerate(order) if place == 0 or state != order[place - 1]]
    if not report and once != order:
        report = expect(problem, once, algorithm, **keywords) or report
    if is_cut:
        report.notes.append(
            f"your search was stopped after {len(order):,} expansions; state_limit allows more"
        )
    return report


def replay(problem: Any, algorithm: str | None = None, **keywords: Any) -> Replay:
    """Records a search, to be played in a notebook or saved as a page."""
    return Replay(_run(problem, {**keywords, "algorithm": algorithm}, is_shown=True))
