"""The installed commands against the native ones, and `python -m search_core`."""

import json
import os
import signal
import subprocess
import sys
import time
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[3]
NATIVE = Path(os.environ.get("BIN_DIR", ROOT / "target/debug"))
INSTALLED = Path(sys.executable).parent
EXAMPLES = ROOT / "crates/python/examples"


def run(*words, text=""):
    ran = subprocess.run(words, input=text.encode(), capture_output=True, cwd=ROOT, check=False)
    return ran.returncode, ran.stdout.decode(), ran.stderr.decode()


@pytest.mark.parametrize(
    ("line", "code"),
    [
        ("mp1", 0),
        ("mp1 --state-limit 2", 3),
        ("task-0 task-0/members.py", 0),
        ("task-1 --any 9", 1),
        ("task-2 --json", 0),
        ("numismatics --help", 0),
        ("pathfind - --from A --to ข", 0),
        ("pathfind \udcff", 2),
        ("slide solve --board 123405786 --bogus", 2),
        ("grade rubric", 0),
    ],
)
def test_a_command_is_the_native_one(line, code):
    name, *flags = line.split()
    ours, native = (run(folder / name, *flags, text="A -> ข 2") for folder in (INSTALLED, NATIVE))
    assert ours == native and ours[0] == code


@pytest.mark.parametrize(
    ("line", "code"),
    [
        ("task-1 -a ids --capacities 97,53,31 --tap --goal 1,2,3 --state-limit 999999999999", -signal.SIGINT),
        ("slide solve --board 867254301 -a ids", 3),
    ],
)
def test_ctrl_c_ends_a_command_as_it_does_the_native_one(line, code):
    name, *flags = line.split()
    for folder in INSTALLED, NATIVE:
        with subprocess.Popen(
            [folder / name, *flags], stdout=subprocess.PIPE, stderr=subprocess.PIPE
        ) as process:
            time.sleep(1.5)
            process.send_signal(signal.SIGINT)
            assert b"Traceback" not in process.communicate()[1] and process.returncode == code


def script(*words):
    return run(sys.executable, "-m", "search_core", *words)


def test_a_file_in_any_style_takes_pathfinds_flags(tmp_path):
    for name in "river", "pancakes", "rush_hour":
        costs = [
            json.loads(script(EXAMPLES / f"{name}.py", "--json", *flags)[1])["cost"]
            for flags in ([], ["-a", "astar"])
        ]
        assert costs[0] == costs[1] > 5
    assert script(EXAMPLES / "sokoban.py", "--heuristic", "pushes", "--audit")[0] == 0
    code, out, _ = script(
        EXAMPLES / "river.py", "--to", "(3, 1, 0)", "--trace", "--html", tmp_path / "page.html"
    )
    assert code == 0 and "Cost: 1\n" in out and "(3, 3, 1)" in (tmp_path / "page.html").read_text()
    assert script(EXAMPLES / "river.py", "-a", "bfs", "--expect", "(3,3,1) (0,0,0)")[0] == 1
    assert script(EXAMPLES / "river.py", "--state-limit", "2")[0] == 3
    code, _, err = run(INSTALLED / "pathfind", EXAMPLES / "river.py")
    assert code == 2 and "python -m search_core FILE" in err


@pytest.mark.parametrize(
    ("source", "code", "words"),
    [
        ("print('hello')\nstart = 1\nsuccessors = lambda n: [n + 1]\nis_goal = (3).__eq__", 0, "hello"),
        ("x = 1", 2, "error: {} defines no problem"),
        ("import search_core as sc\na = sc.Board('1230')\nb = sc.Board('1203')", 2, "several problems, a, b"),
        ("start = 1\nsuccessors = lambda n: [1 / 0]\nis_goal = callable", 2, 'File "{}", line 2'),
        ("start = [1]\nsuccessors = is_goal = list", 2, "error: a state must be hashable"),
        ("def (", 2, "SyntaxError"),
    ],
)
def test_a_file_that_fails_says_where(tmp_path, source, code, words):
    path = tmp_path / "mine.py"
    path.write_text(source)
    ran = script(path, "--json")
    assert ran[0] == code and words.format(path) in ran[2] and "search_core/" not in ran[2]
    assert json.loads(ran[1])["cost"] == 2 if code == 0 else ran[1] == ""
