//! Solves a sliding puzzle and prints the assignment's trace.

mod command;

use std::io::Write;
use std::process::ExitCode;

use clap::Parser;
use solver_cli::{Exit, Result};

use self::command::args::Cli;
use self::command::{counts, report, shortest, watch};

fn main() -> ExitCode {
    solver_cli::run_command(|out| run(&Cli::parse(), out))
}

pub(crate) fn run(cli: &Cli, out: &mut impl Write) -> Result<Exit> {
    cli.files().check()?;
    let (input, start) = cli.read_board()?;
    if cli.counts {
        return counts::run(cli, &start, out);
    }

    let convention = cli.convention();
    let attempt = match cli.is_watched() {
        false => mp1::solve(&start, convention, cli.limits(&start)),
        true => watch::solve(cli, &input, &start, out)?,
    };

    report::write(out, cli, &attempt)?;
    let answer = attempt.map_err(|failure| report::explain(&start, convention, failure))?;
    shortest::warn_after_answer(cli, &answer, out)?;
    Ok(Exit::Done)
}
