//! The `slide` command.

use std::process::ExitCode;

use clap::Parser;

fn main() -> ExitCode {
    solver_cli::run_command(|out| slide::run(&slide::Cli::parse(), out))
}
