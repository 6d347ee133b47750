//! Signs of life on standard error: a line that changes on a terminal, and rare notes elsewhere.

use std::io::{self, IsTerminal};
use std::sync::{Mutex, PoisonError};
use std::time::Duration;

use indicatif::{HumanCount, ProgressBar, ProgressStyle};
use solver_cli::platform::{IN_BROWSER, Instant, show_progress};

/// Work that ends sooner than this shows nothing.
const QUIET: Duration = Duration::from_secs(1);
const BETWEEN_FRAMES: Duration = Duration::from_millis(100);
const MOST_BETWEEN_NOTES: Duration = Duration::from_secs(60);

pub(crate) struct Meter {
    started: Instant,
    state: Mutex<State>,
}

struct State {
    /// When to show something next, counted from the start.
    due: Duration,
    /// It wipes its line when dropped.
    spinner: Option<ProgressBar>,
}

impl Meter {
    pub(crate) fn new() -> Self {
        Self {
            started: Instant::now(),
            state: Mutex::new(State {
                due: QUIET,
                spinner: None,
            }),
        }
    }

    /// Shows the news if it is time for some. Otherwise it costs one look at the clock.
    pub(crate) fn show(&self, news: impl FnOnce() -> String) {
        let Ok(mut state) = self.state.try_lock() else {
            return;
        };
        let now = self.started.elapsed();
        if now < state.due {
            return;
        }
        if IN_BROWSER {
            state.due = now + BETWEEN_FRAMES;
            show_progress(&news());
        } else if io::stderr().is_terminal() {
            state.due = now + BETWEEN_FRAMES;
            let spinner = state.spinner.get_or_insert_with(spinner);
            spinner.set_message(format!("{} s: {}", now.as_secs(), news()));
            spinner.tick();
        } else {
            state.due = now + now.min(MOST_BETWEEN_NOTES);
            solver_cli::note(format_args!("after {} s: {}", now.as_secs(), news()));
        }
    }

    /// Lets `print` use the terminal without running into the meter's line.
    pub(crate) fn aside<T>(&self, print: impl FnOnce() -> T) -> T {
        let state = self.state.lock().unwrap_or_else(PoisonError::into_inner);
        match &state.spinner {
            Some(spinner) => spinner.suspend(print),
            None => print(),
        }
    }
}

fn spinner() -> ProgressBar {
    let style = ProgressStyle::with_template("{spinner} {wide_msg}");
    ProgressBar::new_spinner().with_style(style.expect("the template is valid"))
}

/// A running search, in words.
pub(crate) fn describe(bound: u32, generated: u64) -> String {
    let generated = HumanCount(generated);
    format!("at least {bound} moves, {generated} nodes generated")
}
