//! Good solutions to sliding-tile puzzles of any size, at once.

mod beam;
mod bound;
mod budget;
mod by_hand;
mod features;
mod position;
mod score;
mod search;
mod solution;
mod solver;
mod sweep;
mod trail;
mod weights;

pub use solution::Solution;
pub use solver::Solver;
