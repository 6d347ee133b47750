//! MP1: runs the student's program on several boards, and tells from what it prints and the
//! boards that it holds whether it is A\* with Manhattan distance.

mod attempt;
mod boards;
mod counts;
mod heuristic;
mod kinds;
mod lengths;
mod replay;
mod runs;
#[cfg(test)]
mod simulated;
mod space;
mod transcript;
mod verdict;

use std::time::Duration;

use itertools::chain;
use plain_text::excerpt;
use solver_cli::Result;

use self::boards::Case;
use self::kinds::KINDS;
use super::definition::{Assignment, BuiltIn, Key, Review, Task};
use crate::finding;
use crate::intake::{Layout, Snapshot, Student, Wanted};
use crate::sandbox::{Program, Sandbox};

const PROGRAM: &str = "mp1.py";

pub(super) const BUILT_IN: BuiltIn = BuiltIn {
    about: "Mark MP1: run each mp1.py on several boards",
    example: "grade mp1 submissions --feedback notes",
    kinds: &[KINDS],
    assignment,
};

fn assignment() -> Assignment {
    Assignment {
        name: "mp1",
        title: "MP1".to_owned(),
        tasks: vec![Task::new("mp1", "MP1: sliding puzzle", 10.0, PROGRAM)],
        layout: Layout {
            files: vec![Wanted::new(PROGRAM, &["mp1input"])],
        },
        time_limit: Duration::from_secs(20),
        commands: Vec::new(),
        answers: None,
        key: Box::new(|_, seed| Ok(Box::new(Mp1(boards::draw(seed))))),
    }
}

struct Mp1(Vec<Case>);

impl Key for Mp1 {
    fn review(&self, files: &Snapshot, sandbox: &Sandbox) -> Result<Review> {
        let (name, findings) = match files.file(PROGRAM) {
            Ok(path) => {
                let program = Program::new(files, path, sandbox);
                let (attempts, input) = runs::attempt_all(program, &self.0)?;
                let name = attempts.iter().find_map(|attempt| attempt.name.clone());
                (name, chain(input, verdict::findings(attempts)).collect())
            }
            Err(absence) => (None, vec![absence]),
        };
        let placeholder = name
            .as_ref()
            .filter(|name| is_placeholder(name))
            .map(|name| {
                let message = format!(
                    "the heading still has a placeholder: NAME: {}",
                    excerpt(name)
                );
                finding::PLACEHOLDER.finding(message)
            });
        Ok(Review {
            students: Vec::from_iter(name.map(|name| Student {
                name,
                ..Student::default()
            })),
            flags: Vec::from_iter(placeholder),
            tasks: vec![findings],
        })
    }
}

fn is_placeholder(name: &str) -> bool {
    name.to_lowercase().contains("your name") || name.trim_matches(['.', '_', ' ']).is_empty()
}
