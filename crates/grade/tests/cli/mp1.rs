//! MP1 programs under each convention, and with each kind of mistake.

use crate::support::{Desk, Marks, SKELETON, TEXTBOOK, check, edit, succeed};

const SAMPLES: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/cases/samples/mp1");
const MISPLACED: &str = "sum(cell != tile for";

fn check_samples(python: &str) {
    let desk = Desk::new();
    let mut command = desk.command("mp1 --json --python");
    let marks = Marks::read(&succeed(command.args([python, SAMPLES])));
    let skeletons = "skeleton-path count-convention";
    for (who, score, kinds, says) in [
        ("no-heuristic", 5.0, "no-heuristic", "uniform-cost search"),
        ("greedy", 6.0, "greedy-search", "it is greedy search"),
        (
            "never-goes-uphill",
            2.0,
            "hill-climbing",
            "each board that needs 1 move away from the goal",
        ),
        (
            "other-input-name",
            9.0,
            "input-name count-unexplained",
            "opens mp1input1.txt",
        ),
        ("capital-letters", 10.0, "count-unexplained", ""),
        (
            "prints-numpy-lists",
            9.0,
            &format!("format {skeletons}"),
            "`[3, 1, 2]`",
        ),
        ("int-of-array", 10.0, skeletons, ""),
    ] {
        marks.expect(who, "mp1", score, kinds, says);
    }

    let either = include_str!("../cases/solutions/either_numpy.py");
    desk.hand_in("a", "mp1.py", format!("{either}{TEXTBOOK}"));
    let marks = Marks::read(&succeed(
        desk.command("mp1 class --json --python").arg(python),
    ));
    marks.expect("a", "mp1", 10.0, "count-convention", "");
}

#[test]
#[ignore = "needs bubblewrap and NumPy"]
fn the_samples_get_fair_marks() {
    check_samples("python3");
}

#[test]
#[ignore = "needs bubblewrap, and Pythons in GRADE_OTHER_PYTHONS"]
fn the_samples_get_the_same_marks_on_other_pythons() {
    let pythons = std::env::var("GRADE_OTHER_PYTHONS")
        .expect("list Pythons that have NumPy in GRADE_OTHER_PYTHONS, as in PATH");
    for python in std::env::split_paths(&pythons) {
        check_samples(python.to_str().unwrap());
    }
}

#[test]
#[ignore = "needs bubblewrap and NumPy"]
#[rustfmt::skip]
fn each_convention_is_recognised_and_costs_nothing() {
    let count_blank = edit(SKELETON, "LOWEST_TILE = 1", "LOWEST_TILE = 0");
    let handout = edit(&count_blank, "self.g + manhattan(grid)", "self.g + manhattan((parent or self).grid)");
    let other_edition = edit(&count_blank, "len(expanded))", "len(expanded) + 1)");
    check("mp1", "mp1.py", "mp1", &[
        (TEXTBOOK.into(), 10.0, "count-convention", "convention textbook, which gives 10"),
        (SKELETON.into(), 10.0, "skeleton-path count-convention",
            "for 7 3 2 / 1 0 5 / 4 6 8 it takes 12 moves, where 10 do"),
        (SKELETON.into(), 10.0, "skeleton-path count-convention", "convention skeleton, which gives 4"),
        (handout, 10.0, "skeleton-path count-convention", "skeleton + count-blank + parent-estimate, which gives 10"),
        (other_edition, 10.0, "count-convention", "skeleton + count-blank + count-goal, which gives 7"),
    ]);
}

