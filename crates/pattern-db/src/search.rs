//! The search for one board's solution, with tables that it is given.
//!
//! | File | Job |
//! |---|---|
//! | `ida_star` | Rounds with a rising bound. Start here |
//! | `fringe` | The tree that one round leaves for the next |
//! | `round`, `threads` | One round, shared among threads |
//! | `worker`, `probe` | One thread's depth-first search, a batch of nodes at a time |
//! | `scout` | The top of that search, where there are many partitions to choose from |
//! | `buffer`, `collector` | A worker's memory, and how it stays small |
//! | `job` | Counters and limits |
//! | `without_tables` | Boards too large for tables |

mod buffer;
mod collector;
mod fringe;
mod ida_star;
mod job;
mod probe;
mod round;
mod scout;
mod threads;
mod without_tables;
mod worker;

pub(crate) use ida_star::with_tables;
pub(crate) use job::{Counters, End, Job};
pub(crate) use threads::ThreadBudget;
pub(crate) use without_tables::without_tables;
