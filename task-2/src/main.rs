//! Solves an eight-puzzle and prints the solution in the course's format.

mod command;

use std::io::Write;
use std::process::ExitCode;

use clap::Parser;
use sliding_tile::Puzzle;
use solver_cli::{Exit, Result};

use self::command::args::Cli;
use self::command::{audit, compare, overestimate, report, watch};

fn main() -> ExitCode {
    solver_cli::run_command(|out| run(&Cli::parse(), out))
}

pub(crate) fn run(cli: &Cli, out: &mut impl Write) -> Result<Exit> {
    cli.files().check()?;
    let (start, heuristic) = (cli.start()?, cli.heuristic());
    // A replay runs the search, and records it if --trace or --html asks.
    let mut replay = watch::replay(cli, &start);
    let puzzle = match Puzzle::new(&start, &task_2::goal()) {
        Ok(puzzle) => puzzle,
        Err(reason) => return report::unsolvable(out, cli, replay, reason),
    };
    if cli.audit {
        return audit::run(cli, &puzzle, out);
    }
    overestimate::warn(heuristic, &mut replay);
    if cli.compare {
        return compare::run(cli, &puzzle, out);
    }

    let search = css324::search(&puzzle, heuristic.function()).limits(cli.limits());
    let mut outcome = replay.run(search, &watch::notation(&puzzle));
    overestimate::drop_bound(heuristic, &mut outcome);

    watch::show(out, replay, &outcome)?;
    report::write(out, cli, &puzzle, &outcome)?;
    css324::exit(&outcome)
}
