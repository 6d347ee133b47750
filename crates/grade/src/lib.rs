//! `grade` marks a class's solutions to search assignments, and names each mistake.
//!
//! `intake` finds the work and makes a copy of it. One of the `assignments` has the
//! `sandbox` call the student's code, and holds the answers against its key. What it finds is
//! priced as `marks`, and `reports` writes those out. Each imports only from the ones before
//! it in this order: intake, sandbox, assignments, marks, reports.

mod assignments;
mod authoring;
mod cli;
mod finding;
mod grading;
mod intake;
mod marks;
mod records;
mod reports;
mod sandbox;
mod scratch;
mod sheet;

use std::io::Write;

use clap::CommandFactory;
use solver_cli::{Exit, Output, Result};

use crate::assignments::{BUILT_IN, custom};
pub use crate::cli::Cli;
use crate::cli::{Command, MarkBuiltIn};
use crate::grading::grade;
use crate::intake::collect;
use crate::sandbox::lib601;

impl solver_cli::Command for Cli {
    fn run(&self, out: &mut Output) -> Result<Exit> {
        let result = run(&self.command, out);
        scratch::end_if_interrupted();
        result
    }
}

fn run(command: &Command, out: &mut impl Write) -> Result<Exit> {
    match command {
        Command::Mark(MarkBuiltIn { assignment, flags }) => grade(assignment, flags, out)?,
        Command::Custom { assignment, flags } => grade(&custom::read(assignment)?, flags, out)?,
        Command::New(flags) => authoring::new(flags)?,
        Command::Check(flags) => return authoring::check(flags, out),
        Command::Collect(flags) => {
            return collect::run(
                flags,
                &BUILT_IN.map(|known| (known.assignment)().layout),
                out,
            );
        }
        Command::Rubric => out.write_all(marks::standard_rubric().as_bytes())?,
        Command::Lib601 { folder } => {
            solver_cli::note(format!("wrote {}", lib601::export(folder)?.display()));
        }
        Command::Completions { shell } => {
            // Buffered, since the generator panics on a closed pipe.
            let mut script = Vec::new();
            clap_complete::generate(*shell, &mut Cli::command(), "grade", &mut script);
            out.write_all(&script)?;
        }
    }
    Ok(Exit::Done)
}
