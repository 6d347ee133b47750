//! What every command in the workspace shares: its shape, flags, files, messages and exit codes.
//!
//! ```
//! use std::io::Write;
//!
//! use solver_cli::{Command, Exit, Output, Result};
//!
//! #[derive(clap::Parser)]
//! struct Cli {
//!     number: u32,
//! }
//!
//! impl Command for Cli {
//!     fn run(&self, out: &mut Output) -> Result<Exit> {
//!         writeln!(out, "{} is left over", self.number % 2)?;
//!         Ok(Exit::passed_if(self.number % 2 == 0))
//!     }
//! }
//!
//! assert_eq!(Cli::run_line(["even", "4"]), Exit::Done);
//! assert_eq!(Cli::run_line(["even", "5"]), Exit::Failed);
//! assert_eq!(Cli::run_line(["even", "five"]), Exit::BadInput);
//! assert_eq!(Cli::run_line(["even", "--help"]), Exit::Done);
//! ```
//!
//! This crate is public only so that the commands can be installed, and has no stable items.

mod command;
mod exit;
mod files;
mod input;
mod limits;
mod message;
pub mod platform;
mod stdout;
mod watch;

pub use command::{Command, run_line};
pub use exit::{Error, Exit, Result, Status};
pub use files::{Files, write_whole};
pub use input::{Input, input_name, open, read};
pub use limits::{LimitArgs, stopped};
pub use message::{note, warn};
pub use stdout::{Output, write_json};
pub use watch::{Watch, WatchArgs, page_file};
