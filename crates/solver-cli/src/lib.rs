//! What every command in the workspace shares: reading text, errors, exit codes and output.
//!
//! A command's `main` is one call to [`run_command`]:
//!
//! ```
//! use std::io::Write;
//!
//! fn main() -> std::process::ExitCode {
//!     solver_cli::run_command(|out| {
//!         writeln!(out, "a result")?;
//!         Ok(solver_cli::Exit::Done)
//!     })
//! }
//! ```

mod decode;
mod exit;
mod files;
mod limits;
mod message;
#[doc(hidden)]
pub mod platform;
mod source;
mod stdout;
mod stream;
mod table;

pub use exit::{Error, Exit, Result, run, run_command};
pub use files::write_whole;
pub use limits::{LimitArgs, status, stopped};
pub use message::{excerpt, note, printable, warn};
pub use source::Source;
pub use stdout::Output;
pub use table::{Align, Table};
// For the commands of this workspace; no part of the stable interface.
#[doc(hidden)]
pub use {files::Files, message::counted, source::input_name, stdout::write_json, stream::Stream};
