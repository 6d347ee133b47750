//! Shortest solutions to sliding-tile puzzles, fast: IDA\* with additive pattern databases.
//!
//! ```
//! use pattern_db::{Solver, Verdict};
//! use sliding_tile::{Board, Goal};
//!
//! let board: Board = "2 1 3 / 5 4 0".parse()?;
//! let goal = Goal::BlankLast.board_for(&board)?;
//! let Verdict::Solved(moves) = Solver::new().solve(&board, &goal).verdict else { panic!() };
//! assert_eq!(moves.len(), 14);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! # A worked example
//!
//! ```text
//!  board      goal       tiles 1 and 2      tiles 3, 4 and 5
//!  2 1 3      1 2 3      2 1 *              * * 3
//!  5 4 _      4 5 _      * * _              5 4 _
//! ```
//!
//! Four tiles are each one step from home, so the Manhattan distance is 4. It can't see that tiles
//! get in each other's way. Now tell apart only tiles 1 and 2, and count only their moves: they
//! must get past each other, which takes 6. Tiles 3, 4 and 5 need 8 in the same way. No move is
//! counted twice, so a solution has at least 14 moves, and here the shortest has just that.
//!
//! A table holds such counts for every way that its tiles can lie. IDA\* drops a path once its
//! length plus the tables' sum passes a bound, and raises the bound until it finds the goal.
//!
//! # Terms
//!
//! | Term | Meaning |
//! |---|---|
//! | Home | A tile's cell in the goal |
//! | Pattern | Some of the tiles, such as 1 and 2 above |
//! | Placement | Where a pattern's tiles are: a *layout* of cells, and the tiles' *order* in them |
//! | Table | For each placement of a pattern, the fewest moves of its tiles that bring them home |
//! | Partition | A split of all the tiles into patterns. Its tables' sum never overestimates |
//! | Database | Two or more partitions with their tables. The largest sum is the estimate, h |
//! | Round | One depth-first pass of IDA\*, within one bound on g + h |
//! | Cut | A move that a round's bound cut off. Later rounds start from the cuts, the *fringe* |
//!
//! A [`Solver`] starts with small tables that take a moment to build, and moves to large ones when
//! its work repays them. The 24-puzzle has a third size, a *catalogue* of 28 partitions. A
//! [`Cache`] keeps those on disk. Boards of more than 25 cells have no tables, and get IDA\* with
//! the linear-conflict heuristic.
//!
//! The crate also runs on `wasm32-unknown-unknown`, with one thread and no cache. The clock there
//! is JavaScript's, through `wasm-bindgen`.
//!
//! # The source
//!
//! `solver` gets tables from `store` and hands them to `search`. Those two know nothing of each
//! other, and both build on `tables`. `platform` has all that differs between systems.

mod answer;
mod platform;
mod search;
mod solver;
mod store;
mod tables;

pub use answer::{Answer, Progress, Verdict};
pub use solver::Solver;
pub use store::{Cache, Notice, TableError, TableFile};
