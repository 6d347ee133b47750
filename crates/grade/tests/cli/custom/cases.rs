//! Functions and programs in any language, held against an instructor's cases.

use super::support::{case, desk_with, expect, hand_in};
use crate::support::{Desk, edit};

#[test]
#[ignore = "needs bubblewrap and Python"]
#[rustfmt::skip]
fn a_route_planner_in_python() {
    let desk = desk_with("routes");
    let right = case("routes/key/planner.py");
    let slip = |old, new| edit(&right, old, new);
    let variants = [
        (slip("return path", "return __import__('collections').deque(path)"), "", ""),
        (slip("f = further + ", "f = further + 2 * "), "wrong-answer", "and the cheapest"),
        (slip("return path", "return path[1:]"), "wrong-answer", "1716 of 1716 cases fail; the smallest: shortest_path(Map("),
        (slip("return path", "return [start, goal][: len(path)]"), "wrong-answer", "no move leads from"),
        (slip("return path", "return path if start != goal else path[1]"), "crash", "54 of 1716"),
        (slip("return path", "return len(path)"), "wrong-answer", "not a list of nodes"),
        (slip("def shortest_path", "def route"), "missing-function", "shortest_path"),
    ];
    hand_in(&desk, "planner.py", &variants);
    let scores = expect(&desk.marks("custom hw class"), "route", &variants);
    assert_eq!((scores[2], scores[4]), (0.0, 9.69));
    assert!(scores[1] > 5.0, "{scores:?}");
}

#[test]
#[ignore = "needs bubblewrap, Python and g++"]
#[rustfmt::skip]
fn a_maze_in_cpp() {
    let desk = desk_with("mazes");
    let right = case("mazes/key/solution.cpp");
    let slip = |old, new| edit(&right, old, new);
    let on_largest = |code: &str| edit(&right, "while (!", &format!("if (side == 11) {{ {code} }} while (!"));
    let variants = [
        (right.clone(), "", ""),
        (slip("waiting.begin()", "waiting.end() - 1"), "wrong-answer", "and the cheapest"),
        (slip("int side", "side"), "build-failed", "main.cpp:12:5: error:"),
        (slip("output.txt", "out.txt"), "crash", "writes no output.txt"),
        (slip("<< \"FAIL\"", "<< \"none\""), "wrong-answer", "on the input 'S#\\n#G\\n', the program gives 'none'"),
        (on_largest("*(volatile int *)0 = 1;"), "crash", "SIGSEGV"),
        (on_largest("for (volatile int i = 0;; i = 0);"), "time-limit", "1 of 10"),
        (on_largest("std::string hog(1500 << 20, 'x'); for (volatile int i = 0;; i = 0);"), "memory-limit", "1024 MiB"),
    ];
    hand_in(&desk, "main.cpp", &variants);
    desk.hand_in("case-3", "output.txt", "FAIL").hand_in("copy", "main (1).cpp", format!("\u{feff}{right}"));
    let marks = desk.marks("custom hw class --time-limit 4");
    assert_eq!(expect(&marks, "maze", &variants)[5..], [9.0; 3]);
    marks.expect("copy", "maze", 10.0, "", "");
    assert!(marks.of("case-2")["flags"].to_string().contains("\"review\""));
}

#[test]
#[ignore = "needs bubblewrap, Python and a JDK"]
fn an_eight_puzzle_in_java_from_a_download() {
    let desk = desk_with("eight");
    let (solver, board) = (case("eight/Solver.java"), case("eight/Board.java"));
    let hog = "List<long[]> all = new ArrayList<>(); while (start.charAt(0) == '8') all.add(new long[1 << 20]); Deque";
    let solvers = [
        // As Notepad saves it.
        format!("\u{feff}// é\n{solver}"),
        edit(
            &solver,
            "+ move)",
            "+ move + (start.charAt(0) == '0' ? \"\" : \"X\"))",
        ),
        edit(
            &solver,
            "Deque<String> waiting",
            &format!("{hog}<String> waiting"),
        ),
    ];
    for (number, solver) in solvers.iter().enumerate() {
        let prefix = format!("class/student_10{number}_900{number}");
        desk.write(&format!("{prefix}_Solver.java"), solver)
            .write(&format!("{prefix}_Board-1.java"), &board);
    }
    let marks = desk.marks("custom hw class");
    marks.expect("student_100", "solver", 10.0, "", "");
    assert_eq!(marks.of("student_100")["flags"].to_string(), "[]");
    marks.expect(
        "student_101",
        "solver",
        6.0,
        "wrong-answer",
        "the arguments 123456708",
    );
    marks.expect("student_102", "solver", 8.0, "crash", "OutOfMemoryError");
}

