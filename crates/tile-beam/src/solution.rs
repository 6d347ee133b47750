//! What a search returns.

use sliding_tile::Move;

/// A way to the goal, and how much shorter one might be.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Solution {
    /// The blank's moves from the board to the goal.
    pub moves: Vec<Move>,
    /// It is proved that no solution has fewer moves than this.
    pub lower_bound: u32,
    /// How many boards had their moves tried, in all the searches so far.
    pub expanded: u64,
    /// How many boards those moves led to.
    pub generated: u64,
}

impl Solution {
    /// Whether the solution is proved shortest. One that is not may still be shortest.
    pub fn is_shortest(&self) -> bool {
        self.moves.len() == self.lower_bound as usize
    }
}
