//! `slide solve`: right answers, in order, in every form.

use std::io::{BufRead, BufReader};

use itertools::Itertools;
use serde_json::json;

use crate::oracle::{self, assert_solves, blank_last, written};
use crate::{EASY, User, hopeless};

const METHODS: [&str; 4] = [
    "--algorithm auto",
    "--algorithm astar",
    "--algorithm ida",
    "--algorithm ida --heuristic linear-conflict",
];

#[test]
#[ignore = "solves 8,640 tasks by each method"]
fn every_arrangement_of_six_cells_agrees_with_breadth_first_search() {
    let user = User::new();
    let boards = (0..6).permutations(6).collect_vec();
    for (columns, blank) in [2, 3].into_iter().cartesian_product(0..6) {
        let mut goal = vec![3, 1, 5, 2, 4];
        goal.insert(blank, 0);
        let distances = oracle::distances(&goal, columns);
        let input = boards
            .iter()
            .map(|board| written(board, columns))
            .join("\n");
        for method in METHODS {
            let line = format!("solve --json --goal '{}' {method}", written(&goal, columns));
            let records = user.pipe(&input, &line).expect(1).records();
            for (board, record) in boards.iter().zip_eq(&records) {
                match distances.get(board) {
                    Some(&length) => assert_solves(record, board, &goal, columns, length),
                    None => assert_eq!(record["status"], "unsolvable"),
                }
            }
        }
    }
}

#[test]
#[ignore = "solves 181,440 boards"]
fn all_eight_puzzles_come_out_shortest_and_in_order() {
    let goal = blank_last(9);
    let boards = oracle::distances(&goal, 3)
        .into_iter()
        .sorted()
        .collect_vec();
    assert_eq!(boards.len(), 181_440);
    let input = boards
        .iter()
        .map(|(board, _)| board.iter().join(""))
        .join("\n");
    let ran = User::new()
        .pipe(&input, "solve --json --threads 3")
        .expect(0);
    for ((board, length), line) in boards.iter().zip_eq(ran.out.lines()) {
        assert_solves(
            &serde_json::from_str(line).unwrap(),
            board,
            &goal,
            3,
            *length,
        );
    }
}

#[test]
fn faults_that_other_solvers_have_shipped() {
    let user = User::new();
    for (board, goal, length) in [
        ("187432650", "blank-last", None),
        ("134802765", "blank-last", None),
        ("1 2 3 7/12 8 15 4/13 10 11 5/9 6 14 0", "blank-last", None),
        (
            "1 2 3 4/5 6 7 8/9 10 11 0/13 14 15 12",
            "blank-last",
            Some(1),
        ),
        ("134862705", "spiral", Some(5)),
        ("134862705", "123804765", Some(5)),
        ("134862705", "blank-last", None),
        ("780654123", "blank-last", Some(26)),
        ("102345678", "012345678", Some(1)),
        ("102754863", "blank-last", Some(11)),
    ] {
        for method in METHODS {
            let ran = user.run(&format!(
                "solve --json --board '{board}' --goal {goal} {method}"
            ));
            let (code, status) = if length.is_some() {
                (0, "solved")
            } else {
                (1, "unsolvable")
            };
            let record = ran.expect(code).record();
            assert_eq!(record["status"], status, "{board} {method}");
            assert_eq!(record["length"], json!(length), "{board} {method}");
        }
    }
}

#[test]
fn each_notation_spells_the_same_moves() {
    let user = User::new();
    let boards = "2 moves of the blank: DR\n\n\
                  Start:\n1 2 3\n4 0 6\n7 5 8\n\n\
                  Move 1: down\n1 2 3\n4 5 6\n7 0 8\n\n\
                  Move 2: right\n1 2 3\n4 5 6\n7 8 0\n\n";
    for (notation, text, moves) in [
        ("blank", "2 moves of the blank: DR\n", "DR"),
        ("tile", "2 moves of the tiles: UL\n", "UL"),
        ("numbers", "2 moves by tile number: 5 8\n", "5 8"),
        ("boards", boards, "DR"),
    ] {
        let line = format!("solve --notation {notation}");
        let ran = user.pipe(EASY, &line).expect(0);
        assert_eq!(ran.out, format!("Goal: blank-last\n{text}"));
        assert_eq!(
            user.pipe(EASY, &(line + " --json")).record()["moves"],
            moves
        );
    }
    let record = user.pipe(EASY, "solve --notation boards --json").record();
    let path = json!([EASY, "1 2 3 / 4 5 6 / 7 0 8", "1 2 3 / 4 5 6 / 7 8 0"]);
    assert_eq!(record["boards"], path);
}

