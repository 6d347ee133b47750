//! From `grade new` to marks.

use crate::support::{Desk, edit};

#[test]
fn new_never_overwrites() {
    let desk = Desk::new();
    desk.write("hw/starter/search.py", "# mine");
    assert!(desk.refusal("new hw").contains("already exists"));
    assert_eq!(desk.read("hw/starter/search.py"), "# mine");
    assert!(!desk.path("hw/key").exists());
}

#[test]
#[ignore = "needs bubblewrap and Python"]
fn the_example_works_as_it_is_written() {
    let desk = Desk::new();
    desk.run("new hw");
    let checked = desk.run("check hw");
    let words = Vec::from_iter(checked.split_whitespace()).join(" ");
    // Six pancakes stack in 6! ways.
    for expected in [
        "720 reachable states",
        "reference: 4 of 4 starter: 0 of 4",
        "reference: 3.5 of 3.5 starter: 0 of 3.5 astar is not written yet",
    ] {
        assert!(words.contains(expected), "{checked}");
    }

    let backwards = edit(
        &desk.read("hw/key/search.py"),
        "return path",
        "return path[::-1]",
    );
    desk.hand_in("a", "pancakes.py", desk.read("hw/key/pancakes.py"))
        .hand_in("a", "search.py", backwards)
        .write(
            "rubric.toml",
            "[points]\nastar = 4\n[costs]\npath-reversed = 50",
        );
    let marks = desk.marks("custom hw class --rubric rubric.toml");
    marks.expect("a", "astar", 2.0, "path-reversed", "");
    assert_eq!(marks.of("a")["total"], 8.5);
}

#[test]
#[ignore = "needs bubblewrap and Python"]
#[rustfmt::skip]
fn a_faulty_reference_is_never_a_students_finding() {
    let desk = Desk::new();
    desk.run("new hw");
    desk.hand_in("a", "search.py", "").write("hw/helper.py", "");
    for (file, old, new, says) in [
        ("hw/key/pancakes.py", "return START", "return STRAT", "pancakes.py, line 15"),
        ("hw/key/pancakes.py", "return sum(", "return 9 * sum(", "not admissible"),
        ("hw/key/pancakes.py", "return START", "import helper", "imports only from its own folder"),
        ("hw/key/search.py", " + h(child)", "", "leaves h out"),
    ] {
        let right = desk.read(file);
        desk.write(file, edit(&right, old, new));
        let message = desk.refusal("custom hw class --csv marks.csv");
        assert!(message.contains("assignment.toml:") && message.contains(says), "{message}");
        assert!(!desk.path("marks.csv").exists());
        desk.write(file, right);
    }
}

#[test]
#[ignore = "needs bubblewrap and Python"]
fn a_sample_is_announced() {
    let desk = Desk::new();
    desk.run("new hw");
    let manifest = desk.read("hw/assignment.toml");
    let limited = edit(&manifest, "\"problem\"", "\"problem\"\nmost_states = 50");
    desk.write("hw/assignment.toml", limited);
    let output = desk.command("custom hw hw/key").output().unwrap();
    assert!(output.status.success(), "{output:?}");
    assert!(String::from_utf8_lossy(&output.stderr).contains("sample"));
}

#[test]
#[ignore = "needs bubblewrap and Python"]
fn an_override_settles_its_own_files_flag_whatever_the_task_is_called() {
    let desk = Desk::new();
    desk.run("new hw");
    for who in ["a", "b"] {
        desk.hand_in(who, "pancakes.py", desk.read("hw/key/pancakes.py"));
        desk.hand_in(who, "search (1).py", desk.read("hw/key/search.py"));
    }
    desk.write("mine.csv", "a,astar,,The right file\nb,pancakes,4");
    let marks = desk.marks("custom hw class --overrides mine.csv");
    let needs_review = |who| marks.of(who)["flags"].to_string().contains("\"review\"");
    assert_eq!(["a", "b"].map(needs_review), [false, true]);
}