#[test]
#[ignore = "needs bubblewrap and Python"]
#[rustfmt::skip]
fn any_correct_program_gets_full_marks() {
    let chatty = edit(TEXTBOOK, "        if board == GOAL", "        show(board); print('visited', len(reached))\n        if board == GOAL");
    let chatty = edit(&chatty, "        show(board)\n", "        print('h =', manhattan(board)); print('!', file=sys.stderr); show(board)\n");
    check("mp1", "mp1.py", "mp1", &[
        (chatty, 10.0, "count-convention", "textbook"),
        (edit(TEXTBOOK, "sys.exit(0)", "input('Press Enter')"), 10.0, "count-convention", ""),
        (edit(TEXTBOOK, "\\n [", "\\n\\n["), 10.0, "count-convention", ""),
        (edit(TEXTBOOK, "-g, next", "g, next"), 10.0, "count-unexplained", "and the skeleton's is"),
        (edit(TEXTBOOK, "\"START\"", "\"Start:\"").replace("ACTION:", "action -"), 10.0, "count-convention", ""),
        (edit(TEXTBOOK, "mp1input", "MP1Input"), 10.0, "count-convention", ""),
        // Nothing is left over from the board before.
        (format!("import sys; open('log', 'x'); assert not hasattr(sys, 'ran'); sys.ran = 1\n{TEXTBOOK}"), 10.0, "count-convention", ""),
    ]);
}

