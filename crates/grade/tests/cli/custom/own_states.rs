//! Marks rest on what a problem or a heuristic does, whatever its states look like.

use super::support::case;
use crate::support::{Desk, Marks, edit};

const GRID: &str = include_str!("../../cases/checks/grid.py");
const PANCAKES: &str = include_str!("../../../templates/example/key/pancakes.py");
const PROBLEM: &str = "kind = 'problem'";

/// A program, with its score for the first task, its kinds of finding, its words, and whether it
/// is flagged for review.
type Case<'a> = (String, f64, &'a str, &'a str, bool);

fn program(name: &str) -> String {
    case(&format!("own-states/{name}.py"))
}

#[track_caller]
fn check(reference: &str, tasks: &[&str], cases: &[Case]) -> Marks {
    let (desk, mut manifest) = (Desk::new(), String::new());
    for (number, keys) in tasks.iter().enumerate() {
        manifest += &format!("[[task]]\nname = 't{number}'\npoints = 10\n{keys}\n");
        manifest += "file = 'work.py'\nreference = 'key.py'\n";
    }
    desk.write("hw/assignment.toml", manifest);
    desk.write("hw/key.py", reference);
    for (who, case) in cases.iter().enumerate() {
        desk.hand_in(&who.to_string(), "work.py", &case.0);
    }
    let marks = desk.marks("custom hw class --time-limit 1 --seed 1");
    for (who, &(_, score, kinds, says, is_flagged)) in cases.iter().enumerate() {
        let who = who.to_string();
        marks.expect(&who, "t0", score, kinds, says);
        let flags = marks.of(&who)["flags"].to_string();
        assert_eq!(flags.contains("\"review\""), is_flagged, "{who}: {flags}");
    }
    marks
}

fn right(program: String) -> Case<'static> {
    (program, 10.0, "", "", false)
}

/// The same problem and heuristic, on states that are `encode` of the original ones.
fn recoded(program: &str, encode: &str, decode: &str) -> String {
    format!(
        "{program}\n\
         encode, decode = lambda s: {encode}, lambda s: {decode}\n\
         old = initial_state, is_goal, successors, h\n\
         def initial_state(): return encode(old[0]())\n\
         def is_goal(s): return old[1](decode(s))\n\
         def successors(s): return [(encode(t), cost) for t, cost in old[2](decode(s))]\n\
         def h(s): return old[3](decode(s))\n"
    )
}

#[test]
#[ignore = "needs bubblewrap and Python"]
#[rustfmt::skip]
fn a_right_problem_gets_full_marks_in_any_states() {
    let (slider, river, lamps) = (program("slider"), program("river"), program("lamps"));
    check(&slider, &[PROBLEM], &[
        right(program("slider_rows")),
        right(edit(&slider, "    z = ", "    if is_goal(s): return\n    z = ")),
        right(edit(&program("slider_rows"), "    r, c = ", "    assert not is_goal(s)\n    r, c = ")),
        right(edit(&program("slider_rows"), "    r, c = ", "    while len(s) != 2: pass\n    r, c = ")),
    ]);
    check(&river, &[PROBLEM], &[
        right(program("river_letters")),
        // These two use the reference's states, and mean other things by them.
        right(edit(&edit(&river, "return (0, 0, 0, 0)", "return (1, 1, 1, 1)"), "== (1, 1, 1, 1)", "== (0, 0, 0, 0)")),
        right(edit(&river, "s[0] == s[2] or (s[1] != s[2] and s[2] != s[3])", "s[0] == s[1] or s[2] != s[1] != s[3]")),
    ]);
    let bits = "def initial_state(): return 0\ndef is_goal(s): return s == 63\n\
        def successors(s): return [(s ^ 1 << i, 1) for i in range(6)]";
    let with_last_move = "def initial_state(): return 0, None\ndef is_goal(s): return s[0] == 63\n\
        def successors(s): return [((s[0] ^ 1 << i, i), 1) for i in range(6)]";
    let counts = "def initial_state(): return 0\ndef is_goal(n): return n == 6\n\
        def successors(n): return [(m, 1) for m in (n - 1, n + 1) if m >= 0]";
    check(&lamps, &[PROBLEM], &[
        right(lamps.clone()),
        right(bits.into()),
        right(with_last_move.into()),
        (counts.into(), 10.0, "unsure-match", "7 states for the reference's 64", true),
        (edit(&lamps, "[(s ^ {i}, 1) for i in range(LAMPS)]", "[(s ^ {i}, 1) for i in range(LAMPS) if s or i]"),
            8.19, "missing-move", "should include frozenset({0})", false),
    ]);
}