#[test]
fn an_unsolvable_board_is_told_which_goal_it_can_reach() {
    let user = User::new();
    let out = user.pipe("134862705", "solve").expect(1).out;
    assert!(
        out.contains("cannot reach 1 2 3 / 4 5 6 / 7 8 0: sorting"),
        "{out}"
    );
    assert!(out.contains("with --goal spiral\n"), "{out}");
    let record = user.pipe("134862705", "solve --json").record();
    assert_eq!(record["reachable_goals"], json!(["spiral"]));
}

#[test]
fn one_bad_board_does_not_stop_the_rest() {
    let user = User::new();
    let hard = hopeless(&user);
    let input = format!("{EASY}\n123456770\n187432650\n{hard}\n# a comment\n1 2 / 0 3\n");
    let ran = user.pipe(&input, "solve --json --time-limit 1").expect(2);
    let records = ran.records();
    let summary = records
        .iter()
        .map(|record| json!([record["line"], record["status"]]));
    assert_eq!(
        json!(summary.collect_vec()),
        json!([
            [1, "solved"],
            [2, "invalid"],
            [3, "unsolvable"],
            [4, "limit"],
            [6, "solved"]
        ])
    );
    assert!(
        ran.err.contains("standard input:2: tile 7 appears twice"),
        "{ran:?}"
    );
    assert!(
        ran.err.contains("1 invalid, 1 unsolvable, 1 stopped"),
        "{ran:?}"
    );
    assert!(records[3]["seconds"].as_f64() > Some(0.0));
    assert!(records[3]["generated"].as_u64() > records[3]["expanded"].as_u64());
}

#[test]
fn a_limit_reports_a_true_bound_and_is_not_taken_for_unsolvable() {
    let user = User::new();
    for method in [
        "astar --state-limit 100",
        "ida --state-limit 100",
        "ida --time-limit 0",
    ] {
        // The board needs 31 moves, and its Manhattan distance is 21.
        let line = format!("solve --board 867254301 --algorithm {method}");
        let record = user.run(&format!("{line} --json")).expect(3).record();
        let bound = record["lower_bound"].as_u64().unwrap();
        assert!(
            record["status"] == "limit" && (21..=31).contains(&bound),
            "{record}"
        );
        let ran = user.run(&line).expect(3);
        assert!(
            ran.out.contains(&format!("at least {bound} moves")),
            "{ran:?}"
        );
        assert!(ran.err.contains("raise --"), "{ran:?}");
    }
}

#[test]
fn each_heuristic_expands_fewer_than_the_one_before() {
    let user = User::new();
    let expanded = ["none", "h1", "manhattan", "linear-conflict"].map(|heuristic| {
        let line = format!("solve --json --algorithm astar --heuristic {heuristic}");
        let record = user.pipe("724506831", &line).record();
        assert_eq!(record["length"], 20);
        record["expanded"].as_u64().unwrap()
    });
    assert!(
        expanded.is_sorted_by(|more, fewer| more > fewer),
        "{expanded:?}"
    );
}

#[test]
fn the_largest_board_is_solved() {
    let user = User::new();
    let goal = (0..=255).collect_vec();
    let mut board = goal.clone();
    board[..16].rotate_left(1);
    for method in METHODS {
        let line = format!("solve --json --goal blank-first {method}");
        let record = user.pipe(&written(&board, 16), &line).record();
        assert_solves(&record, &board, &goal, 16, 15);
    }
}

#[test]
fn flags_that_would_do_nothing_are_refused() {
    let user = User::new();
    for (flags, words) in [
        ("--heuristic manhattan", "add --algorithm"),
        ("--state-limit 5", "--algorithm astar"),
        ("--threads 0", "from 1 to 1024"),
        ("--time-limit -1", "number of seconds"),
        ("--goal snake", "blank-last, blank-first, spiral"),
        (
            "--goal '1 2 / 3 0'",
            "the board is 3x3, but the goal is 2x2",
        ),
    ] {
        user.run(&format!("solve --board '{EASY}' {flags}"))
            .refuses(words);
    }
}

#[test]
fn a_closed_pipe_ends_the_run_quietly() {
    let user = User::new();
    let file = tempfile::NamedTempFile::new().unwrap();
    let boards = format!("{EASY}\n").repeat(10_000) + &hopeless(&user);
    std::fs::write(&file, boards).unwrap();
    let mut running = user.start(&format!("solve --json '{}'", file.path().display()));
    let out = BufReader::new(running.0.stdout.take().unwrap());
    assert!(out.lines().next().unwrap().unwrap().contains("solved"));
    let err = std::io::read_to_string(running.0.stderr.take().unwrap()).unwrap();
    assert!(
        running.0.wait().unwrap().success() && !err.contains("error"),
        "{err}"
    );
}
