//! `pathfind`: solves, traces and checks a graph or a maze.
//!
//! As a library it has the command and its two problems, for other front ends to run.

// No module imports from a group below its own.

// The problem.
mod map;
mod states;

// How it is drawn.
mod diagram;
mod picture;

// What the jobs of `course` are given, and the one job that is not among them.
mod homework;
mod question;
mod tour;

// Flags, files and standard error.
mod args;
mod command;
mod grid;
mod read;
mod scenario;

pub use args::Cli;
pub use grid::GridAsJson;
pub use map::Map;
pub use tour::Tour;
