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
//!
//! # More from a `Search`
//!
//! The closure may change what it captures, or fail.
//!
//! ```
//! use std::collections::HashMap;
//! use search_core::{NoPath, Search};
//!
//! let mut fares = HashMap::new();
//! let search = Search::new(1_u32, |&n| {
//!     let fare = *fares.entry(n).or_insert_with(|| n.count_ones());
//!     [(format!("double {n}"), 2 * n, fare), (format!("add 1 to {n}"), n + 1, fare)]
//! });
//! assert_eq!(search.find(|&n| n == 5).unwrap().actions[2], "add 1 to 4");
//! assert_eq!(fares[&4], 1);
//!
//! let pages = ["1", "2", "three"];
//! let search = Search::try_new(0, |&page| Ok([pages[page].parse::<usize>()?]));
//! let failure: NoPath<std::num::ParseIntError> = search.find(|&page| page == 3).unwrap_err();
//! assert_eq!(failure.to_string(), "invalid digit found in string");
//! ```
//!
//! A search that is kept answers other questions too.
//!
//! ```
//! use search_core::{Limits, Search};
//!
//! let moves = |&(x, y): &(i32, i32)| [(x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1)];
//!
//! // From any of several starts, to one goal after another.
//! let mut search = Search::from_any([(0, 0), (9, 0)], moves);
//! let is_chest = |cell: &(i32, i32)| [(7, 0), (1, 3)].contains(cell);
//! assert_eq!(search.find_next(is_chest).unwrap().states[0], (9, 0));
//! assert_eq!(search.find_next(is_chest).unwrap().cost, 4);
//!
//! // All the cheapest paths, counted without being listed.
//! let paths = Search::new((0, 0), moves).find_all(|&cell| cell == (20, 20)).unwrap();
//! assert_eq!((paths.count(), paths.states().len()), (Some(137_846_528_820), 21 * 21));
//!
//! // A unit's range, and the way to a cell in it.
//! let mut unit = Search::new((0, 0), moves);
//! assert_eq!(unit.within(2).unwrap().len(), 13);
//! assert_eq!(unit.path_to(&(0, 2)).unwrap().states, [(0, 0), (0, 1), (0, 2)]);
//!
//! // As near as it got, when it is stopped or the goal is out of reach.
//! let distance = |&(x, y): &(i32, i32)| (x.abs_diff(900) + y.abs_diff(0)) as usize;
//! let mut far = Search::new((0, 0), moves).heuristic(distance).limits(Limits::new().states(100));
//! assert!(far.find_next(|&cell| cell == (900, 0)).is_err());
//! assert_eq!(far.nearest().unwrap().states.last(), Some(&(33, 0)));
//!
//! // Kept in a field, and stepped a little in each frame.
//! struct Scout {
//!     search: Search<'static, (i32, i32)>,
//! }
//! let mut scout = Scout { search: Search::new((0, 0), moves) };
//! let found = (0..50).find_map(|_| scout.search.step(|&cell| cell == (1, 1)));
//! assert_eq!(found.unwrap().unwrap().cost, 2);
//! ```
//!
//! # Watching a search
//!
//! `step` does one expansion. `step_with` and `run_with` take a listener, which costs nothing when
//! there is none. This search has a key and a policy for [`Duplicates`] of its own:
//!
//! ```
//! use search_core::{Duplicates, Event, best_first, problem};
//!
//! let fork = problem(0, |&n| [((), n + 2, 1_u32), ((), n + 1, 1)], |&n| n == 3);
//! let mut expanded = Vec::new();
//! let _ = best_first(&fork, |_| 0, |node| (node.f(), *node.state))
//!     .duplicates(Duplicates::UpdateFrontier)
//!     .run_with(|event| {
//!         if let Event::Expanded(node) = event {
//!             expanded.push(*node.state);
//!         }
//!     });
//! assert_eq!(expanded, [0, 1, 2]);
//! ```
//!
//! # Rounding and size
//!
//! A float that is lower by no more than 6 parts in 10¹⁴ is rounding, and reopens nothing. A
//! best-first search holds at most 2³¹ nodes.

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
