//! `pathfind`: solves, traces and checks a graph or a maze.
//!
//! This is a library only so that the playground can run it, and has no stable items.

// No module imports from a group below its own.

// The problem.
mod map;
mod states;
mod words;

// Each job, from a map to text. None touches a file or standard error.
mod answer;
mod audit;
mod compare;
mod diagram;
mod expect;
mod question;
mod watch;

// Flags, files and standard error.
mod args;
mod command;
mod grid;
mod read;
mod scenario;

#[doc(hidden)]
pub use {args::Cli, command::run, grid::write_grid};
