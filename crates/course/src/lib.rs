//! The search algorithms by their names, under the conventions of each course.
//!
//! Courses agree on what A\* is, and differ on ties, duplicates, the moment of the goal test and
//! the order of successors. A [`Convention`] settles all of those for an [`Algorithm`], a command's
//! [`Switches`] change any of them, and [`search()`] sets up one of `search-core`'s searches from
//! the [`Rules`] that result.
//!
//! On any problem that is [`Homework`], a [`Request`] then does the job that the flags ask for.
//!
//! This crate is public only so that the commands can be installed, and has no stable items.

mod algorithm;
mod amount;
mod choices;
mod convention;
mod exercise;
mod homework;
mod jobs;
mod order;
mod queue;
mod rules;
mod search;
mod switches;
mod words;

pub use algorithm::Algorithm;
pub use amount::Amount;
use choices::GoalTest;
pub use choices::Ties;
pub use convention::Convention;
pub use exercise::Exercise;
pub use homework::{Found, Heuristic, Homework, Route, States};
pub use jobs::{Answer, AsJson, Done, Flags, JobArgs, Report, Request, Show, amount_json};
pub use order::{Heading, Order};
pub use rules::{Rules, Setting};
pub use search::search;
pub use switches::Switches;

#[cfg(test)]
mod tests;
