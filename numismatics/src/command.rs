//! The parts of the command: arguments and files in, text and pictures out.

pub(crate) mod args;
mod drawing;
pub(crate) mod flight;
// Its font alone would take a quarter of the playground's page.
#[cfg(not(target_family = "wasm"))]
mod plot;
mod read;
pub(crate) mod report;
pub(crate) mod watch;

/// The longest world that the command takes, which needs about 2 GB.
const MOST_COLUMNS: usize = 50_000_000;

/// Keeps a search under 2 GB.
pub(crate) const STATE_LIMIT: u64 = 10_000_000;
