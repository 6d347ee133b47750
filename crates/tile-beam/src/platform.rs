//! All that the solver asks of the system: a clock and threads.

use std::sync::Mutex;
use std::thread;
#[cfg(not(all(target_family = "wasm", target_os = "unknown")))]
pub(crate) use std::time::Instant;

#[cfg(all(target_family = "wasm", target_os = "unknown"))]
pub(crate) use web_time::Instant;

/// Does the jobs, last first, on this thread and as many more as the system gives.
pub(crate) fn share_out<J: Send>(jobs: Vec<J>, threads: usize, work: impl Fn(J) + Sync) {
    let others = threads.min(jobs.len()).saturating_sub(1);
    if others == 0 {
        return jobs.into_iter().for_each(work);
    }
    let jobs = Mutex::new(jobs);
    let take = || jobs.lock().ok()?.pop();
    let drain = || std::iter::from_fn(take).for_each(&work);
    thread::scope(|scope| {
        for _ in 0..others {
            let _ = thread::Builder::new().spawn_scoped(scope, drain);
        }
        drain();
    });
}
