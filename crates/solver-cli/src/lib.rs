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
pub use files::{Files, write_whole};
pub use limits::{LimitArgs, status, stopped};
pub use message::{counted, excerpt, note, printable, warn};
pub use source::{Source, input_name};
pub use stdout::{Output, write_json};
pub use stream::Stream;
pub use table::{Align, Table};
