//! The assignments in `cases/custom`, and a class to mark by them.

use std::path::Path;

use crate::support::{Desk, Marks};

const CASES: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/cases/custom");

pub(super) fn case(path: &str) -> String {
    std::fs::read_to_string(Path::new(CASES).join(path)).unwrap()
}

/// A desk with a copy of an assignment in its folder `hw`.
pub(super) fn desk_with(assignment: &str) -> Desk {
    let desk = Desk::new();
    copy_in(&desk, assignment);
    desk
}

/// A desk with a course's template in `hw`, and stand-ins for the course's own files.
pub(crate) fn desk_like(course: &str) -> Desk {
    let desk = Desk::new();
    desk.run(&format!("new hw --like {course}"));
    copy_in(&desk, &format!("../courses/{course}"));
    desk
}

/// Cuts the assignment down to these tasks.
pub(crate) fn keep_tasks(desk: &Desk, names: &[&str]) {
    let whole = desk.read("hw/assignment.toml");
    let is_named = |task: &str| {
        names
            .iter()
            .any(|name| task.contains(&format!("name = \"{name}\"")))
    };
    let parts = whole.split("[[task]]").enumerate();
    let kept = parts.filter(|&(number, part)| number == 0 || is_named(part));
    desk.write(
        "hw/assignment.toml",
        Vec::from_iter(kept.map(|(_, part)| part)).join("[[task]]"),
    );
}

fn copy_in(desk: &Desk, folder: &str) {
    let root = Path::new(CASES).join(folder);
    for entry in walkdir::WalkDir::new(&root) {
        let path = entry.unwrap().into_path();
        if path.is_file() {
            let name = path.strip_prefix(&root).unwrap().display();
            desk.write(&format!("hw/{name}"), std::fs::read(&path).unwrap());
        }
    }
}

/// A program, with the kinds of finding and the words that it should get.
pub(super) type Variant<'a> = (String, &'a str, &'a str);

pub(super) fn hand_in(desk: &Desk, file: &str, variants: &[Variant]) {
    for (number, (program, ..)) in variants.iter().enumerate() {
        desk.hand_in(&format!("case-{number}"), file, program);
    }
}

/// Checks each variant's findings, and that it has full marks just if it has none.
/// Gives the scores.
#[track_caller]
pub(super) fn expect(marks: &Marks, task: &str, variants: &[Variant]) -> Vec<f64> {
    let score = |(number, &(_, kinds, says)): (usize, &Variant)| {
        let who = format!("case-{number}");
        let mut tasks = marks.of(&who)["tasks"].as_array().unwrap().iter();
        let mark = tasks.find(|it| it["task"] == task).unwrap();
        let score = mark["score"].as_f64().unwrap();
        marks.expect(&who, task, score, kinds, says);
        assert_eq!(mark["out_of"] == score, kinds.is_empty(), "{who}: {mark:#}");
        score
    };
    variants.iter().enumerate().map(score).collect()
}
