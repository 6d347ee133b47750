//! How long a search may go on: by the clock, or by a count of work that stands in for it.

use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use crate::platform::Instant;

#[derive(Clone, Copy, Debug)]
pub(crate) enum Limit {
    Time(Duration),
    Effort(u32),
}

/// All amounts are nanoseconds: real ones under a time limit, and estimated ones under an effort.
pub(crate) struct Budget<'a> {
    total: u64,
    /// `None` under an effort, which never reads the clock.
    started: Option<Instant>,
    estimated: u64,
    cancel: Option<&'a AtomicBool>,
    pub(crate) expanded: u64,
    pub(crate) generated: u64,
}

impl<'a> Budget<'a> {
    pub(crate) fn new(limit: Limit, cancel: Option<&'a AtomicBool>) -> Self {
        let (total, started) = match limit {
            Limit::Time(time) => (time, Some(Instant::now())),
            Limit::Effort(units) => (Duration::from_millis(units.into()), None),
        };
        Self {
            total: total.as_nanos().try_into().unwrap_or(u64::MAX),
            started,
            estimated: 0,
            cancel,
            expanded: 0,
            generated: 0,
        }
    }

    /// Records some work, and about how long one core takes over it.
    pub(crate) fn charge(&mut self, expanded: u64, generated: u64, nanoseconds: u64) {
        self.expanded += expanded;
        self.generated += generated;
        self.estimated += nanoseconds;
    }

    pub(crate) fn spent(&self) -> u64 {
        let elapsed = |started: Instant| started.elapsed().as_nanos() as u64;
        self.started.map_or(self.estimated, elapsed)
    }

    pub(crate) fn left(&self) -> u64 {
        match self.cancel {
            Some(flag) if flag.load(Ordering::Relaxed) => 0,
            _ => self.total.saturating_sub(self.spent()),
        }
    }
}
