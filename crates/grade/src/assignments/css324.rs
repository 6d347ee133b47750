//! CSS324 homework 1. Each task runs in a process of its own, so neither can cost the other.

mod driver;
mod families;
mod h3;
mod jugs;
mod members;
mod pours;

use std::sync::LazyLock;
use std::time::Duration;

use solver_cli::Result;

use super::checks::problem;
use super::definition::{Assignment, BuiltIn, Key, Review, Task};
use crate::finding::Finding;
use crate::intake::{Layout, Snapshot, Wanted};
use crate::sandbox::{Program, Sandbox};

const JUGS: &str = "task-1/water3.py";
const PUZZLE: &str = "task-2/eight_puzzle.py";

pub(super) const BUILT_IN: BuiltIn = BuiltIn {
    about: "Mark CSS324 homework 1: members.py, the water jugs and h3",
    example: "grade css324 submissions --csv marks.csv",
    kinds: &[problem::KINDS, jugs::KINDS, families::KINDS],
    assignment,
};

fn assignment() -> Assignment {
    Assignment {
        name: "css324",
        title: "CSS324 homework 1".to_owned(),
        tasks: vec![
            Task::new("task1", "Task 1: water jugs", 5.0, JUGS),
            Task::new("task2", "Task 2: h3", 5.0, PUZZLE),
        ],
        layout: Layout {
            files: vec![
                Wanted::new(members::MEMBERS, &["sid"]),
                Wanted::new(JUGS, &["initial_state", "is_goal", "successors"]),
                Wanted::new(PUZZLE, &["h3"]),
            ],
        },
        time_limit: Duration::from_secs(10),
        commands: Vec::new(),
        answers: None,
        key: Box::new(|_, _| Ok(Box::new(Css324::new()))),
    }
}

struct Css324 {
    jugs: jugs::Key,
    /// It takes a moment, which a class without the file is spared.
    h3: LazyLock<h3::Key>,
}

impl Css324 {
    fn new() -> Self {
        Self {
            jugs: jugs::Key::new(),
            h3: LazyLock::new(h3::Key::new),
        }
    }
}

impl Key for Css324 {
    fn review(&self, files: &Snapshot, sandbox: &Sandbox) -> Result<Review> {
        let (students, mut flags) = members::review(files);
        let mut task = |file, driver, judge: &dyn Fn(Program) -> Result<Vec<Finding>>| {
            let program = match files.file(file) {
                Ok(path) => Program::new(files, path, sandbox),
                Err(absence) => return Ok(vec![absence]),
            };
            let findings = judge(program)?;
            if findings.is_empty() {
                let broken = driver::review(program, driver)?.into_iter();
                flags.extend(broken.map(|flag| flag.about(file)));
            }
            Result::Ok(findings)
        };
        let tasks = vec![
            task(JUGS, "ucgs_water3.py", &|program| self.jugs.judge(program))?,
            task(PUZZLE, "asg_eight_puzzle.py", &|program| {
                self.h3.judge(program)
            })?,
        ];
        Ok(Review {
            students,
            flags,
            tasks,
        })
    }
}
