//! The checks of a problem and of a heuristic, on small spaces with awkward states.

use crate::support::{Case, Desk, Marks, edit};

const RICH: &str = include_str!("../cases/checks/rich_states.py");
const OBJECTS: &str = include_str!("../cases/checks/mutable_states.py");
const GRID: &str = include_str!("../cases/checks/grid.py");
const ENDLESS: &str = "def initial_state(): return 1\n\
    def is_goal(n): return n == 20\n\
    def successors(n): return [(n + 1, 1), (2 * n, 1)]\n\
    def h(n): return int(n != 20)\n";

const PROBLEM: &str = "kind = 'problem'";

/// An assignment of one task, worth 10, with `keys` in its table.
fn set(reference: &str, keys: &str) -> Desk {
    let desk = Desk::new();
    let task = "name = 'task'\npoints = 10\nfile = 'work.py'\nreference = 'key.py'";
    let manifest = format!("version = 1\ntitle = 'Test'\n[[task]]\n{task}\n{keys}");
    desk.write("set/assignment.toml", manifest)
        .write("set/key.py", reference);
    desk
}

fn mark<'a>(desk: &Desk, programs: impl Iterator<Item = &'a String>) -> Marks {
    for (who, program) in programs.enumerate() {
        desk.hand_in(&who.to_string(), "work.py", program);
    }
    desk.marks("custom set class --time-limit 1")
}

#[track_caller]
fn check(reference: &str, keys: &str, cases: &[Case]) {
    let marks = mark(&set(reference, keys), cases.iter().map(|case| &case.0));
    for (who, &(_, score, kinds, says)) in cases.iter().enumerate() {
        marks.expect(&who.to_string(), "task", score, kinds, says);
    }
}

fn heuristic(accept: &str) -> String {
    format!("kind = 'heuristic'\nfunction = 'h'\naccept = '{accept}'")
}

#[test]
#[ignore = "needs bubblewrap and Python"]
#[rustfmt::skip]
fn states_are_compared_and_shown_as_python_would() {
    check(RICH, PROBLEM, &[
        (edit(&edit(RICH, "0.1 + 0.2", "0.3"), "1.0, True", "1, 1"), 10.0, "", ""),
        (edit(RICH, "0.1 + 0.2", "0.31"), 8.65, "wrong-cost", "at cost 0.31, and should give 0.3"),
        (edit(RICH, "x < 3", "x < 2"), 7.55, "missing-move", "State(side=<Side.LEFT: 0>, at=Point(x=2, y=0)"),
        (edit(RICH, "x < 3", "x < 4"), 7.88, "illegal-successor", "gives State(side=<Side.LEFT: 0>, at=Point(x=4, y=0)"),
    ]);
    let mutates = "def successors(s):\n    s.hands[0] = (s.hands[0] + 1) % 7\n    yield s, 1";
    let has_more = edit(OBJECTS, "= hands", "= hands\n        self.hour = hands[0]");
    check(OBJECTS, PROBLEM, &[
        (format!("{OBJECTS}{mutates}"), 10.0, "", ""),
        (edit(&has_more, "s.hands[0]", "s.hour"), 10.0, "", ""),
        (format!("{OBJECTS}Clock.__hash__ = None"), 8.0, "state-not-tuple", "class needs __eq__ and __hash__"),
        (format!("{OBJECTS}del Clock.__eq__, Clock.__hash__"), 8.0, "state-not-tuple", "class needs __eq__ and __hash__"),
        (format!("{OBJECTS}def successors(s): return [(Clock([n]), 1) for n in range(7)]"), 3.0, "no-moves", "lists every state"),
        (format!("{OBJECTS}def successors(s): raise NotImplementedError"), 3.0, "crash", "raises NotImplementedError"),
        (format!("{OBJECTS}Clock.__deepcopy__ = lambda *_: 1 / 0"), 10.0, "", ""),
        (format!("{OBJECTS}def is_goal(s): import absent"), 0.0, "missing-module", "imports absent"),
        (edit(OBJECTS, "% 7", "% 5"), 7.36, "illegal-successor", "gives Clock(hands=[0]) at cost 1, and is missing Clock(hands=[5])"),
        // Only a search that went on past the goal could tell.
        (edit(OBJECTS, "% 7", "% 8"), 10.0, "", ""),
    ]);
}

