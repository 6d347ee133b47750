"""Runs the program that was made from a notebook as Jupyter would: cell by cell.

A statement that fails is passed over. If the solution needs what it should have defined,
the error is raised then.
"""

from __future__ import annotations
import __future__

import ast
import builtins
import importlib
import keyword
import re
from collections.abc import Iterator

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, NoReturn

# As `notebook.rs` writes it.
CELL = re.compile(r"# %% cell( interrupted)?")
PROMPT = re.compile(r"^(>>>|\.\.\.:?|In \[\d*\]:)( |$)")
# The indent, what is assigned to, and then `%magic`, `!command`, `?help` or `help?`.
FOR_IPYTHON = re.compile(r"(\s*)([\w.,\[\]() ]+=\s*)?(%time\s+|[%!?]|[\w.*]+\?+\s*$)")
DEFINED = re.compile(r"(?m)^(?:def +|class +|(?=\w+ *=))(\w+)")
# The sandbox causes these. In Jupyter the cell went on.
LACKS = (ImportError, OSError, EOFError)
# For each cell that failed, the error at which Jupyter would have stopped it.
STOPS: dict[int, BaseException] = {}


class Lost:
    """Stands in for what a failed statement should have defined."""

    def __init__(self, error: BaseException) -> None:
        self.__error = error

    def __call__(self, *_: object, **__: object) -> NoReturn:
        raise self.__error

    def __getattr__(self, name: str) -> NoReturn:
        raise AttributeError(name) if name.startswith("__") else self.__error


def run(path: str, names: dict[str, Any]) -> None:
    with open(path, encoding="utf-8", errors="replace") as file:
        lines = file.read().split("\n")
    names.setdefault("display", print)
    starts = [0, *(at for at, line in enumerate(lines) if CELL.fullmatch(line))]
    for start, end in zip(starts, [*starts[1:], len(lines)]):
        cell = unindent(lines[start + 1 : end])
        # The empty lines give each error its number in the whole file.
        statements, error = parse([""] * (start + 1) + cell, path)
        if lines[start].endswith("interrupted") and names["__name__"] != "__main__":
            statements = [each for each in statements if not makes_calls(each)]
        before = dict(names) if error else {}
        for statement in one_import_each(statements):
            try:
                execute(statement, path, names)
            except SystemExit:
                break
            except MemoryError:
                raise
            except Exception as raised:
                # A Python without NumPy is the instructor's to mend.
                if isinstance(raised, ModuleNotFoundError) and raised.name == "numpy":
                    raise
                STOPS.setdefault(start, raised)
                lose(defined_by(statement), raised, names)
                if not before and not isinstance(raised, LACKS):
                    before = dict(names)
        # Jupyter stops a cell at its error, so the rest may add names but changes none.
        names.update(before)
        if error:
            STOPS[start] = error
            lose(DEFINED.findall("\n".join(cell)), error, names)


def lose(lost: list[str], error: BaseException, names: dict[str, Any]) -> None:
    for name in lost:
        if not hasattr(builtins, name):
            names.setdefault(name, Lost(error))


def unindent(lines: list[str]) -> list[str]:
    """Without the indent or the prompts that came with pasted code."""
    first = next((line for line in lines if line.strip()[:1] not in ("", "#")), "")
    indent = first[: len(first) - len(first.lstrip())]
    lines = [re.sub("^" + indent, "", line) for line in lines]
    if PROMPT.match(first.lstrip()):
        return [PROMPT.sub("", line) for line in lines]
    return lines


def parse(lines: list[str], path: str) -> tuple[list[ast.stmt], SyntaxError | None]:
    """A cell's statements and its first syntax error. IPython's own syntax is left out."""
    first_error = None
    while True:
        try:
            return ast.parse("\n".join(lines).replace("\0", ""), path).body, first_error
        except SyntaxError as error:
            at = min(error.lineno or 1, len(lines)) - 1
            line = lines[at]
            special = FOR_IPYTHON.match(line)
            if special and special[3].startswith("%time"):
                lines[at] = line[: special.start(3)] + line[special.end() :]
                continue
            first_error = first_error or (None if special else error)
            word = re.match(r"\w+", line)
            # A line such as `ls -l data` stands by itself. Any other error spoils the cell.
            if not special and (not word or keyword.iskeyword(word[0])):
                return [], first_error
            end = at + 1
            while end < len(lines) and lines[end - 1].endswith("\\"):
                end += 1
            indent = special[1] if special else ""
            lines[at:end] = [indent + "pass"] + [""] * (end - at - 1)


def makes_calls(statement: ast.stmt) -> bool:
    is_definition = isinstance(statement, (ast.FunctionDef, ast.ClassDef))
    return not is_definition and any(
        isinstance(node, (ast.Call, ast.While)) for node in ast.walk(statement)
    )


def one_import_each(statements: list[ast.stmt]) -> Iterator[ast.stmt]:
    for statement in statements:
        if isinstance(statement, ast.Import):
            for module in statement.names:
                yield ast.copy_location(ast.Import([module]), statement)
        else:
            yield statement


def defined_by(statement: ast.stmt) -> list[str]:
    if isinstance(statement, (ast.Import, ast.ImportFrom)):
        return [each.asname or each.name.partition(".")[0] for each in statement.names]
    return (
        [statement.name]
        if isinstance(statement, (ast.FunctionDef, ast.ClassDef))
        else []
    )


def execute(statement: ast.stmt, path: str, names: dict[str, Any]) -> None:
    flags = ast.PyCF_ALLOW_TOP_LEVEL_AWAIT
    if names.get("annotations") is __future__.annotations:
        flags |= __future__.annotations.compiler_flag
    code = compile(ast.Module([statement], []), path, "exec", flags, dont_inherit=True)
    waiting = eval(code, names)
    if waiting is not None:
        importlib.import_module("asyncio").run(waiting)
