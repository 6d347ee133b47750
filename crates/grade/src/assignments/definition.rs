//! What every assignment has: tasks, the files that hold them, and a key to review them by.

use std::path::PathBuf;
use std::time::Duration;

use solver_cli::Result;

use crate::finding::{Finding, Kinds};
use crate::intake::{Layout, Snapshot, Student};
use crate::sandbox::Sandbox;

/// An assignment with a subcommand of its own.
pub(crate) struct BuiltIn {
    pub(crate) about: &'static str,
    pub(crate) example: &'static str,
    /// Its own kinds of finding.
    pub(crate) kinds: &'static [Kinds],
    pub(crate) assignment: fn() -> Assignment,
}

pub(crate) struct Assignment {
    /// Its subcommand.
    pub(crate) name: &'static str,
    pub(crate) title: String,
    pub(crate) tasks: Vec<Task>,
    pub(crate) layout: Layout,
    /// The default for `--time-limit`.
    pub(crate) time_limit: Duration,
    /// The shell commands that build and run students' programs.
    pub(crate) commands: Vec<String>,
    /// The folder of an instructor's reference solution, which no student's code may see.
    pub(crate) answers: Option<PathBuf>,
    pub(crate) key: KeyMaker,
}

/// Works out the answers, for the cases that a seed draws.
pub(crate) type KeyMaker = Box<dyn Fn(&Sandbox, u64) -> Result<Box<dyn Key>>>;

/// A part of an assignment that has a mark of its own.
#[derive(Clone, Debug)]
pub(crate) struct Task {
    /// As rubrics and reports spell it.
    pub(crate) name: String,
    pub(crate) title: String,
    /// What it is worth, unless a rubric says otherwise.
    pub(crate) points: f64,
    /// The required file that holds it.
    pub(crate) file: String,
}

impl Task {
    pub(crate) fn new(name: &str, title: &str, points: f64, file: &str) -> Self {
        Self {
            name: name.to_owned(),
            title: title.to_owned(),
            points,
            file: file.to_owned(),
        }
    }
}

/// An answer key. It is worked out once, and shared by the threads that mark a class.
pub(crate) trait Key: Sync {
    /// An error is the instructor's to mend. Whatever the student did wrong is a finding.
    fn review(&self, files: &Snapshot, sandbox: &Sandbox) -> Result<Review>;
}

/// What was found in one submission, before the rubric puts a price on it.
#[derive(Debug, Default)]
pub(crate) struct Review {
    /// Whose the work says that it is.
    pub(crate) students: Vec<Student>,
    pub(crate) flags: Vec<Finding>,
    /// The findings for each of the assignment's tasks, in their order.
    pub(crate) tasks: Vec<Vec<Finding>>,
}
