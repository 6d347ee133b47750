//! The table cache, and all that can befall it. The 2x7 puzzle has the smallest large tables.

use std::io::{BufRead, BufReader};
use std::path::PathBuf;
use std::process::Command;
use std::sync::LazyLock;
use std::{fs, thread};

use itertools::Itertools;
use serde_json::json;

use crate::oracle::{assert_solves, blank_last, tiles};
use crate::{BINARY, Ran, User, finish};

const BUILD: &str = "tables build 2x7";
const SOLVE: &str = "solve --json";

/// Boards that are work enough to call for the large tables, with their lengths.
static WORK: LazyLock<Vec<(String, usize)>> = LazyLock::new(|| {
    let user = User::new();
    let boards = user.run("scramble --size 2x7 --count 40 --seed 1").out;
    let records = user.pipe(&boards, SOLVE).expect(0).records();
    let lengths = records
        .iter()
        .map(|record| record["length"].as_u64().unwrap() as usize);
    boards.lines().map(String::from).zip_eq(lengths).collect()
});

/// Solves the boards, and checks that the answers are those of an undisturbed run.
#[track_caller]
fn solve_rightly(command: Command) -> Ran {
    let ran = finish(command, &WORK.iter().map(|(board, _)| board).join("\n")).expect(0);
    for ((board, length), record) in WORK.iter().zip_eq(ran.records()) {
        assert_solves(&record, &tiles(board), &blank_last(14), 7, *length);
    }
    ran
}

/// All but the empty file on which runs take turns, which stays for good.
fn files(user: &User) -> Vec<PathBuf> {
    let entries = fs::read_dir(user.folder()).unwrap();
    let paths = entries.map(|entry| entry.unwrap().path());
    paths
        .filter(|path| !path.ends_with(".slide-lock"))
        .collect()
}

/// The listed tables that are sound, and those that are damaged.
fn tables(user: &User) -> (Vec<PathBuf>, Vec<PathBuf>) {
    let listing = user.run("tables list --json").expect(0).record();
    let tables = listing["tables"].as_array().unwrap().iter();
    let path = |table: &serde_json::Value| user.folder().join(table["file"].as_str().unwrap());
    tables
        .map(|table| match table["sound"] == true {
            true => Ok(path(table)),
            false => Err(path(table)),
        })
        .partition_result()
}

#[track_caller]
fn assert_all_sound(user: &User) {
    let (sound, damaged) = tables(user);
    assert!(
        !sound.is_empty() && damaged.is_empty(),
        "{sound:?} {damaged:?}"
    );
}

#[test]
#[ignore = "builds large tables"]
fn tables_are_built_listed_used_and_cleared() {
    let user = User::new();
    let keepsake = user.folder().join("notes.txt");
    fs::write(&keepsake, "not a table").unwrap();
    assert_eq!(user.run("tables list --json").record()["tables"], json!([]));

    let built = user.run(BUILD).expect(0);
    assert!(
        built.err.contains(user.folder().to_str().unwrap()),
        "{built:?}"
    );
    assert_eq!(built.out, user.run("tables list").out);
    assert_all_sound(&user);

    let solved = solve_rightly(user.command(SOLVE));
    assert!(
        !solved.err.to_lowercase().contains("build"),
        "{}",
        solved.err
    );

    assert!(
        user.run("tables clear")
            .expect(0)
            .out
            .starts_with("Deleted")
    );
    assert_eq!(files(&user), [keepsake]);
}

#[test]
#[ignore = "builds large tables"]
fn the_first_run_says_what_it_writes_and_where() {
    let user = User::new();
    let ran = solve_rightly(user.command(SOLVE));
    assert!(
        ran.err.contains(user.folder().to_str().unwrap()),
        "{}",
        ran.err
    );
    assert_all_sound(&user);
}

#[test]
fn easy_work_writes_nothing() {
    let user = User::new();
    let ran = user
        .pipe("1 2 3 4/5 6 7 8/9 10 11 0/13 14 15 12", "solve")
        .expect(0);
    assert_eq!((ran.err.as_str(), files(&user)), ("", vec![]));
}

#[test]
fn sizes_without_large_tables_are_refused() {
    let user = User::new();
    user.run("tables build 3x3").refuses("13 to 25 cells");
    user.run("tables build 6x6").refuses("13 to 25 cells");
}