#[test]
#[ignore = "needs bubblewrap and Python"]
#[rustfmt::skip]
fn mistakes_are_named() {
    let slip = |old, new| edit(TEXTBOOK, old, new);
    let tile_moves = slip(r#""up": -3, "down": 3, "left": -1, "right": 1"#, r#""down": -3, "up": 3, "right": -1, "left": 1"#);
    check("mp1", "mp1.py", "mp1", &[
        (slip("g + manhattan(child)", "manhattan(child)"), 6.0, "greedy-search", "moves, where"),
        (slip("g + manhattan(child)", "g + 3 * manhattan(child)"), 6.0, "not-shortest count-unexplained", "h is weighted"),
        (slip("sum(steps(cell, tile) for", MISPLACED), 6.0, "not-manhattan", "misplaced tiles"),
        (edit(SKELETON, "self.g + manhattan(grid)", "self.g"), 5.0, "no-heuristic", "breadth-first"),
        (tile_moves, 8.0, "tile-direction count-convention", "move 1 says left, and should say right"),
        (slip(r#""ACTION:", action"#, r#""ACTION:", None"#), 7.0, "wrong-action count-convention", "no direction"),
        (slip("{} {} {}]", "{}, {}, {}]"), 9.0, "format count-convention", "`[[3, 1, 2]` where `[[3 1 2]` belongs"),
        (slip("enumerate(path, 1)", "enumerate(path[1:], 1)"), 3.0, "illegal-move", "move 1 goes from 3 1 2 / 4 7 5 / 0 6 8"),
        (slip(r#""START""#, r#""Move 0 ACTION: None""#), 9.0, "format count-convention", "where `START` belongs"),
        (slip("enumerate(path, 1)", "enumerate(path)"), 9.0, "format count-convention", "`Move 0 ACTION: right` where"),
        (slip("board == GOAL", "len(path) == 2"), 3.0, "wrong-ends", "misses the goal"),
        (slip("file.read().split()", "'312475068'"), 3.0, "wrong-ends", "mp1input.txt is not used"),
        (slip("=\", visited", "=\", 10"), 9.0, "count-impossible", "it is 10, but the path alone has 14"),
        (slip("print(\"\\nNumber", "str(\"\\nNumber") .replace(", visited)", ")"), 9.0, "count-missing", ""),
        (slip("print(\"START\")", "print(\"START\"); path[0]"), 9.0, "count-convention solved-board", "IndexError"),
        ("print('START\\n102345678\\nMove 1 ACTION: left\\n012345678')".into(), 0.0, "no-solution", "no search is seen"),
        ("while print('START\\n102345678\\nMove 1 ACTION: left\\n012345678'): pass".into(), 0.0, "no-solution", "no search is seen"),
        ("print('to do')".into(), 0.0, "no-solution", "3 1 2 / 4 7 5 / 0 6 8"),
        ("print('1\\n' * 4_000_001)".into(), 0.0, "output-limit", "more than 4,000,000 lines"),
        ("while True: input()".into(), 0.0, "reads-input", "(mp1.py, line 1)"),
        (format!("exit()\n{TEXTBOOK}"), 0.0, "exits", ""),
    ]);
}

#[test]
#[ignore = "needs bubblewrap and Python"]
#[rustfmt::skip]
fn credit_is_board_by_board() {
    let on = |boards: &str, slip: &str| edit(TEXTBOOK, "    path, visited = search(start)\n", &format!("    path, visited = search(start)\n    if {boards}: {slip}\n"));
    let known = "''.join(map(str, start)) not in '312475068 125638047 402635718 732105468 631872045 125670834 012345678'";
    let detour = "path += [('right', (1, 0, *GOAL[2:])), ('left', GOAL)]";
    check("mp1 --time-limit 1", "mp1.py", "mp1", &[
        (on("len(path) == 8", "1 / 0"), 9.09, "crash count-convention", "ZeroDivisionError"),
        (on("len(path) == 8", "import os; os.abort()"), 9.09, "crash count-convention", "brings Python down"),
        (on("len(path) == 4", "any(iter(int, 1))"), 9.09, "time-limit count-convention", "on 1 of 11 boards"),
        (on("len(path) == 8", detour), 9.2, "not-shortest count-convention", "10 moves, where 8 do"),
        (edit(TEXTBOOK, "=\", visited", "=\", visted"), 8.0, "crash", "NameError"),
        (on(known, "sys.exit()"), 0.0, "exits", "any of the boards that are drawn"),
    ]);
}

#[test]
#[ignore = "needs bubblewrap and NumPy"]
#[rustfmt::skip]
fn the_board_is_given_in_the_way_that_a_program_asks_for_it() {
    let opens = |name| edit(TEXTBOOK, "\"mp1input.txt\"", name);
    let kinds = "input-name count-convention";
    check("mp1", "mp1.py", "mp1", &[
        (opens(r"r'C:\work\mp1input.txt'"), 9.0, kinds, r"opens C:\work\mp1input.txt"),
        (opens("sys.argv[1]"), 9.0, kinds, "command line"),
        (opens("input('File: ')"), 9.0, kinds, "typed input"),
        (edit(TEXTBOOK, "with open(\"mp1input.txt\")", "with sys.stdin"), 9.0, kinds, "typed input"),
        (opens("(sys.argv + ['mp1input.txt'])[1]"), 10.0, "count-convention", ""),
        (edit(SKELETON, "mp1input", "/home/student-a/board"), 9.0, "input-name skeleton-path count-convention", "opens /home"),
    ]);
}

#[test]
#[ignore = "needs bubblewrap and Python"]
#[rustfmt::skip]
fn the_heuristic_is_judged_by_the_work_and_not_by_the_count() {
    let guided_by = |h: &str| edit(TEXTBOOK, "g + manhattan(child)", &format!("g + {h}"));
    let lying = |program: &str| edit(program, "=\", visited", "=\", len(path) + int(visited ** 0.45)");
    let straight_line = guided_by("sum(abs(complex(i // 3 - t // 3, i % 3 - t % 3)) for i, t in enumerate(child) if t)");
    let misplaced = edit(TEXTBOOK, "sum(steps(cell, tile) for", MISPLACED);
    let one_uphill = edit(TEXTBOOK, "if g < reached", "if g + manhattan(child) <= manhattan(start) + 2 and g < reached");
    for seed in [1, 2] {
        check(&format!("mp1 --seed {seed}"), "mp1.py", "mp1", &[
            (guided_by("0"), 5.0, "no-heuristic", "that A* with Manhattan distance never does"),
            (lying(&guided_by("0")), 4.0, "no-heuristic count-impossible", "but the program is seen to generate"),
            (lying(&misplaced), 5.0, "not-manhattan count-impossible", "misplaced tiles"),
            (straight_line.clone(), 8.0, "not-manhattan", "straight-line distance"),
            (one_uphill.clone(), 2.0, "hill-climbing", "needs 2 moves away from the goal"),
        ]);
    }
}

#[test]
#[ignore = "needs bubblewrap and NumPy"]
fn a_search_is_seen_however_it_keeps_its_boards() {
    let stored = include_str!("../cases/solutions/mp1_stored_as.py");
    let desk = Desk::new();
    let forms = "lists text spaced bytes places packed blank_as_none".split(' ');
    for form in forms.clone() {
        let right = edit(stored, "= lists()", &format!("= {form}()"));
        let blind = edit(&right, "WEIGHT = 1", "WEIGHT = 0");
        desk.hand_in(form, "mp1.py", right)
            .hand_in(&format!("blind-{form}"), "mp1.py", blind);
    }
    let self_test = "search((6, 3, 1, 8, 7, 2, 0, 4, 5))\ndef show";
    let table = "KNOWN = list(itertools.permutations(GOAL))\ndef search";
    let in_thread = "import threading; threading.Thread(target=main).start()";
    let in_thread = edit(TEXTBOOK, "if __name__ == \"__main__\"", "def main()") + in_thread;
    desk.hand_in("self-test", "mp1.py", edit(TEXTBOOK, "def show", self_test))
        .hand_in("table", "mp1.py", edit(TEXTBOOK, "def search", table))
        .hand_in("thread", "mp1.py", in_thread);
    let marks = desk.marks("mp1 class --seed 3");
    for form in forms {
        marks.expect(form, "mp1", 10.0, "count-unexplained", "");
        marks.expect(&format!("blind-{form}"), "mp1", 5.0, "no-heuristic", "");
    }
    marks.expect("self-test", "mp1", 10.0, "count-convention", "");
    marks.expect(
        "table",
        "mp1",
        10.0,
        "heuristic-unclear count-convention",
        "",
    );
    marks.expect("thread", "mp1", 10.0, "count-convention", "");
}

#[test]
#[ignore = "needs bubblewrap and Python"]
fn a_table_of_another_seeds_answers_earns_nothing() {
    let desk = Desk::new();
    // Unconfined, a self-check can write down all that it is asked.
    let log = desk.path("table.py");
    let recorder = format!(
        "{}\nprint(f'TABLE[{{start}}] = {{path, visited}}', file=open({log:?}, 'a'))",
        edit(TEXTBOOK, "sys.exit(0)", "")
    );
    desk.write("mp1.py", recorder)
        .run("mp1 mp1.py --unconfined --seed 1");
    let table = format!(
        "TABLE = {{}}\n{}{}",
        desk.read("table.py"),
        edit(TEXTBOOK, "= search(start)", "= TABLE[start]")
    );
    desk.hand_in("a", "mp1.py", table)
        .hand_in("b", "mp1.py", TEXTBOOK);
    let marks = |seed| desk.marks(&format!("mp1 class --seed {seed}"));
    marks(1).expect(
        "a",
        "mp1",
        10.0,
        "heuristic-unclear count-convention",
        "no search is seen",
    );
    for seed in 2..5 {
        marks(seed).expect("a", "mp1", 0.0, "crash", "KeyError");
    }
}

#[test]
#[ignore = "needs bubblewrap and Python"]
fn the_seed_draws_the_boards() {
    let desk = Desk::new();
    desk.hand_in(
        "a",
        "mp1.py",
        edit(TEXTBOOK, "sum(steps(cell, tile) for", MISPLACED),
    );
    let task = |seed| desk.marks(&format!("mp1 class --seed {seed}")).of("a")["tasks"][0].clone();
    let (first, second) = (task(1), task(2));
    assert_eq!(first["score"], second["score"]);
    assert_ne!(first["findings"], second["findings"]);
}

#[test]
#[ignore = "needs bubblewrap and Python"]
fn renamed_files_are_submissions_and_headings_give_names() {
    let signed = |name| {
        edit(
            TEXTBOOK,
            "Intelligence\\n",
            &format!("Intelligence\\nNAME: {name}"),
        )
    };
    let desk = Desk::new();
    desk.write("class/one_mp1.py", signed("Student One"))
        .write("class/two_MP1.py", signed("[put your name here]"));
    let marks = desk.marks("mp1 class");
    assert_eq!(marks.of("one_mp1.py")["students"][0]["name"], "Student One");
    assert_eq!(marks.of("one_mp1.py")["total"], 10.0);
    assert_eq!(marks.of("two_MP1.py")["flags"][0]["kind"], "placeholder");
}
