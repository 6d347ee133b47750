//! A command's side of a replay: the two flags, its messages, and the page's file.

use std::fmt::Display;
use std::fs;
use std::io::Write;
use std::path::{Path, PathBuf};

use clap::Args;
use clap::builder::{PathBufValueParser, TypedValueParser};
use solver_cli::Error;

use crate::replay::{Outputs, Replay};
use crate::scene::Scene;

/// `--trace` and `--html`, for a command to `#[command(flatten)]`. A flag that cannot go with
/// them names `trace` or `html` in its `conflicts_with`.
#[derive(Args, Clone, Debug, Default)]
#[command(about = None, long_about = None)]
pub struct ReplayArgs {
    /// First print the search as a table: each state expanded, g, h, f and the frontier
    #[arg(long)]
    trace: bool,
    /// Also write a web page that plays the solution and the search
    #[arg(long, value_name = "FILE", value_parser = PathBufValueParser::new().try_map(page_file))]
    html: Option<PathBuf>,
}

impl ReplayArgs {
    /// Whether `--trace` was given.
    pub fn wants_trace(&self) -> bool {
        self.trace
    }

    /// Whether `--html` was given.
    pub fn wants_page(&self) -> bool {
        self.html.is_some()
    }

    /// The file that `--html` names.
    #[doc(hidden)]
    pub fn page(&self) -> Option<&Path> {
        self.html.as_deref()
    }
}

/// `--html board.txt` is an easy slip, and must not cost the user their board.
fn page_file(path: PathBuf) -> Result<PathBuf, &'static str> {
    let extension = path.extension().unwrap_or_default().to_ascii_lowercase();
    let holds_data = fs::metadata(&path).is_ok_and(|file| file.is_file() && file.len() > 0);
    if path.as_os_str() == "-" {
        Err("the result goes to standard output, so name a file for the page, such as page.html")
    } else if holds_data && extension != "html" && extension != "htm" {
        Err("the page would replace this file, which is no .html file; name one such as page.html")
    } else {
        Ok(path)
    }
}

impl<'a> Replay<'a> {
    /// An empty replay, whose page has this title and draws its states as this scene. With
    /// neither flag it records and shows nothing.
    pub fn new(args: &'a ReplayArgs, title: &str, scene: Scene<'a>) -> Self {
        let is_watched = args.wants_trace() || args.wants_page();
        let mut replay = Self::of(title, is_watched.then_some(scene), args.wants_page());
        replay.outputs = Outputs {
            prints_table: args.wants_trace(),
            page_file: args.page(),
        };
        replay
    }

    /// Prints `warning: ...` on standard error, and says the same on the page.
    #[doc(hidden)]
    pub fn warn(&mut self, message: impl Display) {
        solver_cli::warn(&message);
        self.heading.messages.push(("warning", message.to_string()));
    }

    /// Prints `note: ...` on standard error, and says the same on the page.
    #[doc(hidden)]
    pub fn tell(&mut self, message: impl Display) {
        solver_cli::note(&message);
        self.heading.messages.push(("note", message.to_string()));
    }

    /// Puts on the page the error that the command is about to end with. That is how a stopped
    /// search's lower bound gets there: only the command knows whether its heuristic proves one.
    #[doc(hidden)]
    pub fn ends_with(&mut self, error: &Error) {
        self.heading.messages.push(("error", error.to_string()));
    }

    /// Writes the page and prints the table, as the flags ask.
    ///
    /// # Errors
    ///
    /// If either cannot be written.
    pub fn show(&self, out: &mut impl Write) -> solver_cli::Result<()> {
        // The page comes first, so that a pipe that closes early doesn't lose it.
        if let Some(path) = self.outputs.page_file
            && let Some(page) = self.make_page()
        {
            solver_cli::write_whole(path, page.html.as_bytes())?;
            if let Some((kept, length)) = page.shortened {
                solver_cli::note(format_args!(
                    "to stay under 5 MB, the page has the first {kept} of the solution's {length} moves"
                ));
            }
        }
        if self.outputs.prints_table {
            match self.table() {
                Some(table) => writeln!(out, "{table}")?,
                None if self.was_stopped() => {}
                None => solver_cli::note("--trace has no steps to show, as no search was needed"),
            }
        }
        Ok(())
    }
}
