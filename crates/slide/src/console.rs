//! What surrounds the searches of one run: Ctrl-C, the progress meter and the table cache.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use pattern_db::{Cache, Solver};

use crate::args::Common;
use crate::meter::Meter;

pub(crate) struct Console {
    /// Once set, every search stops and reports what it has proved.
    pub(crate) cancel: Arc<AtomicBool>,
    pub(crate) meter: Arc<Meter>,
}

impl Console {
    /// From here on Ctrl-C cancels the searches, and a second one ends the process. Read the
    /// input first, so that Ctrl-C still ends a wait for it.
    pub(crate) fn start() -> Self {
        let cancel = Arc::new(AtomicBool::new(false));
        #[cfg(not(target_family = "wasm"))]
        cancel_on_ctrl_c(cancel.clone());
        let meter = Arc::new(Meter::new());
        Self { cancel, meter }
    }

    pub(crate) fn cancel(&self) {
        self.cancel.store(true, Ordering::Relaxed);
    }

    pub(crate) fn is_cancelled(&self) -> bool {
        self.cancel.load(Ordering::Relaxed)
    }

    /// The pattern solver, with the user's cache, saying on standard error what it does there.
    pub(crate) fn solver(&self, common: &Common, time_limit: Option<Duration>) -> Solver {
        let meter = self.meter.clone();
        let mut solver = Solver::new()
            .threads(common.thread_count())
            .cancel_on(self.cancel.clone())
            .on_notice(move |notice| {
                meter.aside(|| match notice.is_warning() {
                    true => solver_cli::warn(&notice),
                    false => solver_cli::note(&notice),
                });
            });
        if let Some(cache) = Cache::for_user() {
            solver = solver.cache(cache);
        }
        if let Some(each_board) = time_limit {
            solver = solver.time_limit(each_board);
        }
        solver
    }
}

#[cfg(not(target_family = "wasm"))]
fn cancel_on_ctrl_c(flag: Arc<AtomicBool>) {
    /// Tools such as `timeout` send one interrupt twice, which must not count as insisting.
    const ECHO: Duration = Duration::from_millis(500);
    /// What shells report for a command that Ctrl-C killed.
    const KILLED: i32 = 130;

    let mut first = None;
    // Without a handler Ctrl-C just ends the process, which is no reason to refuse the work.
    let _ = ctrlc::set_handler(move || {
        flag.store(true, Ordering::Relaxed);
        if first.get_or_insert_with(std::time::Instant::now).elapsed() > ECHO {
            std::process::exit(KILLED);
        }
    });
}