#[test]
#[ignore = "needs bubblewrap and Python"]
#[rustfmt::skip]
fn a_wrong_one_gets_its_shortest_counterexample_and_credit_for_the_rest() {
    let letters = program("river_letters");
    let slip = |old, new| edit(&letters, old, new);
    let junk = "def initial_state(): return 0\ndef is_goal(s): return False\n\
        def successors(s): return [(s + 1, 5)]";
    check(&program("river"), &[PROBLEM], &[
        (slip("tuple(t), 1", "tuple(t), 1 + (i == 0)"), 9.11, "wrong-cost",
            "after 1 move, ('L', 'L', 'L', 'L') → ('R', 'L', 'R', 'L'), successors(('R', 'L', 'R', 'L')) gives", true),
        (slip("s == (\"R\", \"R\", \"R\", \"R\")", "s[1] == s[3] == 'R'"), 7.0, "wrong-goal", "→ ('R', 'R', 'L', 'R'), is_goal(('R', 'R', 'L', 'R')) is true, but it is false", true),
        (slip("tuple(t)", "t").replace("s == (", "tuple(s) == ("), 8.0, "state-not-tuple", "['R', 'L', 'R', 'L']", false),
        (slip(" and s[2] != s[3]", ""), 6.26, "illegal-successor", "at the start", true),
        (slip("range(4)", "range(1, 4)"), 1.76, "missing-move no-goal-reached", "after 1 move", true),
        (slip("    for i", "    assert s != ('R', 'R', 'R', 'L')\n    for i"), 6.87, "crash", "successors(('R', 'R', 'R', 'L')) raises", true),
        (junk.into(), 1.0, "illegal-successor no-goal-reached", "at the start", true),
    ]);
    check(&program("slider"), &[PROBLEM], &[
        (edit(&program("slider_rows"), "((0, 3), (2, 1))", "((3, 0), (2, 1))"), 8.0, "wrong-start", "behaves as", true),
    ]);
}

#[test]
#[ignore = "needs bubblewrap and Python"]
#[rustfmt::skip]
fn a_sample_is_compared_as_far_as_it_goes() {
    let endless = edit(GRID, "0 <= x < 50 and 0 <= y < 50", "True");
    let complex = |program: &str| recoded(program, "complex(*s)", "(s.real, s.imag)");
    check(&endless, &["kind = 'problem'\nmost_states = 3000"], &[
        right(complex(&endless)),
        (complex(&edit(&endless, "s == (30, 30)", "s == (30, 31)")), 7.0, "wrong-goal", "after", true),
    ]);
    check(&endless, &["kind = 'problem'\nmost_states = 100"], &[
        (complex(&endless), 10.0, "unsure-match", "right within 6 moves", true),
    ]);
}

#[test]
#[ignore = "needs bubblewrap and Python"]
#[rustfmt::skip]
fn a_heuristic_is_judged_on_the_students_own_states() {
    let text = |program: &str| recoded(program, "''.join(map(str, s))", "tuple(map(int, s))");
    let upside_down = recoded(PANCAKES, "s[::-1]", "s[::-1]");
    let scaled = |factor| edit(PANCAKES, "return sum(", &format!("return {factor} * sum("));
    for (accept, half, double) in [("admissible", "weak-heuristic", "not-admissible"), ("same", "wrong-estimate", "wrong-estimate")] {
        let heuristic = format!("kind = 'heuristic'\naccept = '{accept}'");
        let programs = [text(PANCAKES), upside_down.clone(), scaled(0.5), text(&scaled(0.5)), scaled(2.0), text(&scaled(2.0))];
        let marks = check(PANCAKES, &[PROBLEM, &heuristic], &programs.map(right));
        let score = |who: &str| marks.of(who)["tasks"][1]["score"].as_f64().unwrap();
        marks.expect("0", "t1", 10.0, "", "");
        marks.expect("1", "t1", 10.0, "", "");
        marks.expect("3", "t1", score("2"), half, "");
        marks.expect("5", "t1", score("4"), double, "h('");
    }
}

#[test]
#[ignore = "needs bubblewrap and Python"]
#[rustfmt::skip]
fn a_heuristic_that_is_a_whole_search_is_flagged() {
    let search = program("h_searches");
    let table = "\
        cost, queue = {(1, 2, 3, 4, 5, 6): 0}, [(1, 2, 3, 4, 5, 6)]\n\
        for s in queue:\n    for t, _ in successors(s):\n        \
        if t not in cost: cost[t] = cost[s] + 1; queue.append(t)\n\
        def h(s): return cost[s]";
    check(PANCAKES, &["kind = 'heuristic'\naccept = 'admissible'"], &[
        right(PANCAKES.into()),
        (search.clone(), 10.0, "heuristic-searches", "one call runs more lines", true),
        (edit(&search, "return depth", "return max(0, depth - 0.01)"), 9.4, "weak-heuristic heuristic-searches", "one call", true),
        (format!("{PANCAKES}{table}"), 10.0, "heuristic-searches", "the true cost for every state", true),
    ]);
}

#[test]
#[ignore = "needs bubblewrap and Python"]
fn a_fault_in_a_helper_is_blamed_on_the_helper() {
    let desk = Desk::new();
    desk.run("new hw");
    for (who, helper) in [("a", "print \"hello\""), ("b", "import absent")] {
        desk.hand_in(who, "search.py", "import frontiers\ndef astar(): pass")
            .hand_in(who, "frontiers.py", helper);
    }
    let marks = desk.marks("custom hw class --seed 1");
    let says = "frontiers.py has a syntax error";
    marks.expect("a", "astar", 0.0, "syntax-error", says);
    let says = "frontiers.py imports absent";
    marks.expect("b", "astar", 0.0, "missing-module", says);
}
