//! Limits on states and time, and cancellation.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;
#[cfg(not(all(target_family = "wasm", target_os = "unknown")))]
use std::time::Instant;

#[cfg(all(target_family = "wasm", target_os = "unknown"))]
use web_time::Instant;

use crate::StopReason;

/// When a search should give up. By default it never does.
///
/// ```
/// use search_core::{Limits, StopReason, Verdict, problem, uniform_cost};
///
/// let endless = problem(0_u64, |&n| [((), n + 1, 1_u64)], |_| false);
/// let outcome = uniform_cost(&endless).limits(Limits::new().states(100)).run();
/// let Verdict::Stopped(stop) = outcome.verdict else { panic!() };
/// assert_eq!((stop.reason, stop.lower_bound), (StopReason::StateLimit, 100));
/// ```
#[derive(Clone, Debug, Default)]
#[must_use]
pub struct Limits {
    states: Option<u64>,
    time: Option<Duration>,
    cancel: Option<Arc<AtomicBool>>,
}

impl Limits {
    /// No limits.
    pub fn new() -> Self {
        Self::default()
    }

    /// Stops once the search has stored more than this many nodes: one per state, and one more
    /// for each cheaper path to a state. The deepening searches store next to nothing, so they
    /// count the nodes that they generate.
    pub fn states(mut self, most: u64) -> Self {
        self.states = Some(most);
        self
    }

    /// Stops this long after the next step. The clock is read every 64 steps.
    pub fn time(mut self, longest: Duration) -> Self {
        self.time = Some(longest);
        self
    }

    /// Stops within 64 steps of any thread setting the flag.
    ///
    /// ```
    /// use std::sync::{Arc, atomic::{AtomicBool, Ordering}};
    /// use search_core::{Limits, Verdict, iterative_deepening, problem};
    ///
    /// let flag = Arc::new(AtomicBool::new(false));
    /// let limits = Limits::new().cancel_on(flag.clone());
    /// let worker = std::thread::spawn(|| {
    ///     let endless = problem(0_u64, |&n| [((), n + 1, 1_u64)], |_| false);
    ///     iterative_deepening(endless).limits(limits).run()
    /// });
    /// flag.store(true, Ordering::Relaxed);
    /// assert!(matches!(worker.join().unwrap().verdict, Verdict::Stopped(_)));
    /// ```
    pub fn cancel_on(mut self, flag: Arc<AtomicBool>) -> Self {
        self.cancel = Some(flag);
        self
    }

    /// Holds a loop of your own to these limits: call it at each step, with the states stored.
    pub fn check(self) -> impl FnMut(u64) -> Result<(), StopReason> {
        let mut watch = Watch::new(self, u64::MAX);
        move |states| watch.exceeded(states).map_or(Ok(()), Err)
    }
}

/// Holds a running search to its limits.
#[derive(Clone, Debug)]
pub(crate) struct Watch {
    limits: Limits,
    most_states: u64,
    started: Option<Instant>,
    steps_until_look: u32,
}

impl Watch {
    /// Reading the clock costs about as much as a whole step.
    const STEPS_BETWEEN_LOOKS: u32 = 63;

    /// `capacity` is the most states that the search could handle without any limit.
    pub(crate) fn new(limits: Limits, capacity: u64) -> Self {
        Self {
            most_states: limits.states.unwrap_or(capacity).min(capacity),
            limits,
            started: None,
            steps_until_look: 0,
        }
    }

    /// Called once a step.
    #[inline]
    pub(crate) fn exceeded(&mut self, states: u64) -> Option<StopReason> {
        if states > self.most_states {
            return Some(StopReason::StateLimit);
        }
        if self.steps_until_look == 0 {
            return self.look();
        }
        self.steps_until_look -= 1;
        None
    }

    /// Has the next step read the clock and the flag, however lately they were read.
    pub(crate) fn look_at_next_step(&mut self) {
        self.steps_until_look = 0;
    }

    #[cold]
    fn look(&mut self) -> Option<StopReason> {
        if let Some(flag) = &self.limits.cancel
            && flag.load(Ordering::Relaxed)
        {
            return Some(StopReason::Cancelled);
        }
        if let Some(longest) = self.limits.time
            && self.started.get_or_insert_with(Instant::now).elapsed() >= longest
        {
            return Some(StopReason::TimeLimit);
        }
        self.steps_until_look = Self::STEPS_BETWEEN_LOOKS;
        None
    }
}
