"""The jobs, on problems of your own and on those that the commands read."""

import doctest
import heapq
import json
import subprocess
from concurrent.futures import ThreadPoolExecutor
from itertools import pairwise
from pathlib import Path

import loops
import nbclient
import nbformat
import networkx as nx
import numpy as np
import pancakes
import pytest
import sokoban
from river import river

import search_core as sc

CRATE = Path(__file__).parent.parent
ROMANIA = CRATE.parent / "pathfind/examples/romania.txt"


def pathfind(*flags):
    return subprocess.run(["pathfind", ROMANIA, *flags], capture_output=True, text=True, check=False).stdout


def test_a_file_gives_the_commands_text_and_json():
    romania = sc.read(ROMANIA)
    for result, flags in [
        (sc.solve(romania), []),
        (
            sc.solve(romania, "ida", goal="Iasi", heuristic="zero"),
            ["-a", "ida", "--to", "Iasi", "--heuristic", "zero"],
        ),
        (sc.solve(romania, "dfs", trace=True, count_goal=True), ["-a", "dfs", "--trace", "--count-goal"]),
        (sc.compare(romania, convention="cs50"), ["--compare", "--convention", "cs50"]),
        (sc.counts(romania, "bfs"), ["-a", "bfs", "--counts"]),
        (sc.audit(romania), ["--audit"]),
        (sc.expect(romania, ["Arad", "Zerind"]), ["--expect", "Arad Zerind"]),
        (sc.expect(romania, 19, "astar"), ["-a", "astar", "--expect-count", "19"]),
    ]:
        assert f"{result}\n" == pathfind(*flags)
        if isinstance(result, sc.Report):
            assert result.data == json.loads(pathfind(*flags, "--json"))


def test_the_same_graph_in_python_gives_the_same_text():
    romania = sc.read(ROMANIA)
    own = sc.Problem(romania.start, romania.successors, romania.is_goal, romania.h)
    for algorithm in ["bfs", "ids", "astar", "rbfs"]:
        assert str(sc.solve(own, algorithm)).split("\n")[1:] == pathfind("-a", algorithm).split("\n")[1:-1]
    assert sc.solve(romania, "astar", h=lambda _: 0).order == sc.solve(romania, "ucs").order


def test_a_maze_has_cells_and_may_be_a_tour(tmp_path):
    (tmp_path / "-m.lay").write_text("%%%%%%\n%.P .%\n%%%%%%\n")
    maze = sc.read(tmp_path / "-m.lay")
    assert sc.solve(maze).path == [(1, 2), (1, 1), (1, 2), (1, 3), (1, 4)]
    assert sc.solve(maze, visit="any").cost == 1
    assert sc.solve(maze, start=(1, 4), goal=np.array([1, 2])).cost == 2
    assert sc.expect(maze, sc.solve(maze, "bfs").order)


def test_reports_hold_the_states_themselves():
    audit = sc.audit(river, h=lambda state: 3 * sum(state))
    assert not audit and audit.overestimates[0]["node"] in [(0, 1, 1), (0, 2, 1), (1, 1, 1)]
    assert sc.expect(river, [(3, 3, 1), (0, 0, 0)], "bfs").wrong["given"] == (0, 0, 0)
    assert sc.expect(river, "(3,3,1) -> (0, 0, 0)", "bfs").wrong["step"] == 2
    table = sc.compare(river)
    assert table["ids"].order == sc.solve(river, "ids").order and "bidirectional" not in table


def test_a_state_stays_text():
    name = "<script>{0}$x$\x1b[2J"
    problem = sc.Problem(name, lambda _: ["end"], "end".__eq__, h=lambda _: 0)
    for result in sc.solve(problem, "bfs"), sc.audit(problem), sc.compare(problem), sc.replay(problem):
        assert "<script>{0}" in str(result) and "\x1b" not in str(result)
        assert "<script>" not in result._repr_html_()


def berkeley_astar(problem, heuristic, counts_twice=False):
    fringe, closed, age = [(0, 0, problem.getStartState(), 0)], set(), 0
    while not problem.isGoalState(fringe[0][2]):
        f, _, state, g = heapq.heappop(fringe)
        if state not in closed:
            closed.add(state)
            for after, _, cost in problem.getSuccessors(state):
                age += 1
                heapq.heappush(
                    fringe,
                    ((f if counts_twice else g) + cost + heuristic(after, problem), age, after, g + cost),
                )


