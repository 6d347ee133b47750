//! Solves a jug puzzle and prints the solution in the course's format.

mod command;

use std::io::Write;
use std::process::ExitCode;

use clap::Parser;
use search_core::Verdict;
use solver_cli::{Exit, Result};

use self::command::args::Cli;
use self::command::{report, watch};

fn main() -> ExitCode {
    solver_cli::run_command(|out| run(&Cli::parse(), out))
}

pub(crate) fn run(cli: &Cli, out: &mut impl Write) -> Result<Exit> {
    cli.files().check()?;
    let puzzle = cli.puzzle()?;

    // A replay runs the search, and records it if --trace or --html asks.
    let mut replay = watch::replay(cli, &puzzle);
    let mut outcome = replay.run(puzzle.search().limits(cli.limits()), &watch::notation());
    if let Some(obstacle) = puzzle.obstacle() {
        solver_cli::note(&obstacle);
        // That settles it, even if the search was cut short.
        outcome.verdict = Verdict::Unsolvable;
        replay.unsolvable(obstacle);
    }

    watch::show(out, replay, &outcome)?;
    report::write(out, cli, &puzzle, &outcome)?;
    css324::exit(&outcome)
}
