//! `solve --quick`, and the advice to use it.

use std::io::{BufRead, BufReader};

use itertools::Itertools;
use serde_json::Value;

use crate::oracle::{assert_solves, blank_last, distances, tiles, written};
use crate::{EASY, User, hopeless};

fn number(record: &Value, key: &str) -> usize {
    record[key].as_u64().unwrap() as usize
}

#[test]
fn large_boards_get_a_solution_with_no_time_at_all() {
    let user = User::new();
    for (rows, columns) in [(5, 5), (2, 16), (16, 3), (10, 10), (16, 16)] {
        let goal = Vec::from_iter((0..rows * columns).map(|tile| tile as u8));
        let scramble = format!("scramble --size {rows}x{columns} --goal blank-first --seed 1");
        let board = user.run(&scramble).expect(0).out;
        let solve = "solve --quick --time-limit 0 --goal blank-first --json";
        let record = user.pipe(&board, solve).expect(0).record();
        let length = number(&record, "length");
        assert_solves(&record, &tiles(&board), &goal, columns, length);
        assert!(number(&record, "lower_bound") < length, "{record}");
        assert_eq!(record.get("shortest"), Some(&Value::Null));
    }
}

#[test]
fn the_bound_and_the_length_enclose_the_distance() {
    let goal = blank_last(8);
    let boards = distances(&goal, 4).into_iter().sorted().step_by(400);
    let (boards, distances): (Vec<_>, Vec<_>) = boards.unzip();
    let input = boards.iter().map(|board| written(board, 4)).join("\n");
    let mut proved = Vec::new();
    for effort in [0, 100] {
        let solve = format!("solve --effort {effort} --json");
        let records = User::new().pipe(&input, &solve).expect(0).records();
        for ((record, board), distance) in records.iter().zip_eq(&boards).zip(&distances) {
            let (bound, length) = (number(record, "lower_bound"), number(record, "length"));
            assert_solves(record, board, &goal, 4, length);
            assert!((bound..=length).contains(distance), "{record}");
            assert_eq!(record["shortest"] == true, bound == length, "{record}");
        }
        proved.push(records.iter().all(|record| record["shortest"] == true));
    }
    assert_eq!(proved, [false, true]);
}

#[test]
fn an_effort_gives_one_answer_on_any_number_of_threads() {
    let user = User::new();
    let board = hopeless(&user);
    let solve = |flags| user.pipe(&board, &format!("solve {flags}")).expect(0).out;
    let answer = solve("--quick --effort 50 --threads 1");
    assert!(answer.ends_with(" (not proved shortest)\n"), "{answer}");
    assert_eq!(answer, solve("--effort 50 --threads 3"));
    assert!(answer.len() < solve("--effort 0").len());
}

#[test]
fn verify_reads_a_quick_answer() {
    let user = User::new();
    let hard = "8 6 7 / 2 5 4 / 3 0 1";
    for (board, effort, code) in [(EASY, 100, 0), (hard, 0, 1)] {
        for form in ["", "--json", "--notation boards", "--notation numbers"] {
            let solve = format!("solve --board '{board}' --effort {effort} {form}");
            let answer = user.run(&solve).expect(0).out;
            let verify = format!("verify --board '{board}' --moves-file - --json");
            assert_eq!(
                user.pipe(&answer, &verify).expect(code).record()["solves"],
                true
            );
        }
    }
}

#[test]
fn bad_boards_and_flags_are_refused_as_ever() {
    let user = User::new();
    let ran = user.pipe(&format!("2 1 / 3 0\n{EASY}"), "solve --quick --json");
    let statuses = ran.expect(1).records();
    assert_eq!(statuses[0]["status"], "unsolvable");
    assert_eq!(statuses[1]["moves"], "DR");
    for (flags, words) in [
        ("--quick --algorithm astar", "a search of its own"),
        ("--effort 5 --trace", "a search of its own"),
        ("--quick --order LURD", "a search of its own"),
        ("--quick --state-limit 5", "use --time-limit"),
        ("--effort 5 --time-limit 1", "cannot be used with"),
        ("--effort -1", "a whole number"),
    ] {
        user.pipe(EASY, &format!("solve {flags}")).refuses(words);
    }
}

#[test]
fn an_exact_search_that_has_no_hope_names_quick() {
    let user = User::new();
    let solve = format!("solve --board '{}' --time-limit", hopeless(&user));
    let stopped = user.run(&format!("{solve} 0")).expect(3).err;
    assert!(stopped.contains("use --quick"), "{stopped}");

    let mut running = user.start(&format!("{solve} 60"));
    let mut notes = BufReader::new(running.0.stderr.take().unwrap()).lines();
    let warning = notes.find(|line| line.as_ref().unwrap().contains("--quick"));
    let warning = warning.unwrap().unwrap();
    assert!(
        warning.starts_with("note: this board looks hopeless"),
        "{warning}"
    );
}
