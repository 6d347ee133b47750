//! A course's own files, and an instructor's own adapter.

use super::support::{case, desk_with, keep_tasks};
use crate::support::{Desk, edit};

const KEY: &str = "searches/key/search.py";
const TASK: &str = "[[task]]\nname = 'bfs'\npoints = 10\nkind = 'search'\nalgorithm = 'bfs'\n\
                    file = 'route.py'\nfunction = 'route'\nadapter = 'key/adapter.py'\n";
const ADAPTER: &str = "\
def state(number): return f'town {number}'
def search(function, graph):
    roads = {town: [m.target for m in graph.moves if m.source == town] for town in graph.states}
    return function(roads, graph.start, graph.goals)['towns']
";
const ROUTE: &str = "\
def route(roads, start, goals):
    paths, seen = [[start]], {start}
    for path in paths:
        if path[-1] in goals: return {'towns': path}
        paths += [path + [town] for town in set(roads[path[-1]]) - seen]
        seen.update(roads[path[-1]])
    return {'towns': None}
";

#[test]
#[ignore = "needs bubblewrap and Python"]
fn a_provided_file_wins_unless_students_may_change_it() {
    let desk = desk_with("searches");
    keep_tasks(&desk, &["bfs"]);
    let solution = edit(
        &case(KEY),
        "from collections import deque",
        "from frontiers import deque",
    );
    desk.write("hw/provided/frontiers.py", "from collections import deque")
        .write("hw/provided/search.py", "# The starter")
        .hand_in("only-own-file", "search.py", &solution)
        .hand_in("broke-it", "search.py", &solution)
        .hand_in("broke-it", "frontiers.py", "deque = None")
        .hand_in(
            "relies-on-it",
            "search.py",
            edit(&solution, "import deque", "import Line as deque"),
        )
        .hand_in(
            "relies-on-it",
            "frontiers.py",
            "from collections import deque as Line",
        );
    let outcomes = || {
        let marks = desk.marks("custom hw class");
        ["only-own-file", "broke-it", "relies-on-it"].map(|who| {
            let flags = marks.of(who)["flags"].to_string();
            (
                marks.of(who)["total"].as_f64().unwrap(),
                flags.contains("\"replaced"),
                flags.contains("flag replaced"),
            )
        })
    };
    assert_eq!(
        outcomes(),
        [(10.0, false, false), (10.0, true, false), (0.0, true, true)]
    );
    let manifest = desk.read("hw/assignment.toml");
    desk.write(
        "hw/assignment.toml",
        format!("may_change = ['frontiers.py']\n{manifest}"),
    );
    assert_eq!(
        outcomes(),
        [
            (10.0, false, false),
            (0.0, false, false),
            (10.0, false, false)
        ]
    );
}

#[test]
#[ignore = "needs bubblewrap and Python"]
fn an_adapters_fault_is_never_a_students_mark() {
    let desk = Desk::new();
    desk.write("hw/assignment.toml", TASK)
        .write("hw/key/adapter.py", ADAPTER)
        .write("hw/key/route.py", ROUTE);
    desk.hand_in("a", "my_route.py", ROUTE);
    desk.marks("custom hw class")
        .expect("a", "bfs", 10.0, "", "");
    let checked = desk.run("check hw");
    assert!(
        checked.contains("no reference") && !checked.contains("reference:"),
        "{checked}"
    );

    for (old, new, says) in [
        ("graph.moves", "graph.roads", "key/adapter.py, line 3"),
        ("def state", "def state(", "SyntaxError"),
        ("def state", "import lacking\ndef state", "lacking"),
        ("def search", "def find", "search(function, graph)"),
    ] {
        desk.write("hw/key/adapter.py", edit(ADAPTER, old, new));
        for command in ["check hw", "custom hw class"] {
            let message = desk.refusal(command);
            assert!(
                message.contains("adapter fails") && message.contains(says),
                "{message}"
            );
        }
    }

    // Once a reference has got through it, the student may be what tripped it.
    desk.write("hw/key/adapter.py", ADAPTER).hand_in(
        "b",
        "route.py",
        edit(ROUTE, "{'towns': None}", "None"),
    );
    assert!(
        desk.refusal("custom hw class")
            .contains("key/adapter.py, line 4")
    );
    desk.write(
        "hw/assignment.toml",
        format!("{TASK}reference = 'key/route.py'"),
    );
    let marks = desk.marks("custom hw class");
    marks.expect("b", "bfs", 0.0, "adapter-failed", "could not be marked");
    assert!(marks.of("b")["flags"].to_string().contains("\"review\""));
}
