//! Published instances, which are not part of this repository.

use std::path::PathBuf;
use std::{env, fs};

use itertools::Itertools;

use crate::User;
use crate::oracle::{assert_solves, tiles};

fn lines(file: &str) -> Vec<String> {
    let folder = env::var_os("SLIDE_BENCHMARKS").expect("SLIDE_BENCHMARKS names the instances");
    let text = fs::read_to_string(PathBuf::from(folder).join(file)).unwrap();
    text.lines().map(String::from).collect()
}

/// The boards of `NAME.txt`, with their lengths.
fn instances(name: &str) -> Vec<(String, usize)> {
    let lengths = lines(&format!("{name}.lengths")).into_iter();
    let lengths = lengths.map(|length| length.parse().unwrap());
    lines(&format!("{name}.txt"))
        .into_iter()
        .zip_eq(lengths)
        .collect()
}

/// Solves boards towards the blank-first goal, and replays every path.
fn check(user: &User, instances: &[(String, usize)], side: u8, count: usize) {
    let boards = instances.iter().map(|(board, _)| board).join("\n");
    let ran = user.pipe(&boards, "solve --json --goal blank-first");
    let records = ran.expect(0).records();
    assert_eq!(records.len(), count);
    let goal = (0..side * side).collect_vec();
    for ((board, length), record) in instances.iter().zip_eq(&records) {
        assert_solves(record, &tiles(board), &goal, side.into(), *length);
    }
}

#[test]
#[ignore = "needs the folder that SLIDE_BENCHMARKS names"]
fn korf_100() {
    check(&User::new(), &instances("korf100"), 4, 100);
}

#[test]
#[ignore = "needs the folder that SLIDE_BENCHMARKS names, and large tables"]
fn eighty_moves() {
    let boards = lines("eighty-moves.txt").into_iter();
    check(
        &User::new(),
        &boards.map(|it| (it, 80)).collect_vec(),
        4,
        17,
    );
}

#[test]
#[ignore = "needs the folder that SLIDE_BENCHMARKS names, and large tables"]
fn twenty_four() {
    check(&User::new(), &instances("twenty-four"), 5, 3);
}

#[test]
#[ignore = "needs the folder that SLIDE_BENCHMARKS names, the largest tables, and minutes"]
fn the_easiest_twenty_of_korf_and_felner() {
    let numbers = [
        1, 4, 5, 13, 16, 22, 25, 26, 27, 28, 29, 30, 32, 36, 37, 38, 40, 44, 46, 47,
    ];
    let (user, all) = (User::new(), instances("korf-felner"));
    check(&user, &numbers.map(|number| all[number - 1].clone()), 5, 20);
    // Their work has repaid the whole catalogue.
    let listing = user.run("tables list --json").expect(0).record();
    assert_eq!(listing["tables"].as_array().unwrap().len(), 15);
}
