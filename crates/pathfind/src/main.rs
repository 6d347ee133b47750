//! The `pathfind` command.

use std::process::ExitCode;

use clap::Parser;

fn main() -> ExitCode {
    solver_cli::run_command(|out| pathfind::run(&pathfind::Cli::parse(), out))
}
