//! Good solutions to sliding-tile puzzles of any size, at once.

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