fn survives(damage: fn(&mut Vec<u8>)) {
    let user = User::new();
    user.run(BUILD).expect(0);
    let (built, _) = tables(&user);
    for path in &built {
        let mut bytes = fs::read(path).unwrap();
        damage(&mut bytes);
        fs::write(path, bytes).unwrap();
    }
    assert_eq!(tables(&user), (vec![], built));
    let ran = solve_rightly(user.command(SOLVE));
    assert!(ran.err.contains("warning:"), "{}", ran.err);
    assert_all_sound(&user);
}

#[test]
#[ignore = "builds large tables"]
fn a_truncated_file_is_rebuilt() {
    survives(|bytes| bytes.truncate(bytes.len() / 2));
}

#[test]
#[ignore = "builds large tables"]
fn an_empty_file_is_rebuilt() {
    survives(Vec::clear);
}

#[test]
#[ignore = "builds large tables"]
fn a_file_with_one_bit_altered_is_rebuilt() {
    survives(|bytes| {
        let middle = bytes.len() / 2;
        bytes[middle] ^= 1;
    });
}

#[test]
#[ignore = "builds large tables"]
fn a_file_with_an_altered_header_is_rebuilt() {
    survives(|bytes| bytes[8..24].fill(0xff));
}

#[test]
#[ignore = "builds large tables"]
fn a_build_killed_halfway_leaves_nothing_harmful() {
    for is_writing in [false, true] {
        let user = User::new();
        let mut build = user.start(BUILD);
        let mut notes = BufReader::new(build.0.stderr.take().unwrap()).lines();
        notes.next().unwrap().unwrap();
        let has_bytes = |path: &PathBuf| path.metadata().is_ok_and(|file| file.len() > 0);
        while is_writing && !files(&user).iter().any(has_bytes) {
            assert!(build.0.try_wait().unwrap().is_none() || !files(&user).is_empty());
            thread::yield_now();
        }
        drop(build);
        solve_rightly(user.command(SOLVE));
        assert!(!tables(&user).0.is_empty());
        user.run("tables clear").expect(0);
        assert_eq!(files(&user), [] as [PathBuf; 0]);
    }
}

#[test]
#[ignore = "builds large tables"]
fn several_runs_at_once_share_a_cache() {
    let user = User::new();
    LazyLock::force(&WORK);
    thread::scope(|scope| {
        for _ in 0..2 {
            scope.spawn(|| user.run(BUILD).expect(0));
            scope.spawn(|| solve_rightly(user.command(SOLVE)));
        }
    });
    assert_all_sound(&user);
}

/// `slide` runs this line where no table can be saved.
fn works_without_saving(slide: impl Fn(&str) -> Command, cause: &str) {
    let ran = solve_rightly(slide(SOLVE));
    assert!(
        ran.err.contains("warning:") && ran.err.contains(cause),
        "{}",
        ran.err
    );
    finish(slide(BUILD), "").refuses(cause);
}

#[test]
#[ignore = "builds large tables"]
fn a_cache_folder_that_cannot_be_made_costs_only_time() {
    let user = User::new();
    let obstacle = user.folder().join("obstacle");
    fs::write(&obstacle, "a file").unwrap();
    let slide = |line: &str| {
        let mut command = user.command(line);
        command.env("SLIDE_CACHE_DIR", obstacle.join("cache"));
        command
    };
    works_without_saving(slide, "obstacle");
}

/// Runs `slide` with something else mounted on its cache folder. Permissions would not stop root.
fn mounted(user: &User, mount: &[&str], line: &str) -> Command {
    let mut command = Command::new("bwrap");
    command
        .args(["--dev-bind", "/", "/"])
        .args(mount)
        .arg(user.folder());
    command.arg(BINARY).args(line.split(' '));
    command.env("SLIDE_CACHE_DIR", user.folder());
    command
}

#[test]
#[ignore = "needs bubblewrap"]
fn a_read_only_disk_costs_only_time() {
    let user = User::new();
    let mount = ["--ro-bind", user.folder().to_str().unwrap()];
    works_without_saving(|line| mounted(&user, &mount, line), "Read-only");

    user.run(BUILD).expect(0);
    let ran = solve_rightly(mounted(&user, &mount, SOLVE));
    assert!(!ran.err.contains("warning:"), "{}", ran.err);
}

#[test]
#[ignore = "needs bubblewrap"]
fn a_full_disk_costs_only_time() {
    let user = User::new();
    let mount = ["--size", "65536", "--tmpfs"];
    works_without_saving(|line| mounted(&user, &mount, line), "No space");
}
