"""Times every job on a usual input, and on one ten times as large.

    cargo build --release --workspace && python crates/python/benches/growth.py [SEED [PATTERN]]

It needs the package installed, and `/usr/bin/time`. A job whose time or memory grows more than 25
times is marked, and makes the exit code 1. Jobs of a fixed size, such as `task-2`, are left out.
"""

import os
import random
import re
import shlex
import subprocess
import sys
from collections.abc import Callable, Iterable
from pathlib import Path
from tempfile import TemporaryDirectory
from time import perf_counter

RELEASE = Path(__file__).resolve().parents[3] / "target/release"
TOO_STEEP = 25
dice = random.Random("".join(sys.argv[1:2]))


def graph(nodes: int) -> Iterable[str]:
    yield f"start: n0\ngoal: n{nodes // 2}"
    for node in range(nodes):
        for other in {(node + 1) % nodes, *dice.sample(range(nodes), 4)}:
            yield f"n{node} -> n{other} {dice.randint(1, 99)}"
        yield f"h(n{node}) = {node != nodes // 2:d}"


def hub(spokes: int) -> Iterable[str]:
    yield "start: S\ngoal: G"
    yield from (f"S -> n{spoke} 1\nn{spoke} -> G 1" for spoke in range(spokes))


def maze(cells: int, kinds: str = "....#", goals: int = 0) -> list[str]:
    """Its top row and its last column are open, so it has a path."""
    side = round(cells**0.5)
    rows = [[*dice.choices(kinds if row else kinds[0], k=side - 1), kinds[0]] for row in range(side)]
    for _ in range(goals):
        rows[dice.randrange(side // 2, side)][dice.randrange(side)] = "G"
    rows[0][0], rows[-1][-1] = "S", "G"
    return ["".join(row) for row in rows]


def game_map(cells: int) -> Iterable[str]:
    rows = [re.sub("[SG]", ".", row) for row in maze(cells, ".........@")]
    return [f"type octile\nheight {len(rows)}\nwidth {len(rows)}\nmap", *rows]


def scenario(cells: int) -> Iterable[str]:
    """Along the open top row, so that each length is known."""
    side = round(cells**0.5)
    return ["version 1", *(f"0\tm\t{side}\t{side}\t0\t0\t{x}\t0\t{x}" for x in range(0, side, side // 20))]


def boards(count: int) -> Iterable[str]:
    while count:
        tiles = dice.sample(range(1, 9), 8)
        if sum(a > b for at, a in enumerate(tiles) for b in tiles[at:]) % 2 == 0:
            count -= 1
            yield "".join(map(str, tiles)) + "0"


def problem(states: int) -> Iterable[str]:
    yield f"start, goal = 0, {states - 1}"
    yield f"def successors(n): return [(n + step, step) for step in (1, 2, 3) if n + step < {states}]"
    yield "def is_goal(n): return n == goal\ndef h(n): return (goal - n) // 2"


INPUTS: dict[str, Callable[[int], Iterable[str]]] = {
    "GRAPH": graph,
    "HUB": hub,
    "MAZE": maze,
    "GOALS": lambda cells: maze(cells, goals=cells // 100),
    "DOTS": lambda cells: maze(cells, "." * 40 + "#", goals=8),
    "COSTS": lambda cells: [" ".join(row) for row in maze(cells, "123456789")],
    "MAP": game_map,
    "SCENARIO": scenario,
    "PLACES": lambda nodes: (f"n{node} {dice.random()} {dice.random()}" for node in range(nodes)),
    "BOARDS": boards,
    "BOARD": lambda _: ["15 14 1 6\n9 11 4 12\n0 10 7 3\n13 8 2 5"],
    "MOVES": lambda count: ["UD" * count],
    "COINS": lambda columns: (str(dice.randrange(25)) for _ in range(columns)),
    "PROBLEM": problem,
}

HARD = "--board '15 14 1 6 / 9 11 4 12 / 0 10 7 3 / 13 8 5 2' --state-limit SIZE"
ALGORITHMS = ["bfs", "dfs", "ucs", "greedy", "astar", "weighted", "beam", "hill", "bidirectional"]
CONVENTIONS = ["aima", "cs188", "cs50", "mit6034"]
CHECKS = ["-a bfs --counts", "-a ucs --expect-count 7", "--audit", "-a astar --html page.html"]
CALLS = [
    "solve(p)",
    "solve(p, 'astar')",
    "counts(p, 'bfs')",
    "audit(p)",
    "expect(p, [0, 3])",
    "replay(p, 'ucs')",
]
POSE = "import search_core as sc; exec(open('PROBLEM').read()); p = sc.Problem(start, successors, is_goal, h)"
STRIP = "import numpy, search_core as sc; costs = numpy.arange(SIZE).reshape(-1, 100) % 7 + 1"

# By the usual size, for which SIZE stands. An input's name stands for a file of that size.
JOBS = {
    1_000: [
        *(f"pathfind GRAPH --compare --convention {course}" for course in CONVENTIONS),
        "pathfind HUB --expect 'S n1 G'",
        "pathfind HUB -a ucs --expect 'S n1 n0'",
        "pathfind GRAPH -a ucs --trace",
        "slide solve BOARDS",
        "slide scramble --count SIZE",
        "slide solve --board '5 4 3 2 1 / 10 9 8 7 6 / 15 14 13 12 11 / 0 19 18 17 16' --effort SIZE",
        "task-1 --capacities SIZE,7,3 --tap --any 500 --cost pours",
    ],
    10_000: [
        *(f"pathfind {file} {flags}" for file in ("GRAPH", "GOALS") for flags in ("", "--json", *CHECKS)),
        *(f"pathfind {file} -a {name}" for file in ("GRAPH", "COSTS") for name in ALGORITHMS),
        *(f"pathfind GRAPH -a {name} --ties path" for name in ("dfs", "ucs")),
        "pathfind GRAPH --positions PLACES --heuristic euclidean -a astar",
        "pathfind MAZE --compare",
        "pathfind DOTS --visit all",
        "pathfind COSTS",
        "slide verify --board 123456780 --moves-file MOVES",
        *(f'python -c "{POSE}; sc.{call}"' for call in CALLS),
        "python -m search_core PROBLEM -a astar",
    ],
    50_000: [
        *(
            f"slide solve {HARD} -a {name} --convention {course}"
            for name in ("dfs", "astar")
            for course in CONVENTIONS
        ),
        f"slide solve {HARD} -a bfs --counts",
        "mp1 BOARD --state-limit SIZE",
        "pathfind MAZE",
        "pathfind MAP --scenario SCENARIO",
        "pathfind MAP --scenario SCENARIO --prepare",
        "numismatics COINS --start 12",
        "numismatics --random SIZE --html page.html",
        "numismatics --random SIZE --plot flight.svg",
        f'python -c "{STRIP}; sc.Grid(costs).find((0, 0), (len(costs) - 1, 99))"',
    ],
}


def measure(job: str, size: int, folder: Path) -> tuple[float, float]:
    """Seconds, and megabytes."""

    def file_for(name: re.Match[str]) -> str:
        file = folder / f"{name[0].lower()}{size}.{'py' if name[0] == 'PROBLEM' else 'txt'}"
        if not file.exists():
            file.write_text("\n".join(INPUTS[name[0]](size)) + "\n")
        return file.name

    line = re.sub(rf"\b({'|'.join(INPUTS)})\b", file_for, job).replace("SIZE", str(size))
    command, *words = shlex.split(line)
    program = sys.executable if command == "python" else RELEASE / command
    began = perf_counter()
    ran = subprocess.run(
        ["/usr/bin/time", "-f", "%M", "timeout", "60", program, *words],
        cwd=folder,
        env={**os.environ, "SLIDE_CACHE_DIR": str(folder)},
        stdout=subprocess.DEVNULL,
        stderr=subprocess.PIPE,
        text=True,
        check=False,
    )
    if ran.returncode == 2 or "Traceback" in ran.stderr:
        sys.exit(f"{line}\n{ran.stderr}")
    return perf_counter() - began, int(ran.stderr.split()[-1]) / 1024


def main() -> int:
    steep = 0
    with TemporaryDirectory() as folder:
        for size, jobs in JOBS.items():
            for job in (job for job in jobs if re.search("".join(sys.argv[2:]), job)):
                usual, large = (measure(job, times * size, Path(folder)) for times in (1, 10))
                is_steep = any(more > TOO_STEEP * less for less, more in zip(usual, large, strict=True))
                steep += is_steep
                figures = f"{usual[0]:6.3f} {large[0]:6.3f} s {usual[1]:4.0f} {large[1]:4.0f} MB"
                print("!" if is_steep else " ", figures, f"{size:6}", job, flush=True)
    return min(steep, 1)


if __name__ == "__main__":
    sys.exit(main())
