//! The solving of one board: its counters and limits, and the threads that it may call on.

use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicU32, AtomicU64};

use search_core::StopReason;
use sliding_tile::Move;

use super::threads::ThreadBudget;
use crate::answer::Progress;
use crate::platform::Instant;

/// Why a search ended.
#[derive(Debug, PartialEq)]
pub(crate) enum End {
    Solved(Vec<Move>),
    Stopped(StopReason),
    /// It is time for larger tables.
    Outgrown,
}

/// What a job has done so far. It outlasts a change of tables.
#[derive(Default)]
pub(crate) struct Counters {
    pub(crate) expanded: AtomicU64,
    pub(crate) generated: AtomicU64,
    lower_bound: AtomicU32,
}

pub(crate) struct Job<'a> {
    pub(crate) counters: &'a Counters,
    pub(crate) threads: &'a ThreadBudget,
    pub(crate) cancel: &'a AtomicBool,
    pub(crate) deadline: Option<Instant>,
    pub(crate) progress: &'a (dyn Fn(Progress) + Sync),
    /// Told of each lot of nodes generated; says whether larger tables are now worth having.
    pub(crate) outgrown: &'a (dyn Fn(u64) -> bool + Sync),
    /// Keeps to the instructions that every processor has, so that tests can compare.
    #[cfg_attr(not(target_arch = "x86_64"), allow(dead_code))]
    pub(crate) portable: bool,
}

impl Job<'_> {
    /// Records that no solution is shorter than this.
    pub(crate) fn prove(&self, lower_bound: u32) {
        self.counters.lower_bound.fetch_max(lower_bound, Relaxed);
    }

    pub(crate) fn lower_bound(&self) -> u32 {
        self.counters.lower_bound.load(Relaxed)
    }

    /// Adds to the counters, and says if the search should end.
    pub(crate) fn report(&self, expanded: u64, generated: u64) -> Option<End> {
        self.counters.expanded.fetch_add(expanded, Relaxed);
        (self.progress)(Progress {
            bound: self.lower_bound(),
            generated: self.counters.generated.fetch_add(generated, Relaxed) + generated,
        });
        if self.cancel.load(Relaxed) {
            Some(End::Stopped(StopReason::Cancelled))
        } else if self
            .deadline
            .is_some_and(|deadline| Instant::now() >= deadline)
        {
            Some(End::Stopped(StopReason::TimeLimit))
        } else {
            (self.outgrown)(generated).then_some(End::Outgrown)
        }
    }
}

#[cfg(test)]
impl<'a> Job<'a> {
    pub(super) fn unlimited(
        counters: &'a Counters,
        threads: &'a ThreadBudget,
        cancel: &'a AtomicBool,
    ) -> Self {
        Self {
            counters,
            threads,
            cancel,
            deadline: None,
            progress: &|_| {},
            outgrown: &|_| false,
            portable: false,
        }
    }
}
