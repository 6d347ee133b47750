//! Faults in `assignment.toml` are refused before any Python runs.

use crate::support::{Desk, edit};

const GOOD: &str = r#"version = 1
title = "Homework 1"

[[task]]
name = "magic"
points = 2.5
kind = "problem"
file = "magic.py"
reference = "key/magic.py"

[[task]]
name = "bfs"
points = 5
kind = "search"
file = "search.py"
algorithm = "bfs"
"#;

#[test]
#[rustfmt::skip]
fn each_fault_is_told_with_its_line() {
    let desk = Desk::new();
    desk.write("hw/key/magic.py", "").write("outside.py", "").hand_in("a", "magic.py", "");
    for (old, new, line, cause) in [
        ("version = 1", "version = 2\nnew = 1", 1, "`version` must be 1"),
        ("title", "titel", 2, "did you mean `title`?"),
        ("[[task]]", "[[tasks]]", 4, "did you mean `task`?"),
        ("\"Homework 1\"", "Homework 1", 2, ""),
        ("\"bfs\"\npoints", "\"Magic\"\npoints", 12, "an earlier task has this name"),
        ("\"magic\"", "\"Total\"", 5, "the gradebook has a column of this name"),
        ("\"magic\"", "\" \"", 5, "`name` must be"),
        ("points = 2.5", "points = \"2.5\"", 6, "`points` must be a number"),
        ("points = 2.5", "points = -1", 6, "`points` must be a number from 0"),
        ("points = 2.5", "points = nan", 6, "`points` must be a number"),
        ("points = 2.5", "point = 2.5", 6, "did you mean `points`?"),
        ("points = 5\n", "", 11, "this task needs `points`"),
        ("\"problem\"", "\"puzzle\"", 7, "\"problem\", \"heuristic\", \"search\" or \"cases\""),
        ("\"magic.py\"", "\"../magic.py\"", 8, "start from a submission"),
        ("\"magic.py\"", "\"magic\"", 8, "a Python file"),
        ("key/magic.py", "key/other.py", 9, "key/other.py is not there"),
        ("key/magic.py", "../outside.py", 9, "stay within it"),
        ("key/magic.py", "/key/magic.py", 9, "stay within it"),
        ("reference = \"key/magic.py\"", "", 4, "this task needs `reference`"),
        ("\"problem\"", "\"problem\"\nalgorithm = \"bfs\"", 8, "`algorithm` is not a key here; a problem takes"),
        ("\"problem\"", "\"problem\"\nmost_states = 0", 8, "a whole number from 1"),
        ("\"problem\"", "\"problem\"\nis_goal = \"goal()\"", 8, "a function's name"),
        ("\"problem\"", "\"heuristic\"\naccept = \"any\"", 8, "\"admissible\""),
        ("\"search\"", "\"search\"\naccept = \"same\"", 15, "a search takes"),
        ("algorithm = \"bfs\"", "algorithm = \"A*\"", 16, "\"astar\""),
        ("algorithm = \"bfs\"", "algorithm = \"bfs\"\ninconsistent_h = true", 17, "is not a key here"),
        ("algorithm = \"bfs\"", "algorithm = \"bfs\"\nguarantees = [\"planar\"]", 17, "\"solvable\""),
        ("algorithm = \"bfs\"", "algorithm = \"bfs\"\nadapter = \"a.py\"", 17, "a.py is not there"),
        ("algorithm = \"bfs\"", "algorithm = \"bfs\"\nneeds = [\"../a.py\"]", 17, "stay within it"),
        ("\"search\"", "\"cases\"\ncases = \"key/magic.py\"", 11, "or give `run`"),
        (GOOD, "[task]\nname = \"a\"", 1, "begin each task with [[task]]"),
        (GOOD, "", 1, "there is no [[task]]"),
    ] {
        desk.write("hw/assignment.toml", edit(GOOD, old, new));
        let message = desk.refusal("custom hw class");
        let is_told = message.contains(&format!("assignment.toml:{line}: ")) && message.contains(cause);
        assert!(is_told, "{new}: {message}");
    }
    assert!(desk.refusal("check class").contains("`grade new DIR`"));
}

#[test]
fn a_file_that_was_pasted_and_saved_on_windows_is_read() {
    let desk = Desk::new();
    let pasted = edit(GOOD, " = ", "\u{a0}=\u{a0}").replace('\n', "\r\n");
    let pasted = edit(&pasted, "\"key/magic.py\"", r"'.\key\magic.py'");
    desk.write("hw/key/magic.py", "")
        .write("hw/assignment.toml", format!("\u{feff}{pasted}"));
    let next_step = desk.refusal("check hw --python no-such-python");
    assert!(next_step.contains("needs Python 3.8"), "{next_step}");
}
