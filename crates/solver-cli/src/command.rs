//! The one shape of every command.

use std::ffi::OsString;
use std::io::Write;
use std::process::ExitCode;

use crate::message::tell;
use crate::{Exit, Output, Result, platform};

/// A command's flags, and what it does with them. Each command's crate has one, named `Cli`.
pub trait Command: clap::Parser {
    /// Does the job. Results go to `out`, and [notes](crate::note) to standard error.
    fn run(&self, out: &mut Output) -> Result<Exit>;

    /// Runs a whole command line, whose first word is the command's name. It reports any error, and
    /// never ends the process. A closed pipe is no error, and does not change the code.
    fn run_line(words: impl IntoIterator<Item: Into<OsString> + Clone>) -> Exit {
        run_line(words, Self::run)
    }

    /// Runs this process's own command line.
    fn main() -> ExitCode {
        Self::run_line(std::env::args_os()).into()
    }
}

/// [`Command::run_line`], for a job that needs more than its flags.
pub fn run_line<Cli: clap::Parser>(
    words: impl IntoIterator<Item: Into<OsString> + Clone>,
    run: impl Fn(&Cli, &mut Output) -> Result<Exit>,
) -> Exit {
    match Cli::try_parse_from(words) {
        Ok(cli) => conclude(&|out| run(&cli, out)),
        Err(usage) => explain(&usage),
    }
}

fn conclude(run: &dyn Fn(&mut Output) -> Result<Exit>) -> Exit {
    let mut out = Output::new();
    let result = run(&mut out);
    let flushed = out.flush();
    let result = result.and_then(|exit| Ok(flushed.map(|()| exit)?));
    result.unwrap_or_else(|error| {
        tell("error", &error);
        error.exit
    })
}

/// Prints what `clap` has to say, which is a refusal, or else the help or the version.
fn explain(usage: &clap::Error) -> Exit {
    let (stream, exit) = match usage.use_stderr() {
        true => ("stderr", Exit::BadInput),
        false => ("stdout", Exit::Done),
    };
    match platform::page() {
        Some(page) => (page.append)(stream, usage.to_string().as_bytes()),
        // With the stream closed there is nobody left to tell.
        None => drop(usage.print()),
    }
    exit
}