const DOUBLES: &str = "\
def cases(seed): return [f'{n}\\n' for n in range(4)]
def check(case, answer): return None if int(answer) == 2 * int(case) else 'that is not its double'
";

fn doubles(file: &str, commands: &str) -> Desk {
    let desk = Desk::new();
    let task = "[[task]]\nname = 'double'\npoints = 4\nkind = 'cases'\ncases = 'key/cases.py'";
    desk.write(
        "hw/assignment.toml",
        format!("{task}\nfile = '{file}'\n{commands}"),
    )
    .write("hw/key/cases.py", DOUBLES);
    desk
}

#[test]
#[ignore = "needs bubblewrap and Python"]
fn programs_in_rust_and_python_read_standard_input() {
    let desk = doubles("main.rs", "build = 'rustc main.rs'\nrun = './main'");
    let rust = "fn main() { let n: u32 = std::io::read_to_string(std::io::stdin()).unwrap().trim().parse().unwrap(); print!(\"{}\", n * n) }";
    desk.hand_in("a", "main.rs", rust);
    desk.marks("custom hw class").expect(
        "a",
        "double",
        2.0,
        "wrong-answer",
        "on the input '1\\n', the program gives '1': that is not its double",
    );

    let desk = doubles("main.py", "run = 'python3 main.py'");
    let variants = [
        ("print(2 * int(input())); exit(1)".to_owned(), "", ""),
        (
            "print(2 * input() + 1)".to_owned(),
            "crash",
            "ends with exit code 1: TypeError",
        ),
        (
            "print('Answer:', 2 * int(input()))".to_owned(),
            "wrong-answer",
            "on which check raises ValueError",
        ),
        (
            "while True: print('more')".to_owned(),
            "crash",
            "more than 4 MiB",
        ),
        // It would find the key, if that were among its files.
        (
            "import glob; print(len(glob.glob('/s*/key/*')) + 2 * int(input()))".to_owned(),
            "",
            "",
        ),
    ];
    hand_in(&desk, "main.py", &variants);
    let marks = desk.marks("custom hw class");
    expect(&marks, "double", &variants);
    assert!(
        marks.of("case-2")["flags"]
            .to_string()
            .contains("\"review\"")
    );
}

#[test]
#[ignore = "needs bubblewrap and Python"]
fn an_answer_cannot_run_code_where_the_key_is() {
    let desk = doubles("main.py", "function = 'double'");
    let forges = "import pickle\npickle.dumps = lambda *_, **__: b\"cbuiltins\\nint\\n(V0\\ntR.\"\ndef double(n): pass";
    desk.hand_in("a", "main.py", forges);
    desk.marks("custom hw class")
        .expect("a", "double", 0.0, "wrong-answer", "not plain data");
}

#[test]
#[ignore = "needs bubblewrap and Python"]
fn the_instructors_own_faults_stop_the_marking() {
    let desk = doubles("main.c", "build = 'no-such-cc main.c'\nrun = './a.out'");
    desk.hand_in("a", "main.c", "");
    assert!(
        desk.refusal("custom hw class")
            .contains("no-such-cc is not installed")
    );

    let desk = doubles("main.py", "run = 'python3 main.py'");
    for (old, new, says) in [
        ("range(4)", "rang(4)", "cases.py, line 1"),
        ("range(4)", "range(0)", "0 cases"),
        ("f'{n}\\n'", "n", "a program's case is"),
        ("def check", "def test", "has no function check"),
        ("None if", "None if True or", "passes an empty answer"),
        (
            "return None if",
            "return False if True or",
            "check gives False",
        ),
    ] {
        desk.write("hw/key/cases.py", edit(DOUBLES, old, new));
        let message = desk.refusal("check hw");
        assert!(
            message.contains("assignment.toml:5: key/cases.py is at fault")
                && message.contains(says),
            "{message}"
        );
    }
}