def test_a_students_search_is_explained():
    room = sokoban.Sokoban()
    report = sc.explain(room, berkeley_astar, h=sokoban.pushes)
    assert report and {"algorithm": "astar", "convention": "cs188", "changes": []} in report.matches
    assert "getSuccessors" not in vars(room)
    report = sc.explain(room, lambda problem, h: berkeley_astar(problem, h, True), "astar", h=sokoban.pushes)
    assert not report and "which is lower than" in report.wrong["why"]

    def harvard(start, successors, is_goal):
        loops.search("cs50", "dfs", start, lambda s: [step[1:] for step in successors(s)], is_goal, None)

    for problem in river, sc.read(ROMANIA):
        assert "cs50" in [way["convention"] for way in sc.explain(problem, harvard, "dfs").matches]
    in_its_module = lambda: loops.search(
        "aima", "astar", pancakes.initial_state(), pancakes.successors, pancakes.is_goal, pancakes.h
    )
    assert "astar under aima" in str(sc.explain(pancakes, in_its_module))


def test_a_search_that_never_ends_or_never_starts_is_explained():
    def circles(problem):
        state = problem.start
        while True:
            state = min(step[1] for step in problem.successors(state))

    assert "stopped after 500" in str(sc.explain(river, circles, "dfs", state_limit=500))
    with pytest.raises(ValueError, match="never called"):
        sc.explain(river, lambda problem: None)


def test_a_page_is_saved_but_not_over_other_work(tmp_path):
    replay = sc.replay(river, "astar")
    replay.save(tmp_path / "page.html")
    assert (tmp_path / "page.html").read_text() == replay.html and "(3, 3, 1)" in replay.html
    (tmp_path / "work.py").write_text("mine")
    with pytest.raises(ValueError, match="would replace"):
        replay.save(tmp_path / "work.py")


def test_boards_are_solved_shortest_or_quickly():
    board = sc.Board(np.array([[2, 8, 3], [1, 6, 4], [7, 0, 5]]), goal="spiral")
    fewest = loops.fewest_steps(
        board.start, lambda s: [step[1] for step in board.successors(s)], board.is_goal
    )
    assert [sc.solve(board).cost, sc.solve(board, "ida", heuristic="misplaced").cost] == [fewest] * 2
    assert sc.solve(board).actions == ["up", "up", "left", "down", "right"]
    assert sc.solve(board, goal=[1, 2, 3, 4, 5, 6, 7, 8, 0]).status == "unsolvable"
    large = sc.Board(subprocess.check_output(["slide", "scramble", "--size", "6", "--seed", "1"], text=True))
    answer = sc.solve(large, effort=20)
    assert large.is_goal(answer.path[-1]) and "may not be shortest" in str(answer)
    assert all(b in [step[1] for step in large.successors(a)] for a, b in pairwise(answer.path))


@pytest.mark.parametrize("pool", [[0, 1, 1, 1], [0, 1, 2, 9], [np.inf, 0.1, 2.5, 1 / 3]])
def test_a_grid_agrees_with_networkx(pool):
    costs = np.random.default_rng(1).choice(pool, (12, 9))
    cells = [cell for cell, cost in np.ndenumerate(costs) if 0 < cost < np.inf]
    graph = nx.grid_2d_graph(12, 9).subgraph(cells).to_directed()
    true = nx.single_source_dijkstra_path_length(graph, cells[30], weight=lambda _, to, __: costs[to])
    grid = sc.Grid(costs)
    with ThreadPoolExecutor(2) as threads:
        routes = threads.map(lambda cell: grid.find(cells[30], cell), cells)
    for cell, route in zip(cells, routes, strict=True):
        assert (route and route.cost) == pytest.approx(true.get(cell))
        assert not route or (nx.is_path(graph, route.cells) and route.cells[-1] == cell)
    assert len(true) > 20
    walls = sc.Grid(np.where(np.isfinite(costs) & (costs > 0), 1, 0)).prepare()
    steps = nx.single_source_shortest_path_length(graph, cells[30])
    assert all(walls.find(cells[30], cell).cost == count for cell, count in steps.items())
    assert sc.Grid([[1, 1], [1, 2]], moves=8).find(np.array([1, 1]), (0, 0)).cost == 2**0.5


def test_the_manual_prints_what_it_shows(monkeypatch, tmp_path):
    (tmp_path / "romania.txt").write_text(ROMANIA.read_text())
    monkeypatch.chdir(tmp_path)
    text = (CRATE / "../../docs/python.md").read_text().replace("```\n", "\n")
    runner = doctest.DocTestRunner(optionflags=doctest.NORMALIZE_WHITESPACE | doctest.ELLIPSIS)
    failed, tried = runner.run(doctest.DocTestParser().get_doctest(text, {}, "python.md", None, 0))
    assert failed == 0 and tried > 10
    assert doctest.testmod(sc) == (0, 2)


def test_the_notebook_shows_tables_and_the_player():
    notebook = nbformat.read(CRATE / "examples/river.ipynb", 4)
    nbclient.execute(notebook, cwd=str(CRATE / "examples"))
    pages = [cell.outputs[0].data["text/html"] for cell in notebook.cells if cell.cell_type == "code"]
    assert all("<table>" in page for page in pages[:4]) and pages[4].startswith("<iframe")
