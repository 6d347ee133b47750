//! What any of the solvers found for one board.

use std::time::Duration;

use pattern_db::{Answer, Verdict};

pub(super) struct Found {
    pub(super) verdict: Verdict,
    pub(super) expanded: u64,
    pub(super) generated: u64,
    /// Only a textbook search has one.
    pub(super) largest_frontier: Option<u64>,
    pub(super) search_time: Duration,
    pub(super) quality: Option<Quality>,
}

/// What is proved of a solution from `--quick`.
#[derive(Clone, Copy)]
pub(super) struct Quality {
    pub(super) lower_bound: u32,
    pub(super) is_shortest: bool,
}

impl Found {
    /// It takes no search to tell that a board cannot reach its goal.
    pub(super) const UNSOLVABLE: Self = Self {
        verdict: Verdict::Unsolvable,
        expanded: 0,
        generated: 0,
        search_time: Duration::ZERO,
        largest_frontier: None,
        quality: None,
    };
}

impl From<Answer> for Found {
    fn from(answer: Answer) -> Self {
        Self {
            verdict: answer.verdict,
            expanded: answer.expanded,
            generated: answer.generated,
            search_time: answer.search_time,
            largest_frontier: None,
            quality: None,
        }
    }
}
