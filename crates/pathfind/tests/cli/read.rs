//! How flags and files fit together. The forms themselves are tested in `search-maps`.

use std::fs;

use tempfile::NamedTempFile;

use crate::{json, names, run};

/// A file with this text, and the flag that names it.
fn file(flag: &str, text: &str) -> (NamedTempFile, String) {
    let file = NamedTempFile::new().unwrap();
    fs::write(&file, text).unwrap();
    let flag = format!("{flag} '{}'", file.path().display());
    (file, flag)
}

#[test]
fn an_awkward_file_is_solved_or_refused_with_its_cause() {
    for case in include_str!("files.txt").split("\n=== ").skip(1) {
        let (head, text) = case.split_once('\n').unwrap();
        let (flags, result) = head.split_once('|').unwrap().1.split_once(" => ").unwrap();
        let ran = run(text, flags);
        match result.strip_prefix('!') {
            Some(cause) => drop(ran.says(2, cause)),
            None if result == "none" => assert_eq!(ran.code, 1, "{head}"),
            None => assert_eq!(ran.says(0, &format!("Cost: {result}\n")).err, "", "{head}"),
        }
    }
}

#[test]
fn a_flag_wins_over_a_bad_value_in_the_file() {
    run("start: X\ngoal: Y\nS -> G 1", "--from S --to G").says(0, "Cost: 1");
    run("start: 9, 9\n..\n.G", "--from 0,0").says(0, "Cost: 2");
    let text = "g = {(0, 0): [((1, 2), 4)]}\nstart = input()";
    run(text, "--from 0,0 --to '(1,2)'").says(0, "Cost: 4");
}

#[test]
fn a_table_of_numbers_is_what_the_flags_make_it() {
    let text = "0 1 4\n1 0 2\n4 2 0";
    run(text, "--format matrix --from 0 --to 2").says(0, "Cost: 3");
    run(text, "--format edges --directed --from 0 --to 1").says(0, "Cost: 4");
    run(text, "--columns 3,2,1 --directed --from 0 --to 2").says(0, "Cost: 4");
    run(text, "--wall 4 --from 0,0 --to 1,2").says(0, "Cost: 4");
}

#[test]
fn a_faulty_h_is_refused_only_if_it_is_used() {
    let (_file, from_file) = file("--heuristic", "S 2\nA 1\nG 0");
    for (h, fault) in [
        ("h(S) = 2", "h is missing for `A`"),
        ("h(S) = -2", "is negative"),
        ("h(S) = high", "`high`"),
        ("h(X) = 2", "no node `X`"),
        ("h(S) = 2\nh(S) = 1", "as 2 and as 1"),
        ("Heuristic:\nS: 2\nA: ?", "the h of `A`, `?`"),
        ("node,h\nS,2\nA,", "the h of `A` is missing"),
        ("h = {'S': 2, 'A': None}", "the h of `A`, `None`"),
    ] {
        let text = format!("start: S\ngoal: G\nS -> A 1\nA -> G 1\n{h}");
        run(&text, "--algorithm astar").says(2, fault);
        for flag in ["--heuristic zero", &from_file] {
            run(&text, &format!("--algorithm astar {flag}")).says(0, "Cost: 2");
        }
    }
}

#[test]
fn a_node_with_no_h_is_shown_where_it_is_first_named() {
    let text = "# F is a slip\nh(S) = 2\nS -> AF 1\nh(AF) = 1\nAF -> F 3\nAF -> G 1";
    run(text, "--algorithm astar --from S --to G").says(2, ":5: h is missing for `F`");
}

#[test]
fn a_goal_from_a_flag_needs_no_h() {
    let text = "start: S\nS -> G 1\nh(S) = 1";
    run(text, "--algorithm astar --to G").says(0, "Cost: 1");
}

#[test]
fn an_error_explains_why_a_flag_names_no_node() {
    run("digraph { n0 [label=S]; n0 -> n1 }", "--from S").says(2, "a node goes by its ID");
}

#[test]
fn both_spellings_of_an_accent_are_one_name() {
    let spellings = [
        ("Ia\u{219}i", "Br\u{103}ila"),
        ("Ias\u{326}i", "Bra\u{306}ila"),
    ];
    for [(iasi, braila), (from, to)] in [spellings, [spellings[1], spellings[0]]] {
        let text = format!("{iasi} -> {braila} 5\n{from} -> X 1\nX -> {to} 1");
        let (_file, h) = file("--heuristic", &format!("{from} 2\nX 1\n{to} 0"));
        let flags = format!("--from {from} --to {to} --algorithm astar {h}");
        assert_eq!(names(&json(&text, &flags)["path"]), "Iași X Brăila");
        run(&text, &format!("{flags} --expect '{from} X'")).says(0, "aima");
    }
}

#[test]
fn an_empty_file_is_called_empty() {
    for text in ["", " \n\n", "\u{feff}"] {
        run(text, "").says(2, "standard input is empty");
        for (flag, input) in [("--heuristic", "A -> B"), ("--scenario", "S.\n.G")] {
            let (_file, flag) = file(flag, text);
            run(input, &flag).says(2, "is empty");
        }
    }
}
