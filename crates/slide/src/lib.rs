//! `slide`: shortest solutions for sliding-tile puzzles of any size, one at a time or in bulk.
//!
//! As a library it has the command and its problem, for other front ends to run.

mod args;
mod chunks;
mod console;
mod meter;
mod notation;
mod scramble;
mod solve;
mod tables;
mod verify;

use std::io::Write;

use clap::{CommandFactory, Parser, Subcommand};
use clap_complete::Shell;
use solver_cli::{Exit, Output, Result};

pub use solve::Tiles;

const EXAMPLES: &str = "\
Examples:
  slide solve --board '1 2 3 / 4 0 6 / 7 5 8'              One board
  slide solve boards.txt --goal blank-first --json         A file of them
  slide scramble --size 3x3 --moves 12 --count 30          Exercises for a class
  slide verify --board '1 2 3 / 4 0 6 / 7 5 8' --moves DR  Check an answer";

/// Shortest solutions for sliding-tile puzzles, from 2x2 to 16x16
#[derive(Parser)]
#[command(version, propagate_version = true, after_help = EXAMPLES)]
pub struct Cli {
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    /// Find a shortest or a quick solution for one board, or for a file of many
    Solve(solve::Options),
    /// Make random solvable boards, or boards that need exactly so many moves
    Scramble(scramble::Options),
    /// Check that a list of moves is legal, solves a board, and is shortest
    Verify(verify::Options),
    /// Build, list or delete the cached pattern tables
    Tables(tables::Options),
    /// Print a completion script for a shell
    #[command(after_help = "Example:\n  source <(slide completions bash)")]
    Completions {
        /// The shell that will read it
        shell: Shell,
    },
}

impl Cli {
    /// The one board of a `solve` command line.
    pub fn tiles(&self) -> Result<Tiles> {
        match &self.command {
            Command::Solve(options) => options.tiles(),
            _ => Err(solver_cli::Error::bad_input(
                "only `solve` has a board to solve",
            )),
        }
    }
}

impl solver_cli::Command for Cli {
    fn run(&self, out: &mut Output) -> Result<Exit> {
        match &self.command {
            Command::Solve(options) => solve::run(options, out),
            Command::Scramble(options) => scramble::run(options, out),
            Command::Verify(options) => verify::run(options, out),
            Command::Tables(options) => tables::run(options, out),
            Command::Completions { shell } => completions(*shell, out),
        }
    }
}

fn completions(shell: Shell, out: &mut impl Write) -> Result<Exit> {
    // The generator would panic if it met a closed pipe itself.
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut Cli::command(), "slide", &mut script);
    out.write_all(&script)?;
    Ok(Exit::Done)
}
