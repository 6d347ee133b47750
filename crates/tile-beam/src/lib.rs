//! Good solutions to sliding-tile puzzles of any size, at once.
//!
//! ```
//! use sliding_tile::{Board, Goal};
//! use tile_beam::Solver;
//!
//! let board: Board = "8 6 7 / 2 5 4 / 3 _ 1".parse()?;
//! let goal = Goal::BlankLast.board_for(&board)?;
//! let solution = Solver::new().effort(500).solve(&board, &goal)?;
//! assert_eq!(solution.moves.len(), 31);
//! assert!(solution.is_shortest());
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! # The method
//!
//! 1. The board is solved **as people do it**, a line at a time. That never fails, but takes about
//!    four times the Manhattan distance.
//! 2. Ever wider **beam searches** shorten the solution. A beam is a breadth-first search that keeps
//!    only the best boards at each depth. The last is as wide as the time left allows.
//! 3. Between beams, **IDA\*** with linear conflicts raises the lower bound. The search ends early
//!    if the bound meets the length, as it soon does on small or nearly solved boards.
//!
//! A beam ranks boards by a score, which has a weight for each tile's way home, and one for each
//! pair of nearby tiles' ways home. `examples/fit.rs` fits the weights to random boards. Tolls on
//! the blank's cell keep it from getting trapped in a corner, and from leaving tiles behind.

mod beam;
mod bound;
mod budget;
mod by_hand;
mod features;
mod guide;
mod layer;
mod pass;
mod platform;
mod position;
mod score;
mod search;
mod slope;
mod solution;
mod solver;
mod sweep;
mod trail;
mod weights;

pub use solution::Solution;
pub use solver::Solver;
