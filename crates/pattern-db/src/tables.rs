//! The heuristic: pattern tables, how they are built, and how they add up. It does no I/O.
//!
//! | File | Job |
//! |---|---|
//! | `grid` | A board's geometry and symmetries |
//! | `pattern`, `partition`, `catalogue` | Which tiles go together |
//! | `numbering`, `layouts`, `orders` | An entry's number, and its two halves |
//! | `table` | One pattern's distances, and their look-up |
//! | `build`, `order_sets` | The breadth-first search that fills a table |
//! | `pruner` | The automaton that forbids redundant strings of moves |
//! | `database` | The tables and the automaton for one goal |

mod build;
mod catalogue;
mod database;
mod grid;
mod layouts;
mod numbering;
mod order_sets;
mod orders;
mod partition;
mod pattern;
mod pruner;
mod table;

pub(crate) use catalogue::CATALOGUE_PATTERNS;
pub(crate) use database::{Database, MOST_PARTITIONS, MOST_PARTS};
pub(crate) use grid::Grid;
pub(crate) use partition::{Plan, Size};
pub(crate) use pattern::Pattern;
pub(crate) use pruner::{EDGES, Pruner, Transition};
pub(crate) use table::{Aim, Lookup, Placement, Slide, Table};
