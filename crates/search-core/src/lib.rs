//! Graph search: the algorithms of an AI course, exact and fast.
//!
//! For a cheapest path, give [`Search`] a start and each state's successors:
//!
//! ```
//! use search_core::Search;
//!
//! let path = Search::new(1, |&n| [(n + 1, 1.0), (n * 2, 1.5)]).find(|&n| n == 10)?;
//! assert_eq!((path.states, path.cost), (vec![1, 2, 4, 5, 10], 5.0));
//! # Ok::<(), search_core::NoPath>(())
//! ```
//!
//! To choose the algorithm, or to watch it, make a [`Problem`]: a start state, a function that
//! lists successors, and a goal test.
//!
//! ```
//! use search_core::{problem, uniform_cost};
//!
//! // Get from 1 to 10, where adding one costs 1 and doubling costs 2.
//! let numbers = problem(
//!     1,
//!     |&n| [("add one", n + 1, 1), ("double", n * 2, 2)],
//!     |&n| n == 10,
//! );
//! let outcome = uniform_cost(&numbers).run();
//! let solution = outcome.solution().unwrap();
//! assert_eq!(solution.cost, 6);
//! assert_eq!(solution.actions.last(), Some(&"double"));
//! ```
//!
//! # Choosing a search
//!
//! | Search | Takes next | Finds |
//! |---|---|---|
//! | [`breadth_first`] | the oldest node | the fewest steps |
//! | [`depth_first`] | the newest node | some path |
//! | [`depth_limited`] | the deepest node within a depth limit | some path that is short enough |
//! | [`iterative_deepening`] | the deepest node within a depth bound | the fewest steps, in little memory |
//! | [`uniform_cost`] | the lowest g | a cheapest path |
//! | [`greedy`] | the lowest h | some path, often quickly |
//! | [`astar`] | the lowest g + h | a cheapest path, if h is admissible |
//! | [`weighted_astar`] | the lowest g + w × h | at most w times the cheapest cost |
//! | [`ida_star`] | the deepest node within a bound on g + h | as A\*, in little memory |
//! | [`recursive_best_first`] | the lowest g + h, forgetting the rest | as A\*, in little memory |
//! | [`branch_and_bound`] | the deepest node that may beat the best path so far | as A\*, in little memory |
//! | [`bidirectional`] | the lowest g, from either end | a cheapest path |
//! | [`beam`] | the best few of each level | some path, or none although there is one |
//! | [`hill_climbing`] | the child with the lowest h | the same |
//! | [`backtracking_climb`] | the same, backing up from dead ends | some path |
//! | [`best_first`] | the lowest key of your own | |
//! | [`distances`] | the lowest g | a cheapest path to every state |
//!
//! Here g is the cost of the path to a node and h estimates the cost from it to a goal. An
//! admissible h never overestimates; [`audit`] tells whether yours is.
//!
//! Every search takes [`Limits`], can be stepped, reports [`Event`]s to a listener, and ends in
//! an [`Outcome`]. To see how it works, read the 15 lines that open [`BestFirst`]: all but the
//! five [`Deepening`] searches are that one loop.

// Aliases would hide from the reader of a signature what it returns.
#![allow(clippy::type_complexity)]

mod algorithms;
mod any_search;
mod audit;
mod best_first;
mod bidirectional;
mod cost;
mod deepening;
mod distances;
mod event;
mod frontier;
mod hash;
mod limits;
mod numbered;
mod outcome;
mod problem;
mod processor;
mod reached;
mod search;
mod stepping;
mod tree;

pub use algorithms::{
    astar, backtracking_climb, beam, best_first, branch_and_bound, breadth_first, depth_first,
    depth_limited, greedy, hill_climbing, ida_star, iterative_deepening, recursive_best_first,
    uniform_cost, weighted_astar,
};
pub use any_search::AnySearch;
pub use audit::{Audit, Dominance, Inconsistency, Overestimate, Report, TrueCosts, audit};
pub use best_first::{BestFirst, Duplicates};
pub use bidirectional::bidirectional;
pub use cost::{Cost, FloatCost, InvalidCost};
pub use deepening::{Bound, Deepening};
pub use distances::{Distances, distances};
pub use event::{Event, Node};
pub use frontier::{Beam, ByKey, Climb, Frontier, LowestF};
pub use limits::Limits;
pub use numbered::{Numbered, numbered};
pub use outcome::{Counters, Outcome, Solution, Stop, StopReason, Verdict};
pub use problem::{Problem, problem};
pub use processor::prefetch;
pub use search::{AllPaths, NoPath, Number, Search, Step};
pub use tree::NodeId;
