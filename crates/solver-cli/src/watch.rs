//! `--trace` and `--html`: the two flags, and a search that is recorded if they ask.

use std::fmt::Display;
use std::fs;
use std::hash::Hash;
use std::io::Write;
use std::path::{Path, PathBuf};

use clap::Args;
use clap::builder::{PathBufValueParser, TypedValueParser};
use replay::{Level, Notation, Replay, Scene};
use search_core::{AnySearch, Cost, Event, Outcome};

use crate::platform::show_progress_of;
use crate::{Error, Result, note, warn, write_whole};

/// `--trace` and `--html`, for a command to `#[command(flatten)]`. A flag that cannot go with
/// them names `trace` or `html` in its `conflicts_with`.
#[derive(Args, Clone, Debug, Default)]
#[command(about = None, long_about = None)]
pub struct WatchArgs {
    /// First print the search as a table: each state expanded, g, h, f and the frontier
    #[arg(long)]
    trace: bool,
    /// Also write a web page that plays the solution and the search
    #[arg(long, value_name = "FILE", value_parser = PathBufValueParser::new().try_map(page_file))]
    html: Option<PathBuf>,
}

impl WatchArgs {
    /// Whether `--trace` was given.
    pub fn wants_trace(&self) -> bool {
        self.trace
    }

    /// Whether `--html` was given.
    pub fn wants_page(&self) -> bool {
        self.html.is_some()
    }

    /// Whether either was.
    pub fn is_given(&self) -> bool {
        self.wants_trace() || self.wants_page()
    }

    /// The file that `--html` names.
    pub fn page(&self) -> Option<&Path> {
        self.html.as_deref()
    }
}

/// Checks where a page is to go. `--html board.txt` is an easy slip, and must not cost the user their board.
pub fn page_file(path: PathBuf) -> std::result::Result<PathBuf, &'static str> {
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

/// A command's search, to be shown as its flags ask.
pub struct Watch<'a> {
    args: &'a WatchArgs,
    /// What will be shown, for the command to add its facts to.
    pub replay: Replay<'a>,
}

impl<'a> Watch<'a> {
    /// The page, if there is one, has this title and draws its states as this scene.
    pub fn new(args: &'a WatchArgs, title: &str, scene: Scene<'a>) -> Self {
        let replay = match args.wants_page() {
            true => Replay::in_memory(title, scene),
            false => Replay::for_table(scene),
        };
        Self { args, replay }
    }

    /// For a search that has been recorded already.
    pub fn of(args: &'a WatchArgs, replay: Replay<'a>) -> Self {
        Self { args, replay }
    }

    /// Runs a fresh search to its end. With neither flag it is not recorded, and has its full speed.
    pub fn run<S: Clone + Eq + Hash, A: Copy, C: Cost>(
        &mut self,
        mut search: impl AnySearch<S, A, C>,
        notation: &Notation<'_, S, A, C>,
    ) -> Outcome<S, A, C> {
        match self.args.is_given() {
            true => self.record(search, notation, |_| {}),
            false => search.run(),
        }
    }

    /// Runs and records a fresh search, telling `listen` of every event.
    pub fn record<S: Clone + Eq + Hash, A: Copy, C: Cost>(
        &mut self,
        search: impl AnySearch<S, A, C>,
        notation: &Notation<'_, S, A, C>,
        mut listen: impl FnMut(&Event<S, A, C>),
    ) -> Outcome<S, A, C> {
        self.replay.run_with(search, notation, |event| {
            show_progress_of(event);
            listen(event);
        })
    }

    /// Prints `warning: ...` on standard error, and says the same on the page.
    pub fn warn(&mut self, message: impl Display) {
        warn(&message);
        self.replay.message(Level::Warning, message);
    }

    /// Prints `note: ...` on standard error, and says the same on the page.
    pub fn tell(&mut self, message: impl Display) {
        note(&message);
        self.replay.message(Level::Note, message);
    }

    /// Writes the page and prints the table, as the flags ask.
    ///
    /// The page gets the `error` that the command is about to end with. That is how a stopped
    /// search's lower bound gets there: only the command knows whether its heuristic proves one.
    pub fn show(mut self, error: Option<&Error>, out: &mut impl Write) -> Result<()> {
        if let Some(error) = error {
            self.replay.message(Level::Error, error);
        }
        // The page comes first, so that a pipe that closes early doesn't lose it.
        if let Some((path, page)) = self.args.page().zip(self.replay.fitted_page()) {
            write_whole(path, page.html.as_bytes())?;
            if let Some((kept, length)) = page.shortened {
                note(format_args!(
                    "to stay under 5 MB, the page has the first {kept} of the solution's {length} moves"
                ));
            }
        }
        if self.args.wants_trace() {
            match self.replay.table() {
                Some(table) => writeln!(out, "{table}")?,
                None if self.replay.was_stopped() => {}
                None => note("--trace has no steps to show, as no search was needed"),
            }
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_page_is_ever_replaced() {
        let folder = tempfile::tempdir().unwrap();
        let accepts = |name: &str, exists: bool| {
            let path = folder.path().join(name);
            if exists {
                fs::write(&path, "1 2 3").unwrap();
            }
            page_file(path).is_ok()
        };
        assert!(accepts("new", false) && accepts("old.HTML", true));
        assert!(!accepts("board.txt", true));
        assert!(page_file("-".into()).unwrap_err().contains("name a file"));
    }
}