#[test]
#[ignore = "needs bubblewrap and Python"]
#[rustfmt::skip]
fn the_mistake_nearest_the_start_is_the_one_described() {
    let named = "from collections import namedtuple\nAt = namedtuple('At', 'x y')\n\
        def initial_state(): return At(20, 20)\ndef is_goal(s): return s.x == s.y == 30";
    // The code sees the states in an order that has nothing to do with the start.
    let in_order = "seen = []\ndef is_goal(s):\n    seen.append(repr(s))\n    \
        assert seen[-2:] == sorted(seen[-2:])\n    return s == (30, 30)";
    check(GRID, PROBLEM, &[
        (format!("{GRID}{named}"), 10.0, "", ""),
        (format!("{GRID}{in_order}"), 10.0, "", ""),
        (edit(GRID, "yield (x, y), 1", "yield from [((x, y), 1), ((x, y), 1.0), (s, 5)]"), 10.0, "", ""),
        (edit(GRID, "yield (x, y), 1", "yield [x, y], 1"), 8.0, "state-not-tuple", "successors((20, 20)) gives [21, 20]"),
        (edit(GRID, "yield (x, y), 1", "yield from [((x, y), 1), ((x, y, 0), 1)]"), 4.0, "illegal-successor", "successors((20, 20)) gives (21, 20, 0)"),
        (edit(GRID, "s == (30, 30)", "{}[s]"), 7.0, "crash", "is_goal((20, 20)) raises KeyError: (20, 20)"),
        (edit(GRID, "    return s ==", "    while s[0] < 18: pass\n    return s =="), 0.0, "time-limit", "is_goal((17, 20)) does not"),
    ]);
}

#[test]
#[ignore = "needs bubblewrap and Python"]
#[rustfmt::skip]
fn a_sample_reaches_deep_and_accuses_no_right_answer() {
    let overflows = edit(ENDLESS, "2 * n", "2 * n % 10**12");
    let desk = set(ENDLESS, "kind = 'problem'\nmost_states = 1000");
    let marks = mark(&desk, [ENDLESS.to_owned(), overflows].iter());
    marks.expect("0", "task", 10.0, "", "");
    assert_eq!(marks.of("1")["tasks"][0]["findings"][0]["kind"], "illegal-successor");

    let h = |body| format!("def h(n): return {body}");
    check(ENDLESS, &(heuristic("consistent") + "\nmost_states = 1000"), &[
        (h("float('inf') if n > 20 else n != 20"), 10.0, "", ""),
        (h("float('inf') if n == 21 else n != 20"), 10.0, "", ""),
        (h("5 if n == 1 else n != 20"), 7.0, "not-consistent", "h(1) gives 5, and h(2) gives 1"),
        (h("float('nan') if n == 99 else n != 20"), 7.6, "wrong-type", "h(99) gives NaN"),
        (h("0"), 0.0, "untouched", "always returns 0"),
        (h("int(n < 0)"), 1.0, "weak-heuristic", "with none"),
        (h("1e9"), 0.0, "not-admissible", "h(20) gives 1000000000, but a goal can be reached from there at cost 0"),
        (h("-n"), 0.0, "negative-estimate", "h(1) gives -1"),
    ]);

    let desk = set(ENDLESS, &(heuristic("admissible") + "\nmost_states = 1000"));
    let marks = mark(&desk, [h("9 if n == 99 else n != 20")].iter());
    marks.expect("0", "task", 10.0, "unsure-estimate", "h(99) gives 9");
}

#[test]
#[ignore = "needs bubblewrap and Python"]
fn a_sharper_heuristic_earns_more_and_junk_earns_least() {
    for (accept, best_first) in [
        (
            "admissible",
            [
                "x + y",
                "(x**2 + y**2) ** 0.5",
                "x",
                "int(x < 0)",
                "hash(s) % 9",
            ],
        ),
        (
            "same",
            ["x + y + 0.0", "x + y + 1", "x", "hash(s) % 9", "0"],
        ),
    ] {
        let h = |body| {
            format!("def h(s):\n    x, y = abs(s[0] - 30), abs(s[1] - 30)\n    return {body}")
        };
        let marks = mark(&set(GRID, &heuristic(accept)), best_first.map(h).iter());
        let scores =
            [0, 1, 2, 3, 4].map(|who| marks.of(&who.to_string())["total"].as_f64().unwrap());
        assert!(scores.is_sorted_by(|a, b| a > b), "{scores:?}");
        assert!(scores[0] == 10.0 && scores[3] <= 1.5, "{scores:?}");
    }
}

#[test]
#[ignore = "needs bubblewrap and Python"]
#[rustfmt::skip]
fn a_fault_in_the_reference_is_the_instructors_error() {
    for (fault, says) in [
        ("def successors(n): return [(n + 1, 1 / (3 - n))]", "successors(3) raises ZeroDivisionError"),
        ("def successors(n): return [([n], 1)]", "the state [1], which cannot be hashed"),
        ("def successors(n): return [(n + 1, -1)]", "the cost -1, not a number from 0 up (key.py, line 5)"),
        ("def successors(n): return [(n + 1, '1')]", "the cost '1'"),
        ("def successors(n): return [n + 1]", "gives 2, not a (state, cost) pair (key.py, line 5)"),
        ("def initial_state(): return object()", "needs __eq__ and __hash__"),
        ("def is_goal(n): return False", "no goal is among the states"),
        ("def h(n): return 1", "h is not admissible"),
    ] {
        let desk = set(&format!("{ENDLESS}{fault}"), &(heuristic("admissible") + "\nmost_states = 100"));
        let message = desk.hand_in("a", "work.py", ENDLESS).refusal("custom set class");
        assert!(message.contains(says), "{message}");
    }
}
