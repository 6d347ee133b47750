//! Work done on several threads, and handed over in the order that it was given.

use std::collections::BTreeMap;
use std::sync::mpsc::{self, TryRecvError};
use std::{iter, thread};

use solver_cli::Result;
use solver_cli::platform::IN_BROWSER;

use super::jobs::{Job, Jobs, TICK};
use crate::console::Console;

/// Runs `work` on each job, and passes the results to `deliver` on this thread, in the jobs' order
/// and in batches of whatever is ready.
///
/// Once the console is cancelled no job starts, but those under way are still delivered. A failed
/// delivery cancels the console.
pub(super) fn map<R: Send>(
    jobs: &Jobs,
    workers: usize,
    console: &Console,
    work: impl Fn(Job) -> R + Sync,
    mut deliver: impl FnMut(Vec<R>) -> Result<()>,
) -> Result<()> {
    if IN_BROWSER {
        let mut jobs = iter::from_fn(|| jobs.take(|| false));
        return jobs.try_for_each(|(_, job)| deliver(vec![work(job)]));
    }
    let collector = thread::current();
    thread::scope(|scope| {
        let (sender, results) = mpsc::channel();
        for sender in iter::repeat_n(sender, workers.min(jobs.total().unwrap_or(workers))) {
            scope.spawn(|| {
                while let Some((index, job)) = jobs.take(|| console.is_cancelled())
                    && sender.send((index, work(job))).is_ok()
                {
                    // Waking for each result would cost more than an 8-puzzle does, but whoever
                    // sent the latest board may be waiting for its answer.
                    if index + 1 == jobs.count() {
                        collector.unpark();
                    }
                }
                drop(sender);
                collector.unpark();
            });
        }
        let (mut early, mut next) = (BTreeMap::new(), 0);
        loop {
            let mut batch = Vec::new();
            let all_done = loop {
                match results.try_recv() {
                    Ok((index, result)) => early.insert(index, result),
                    Err(reason) => break reason == TryRecvError::Disconnected,
                };
                while let Some(result) = early.remove(&next) {
                    batch.push(result);
                    next += 1;
                }
            };
            if !batch.is_empty() {
                deliver(batch).inspect_err(|_| console.cancel())?;
                jobs.release(next);
            }
            if all_done {
                return Ok(());
            }
            thread::park_timeout(TICK);
        }
    })
}
