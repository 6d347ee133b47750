//! The choice of a search for a grid.

use search_core::Counters;

use super::bits::Cell;
use super::cells::{Grid, Moves};
use super::jump::{self, Memory};
use super::route::Route;

/// Finds cheapest routes: by jump points if every open cell costs 1, and otherwise by A*.
///
/// Keep one for many queries, on any grids. Its jump point search reuses its memory, which is 8
/// bytes for each cell of the largest grid, and 48 for each corner reached.
#[derive(Clone, Debug, Default)]
pub struct Finder {
    memory: Memory,
}

impl Finder {
    /// A finder that holds no memory yet.
    pub fn new() -> Self {
        Self::default()
    }

    /// A cheapest route. There is none if the two cells aren't joined, or if either is a wall or
    /// outside the grid.
    pub fn find(&mut self, grid: &Grid, from: Cell, to: Cell) -> Option<Route> {
        self.memory.counters = Counters::default();
        grid.cost(from).and(grid.cost(to))?;
        if let Some(views) = grid.views() {
            let search = match grid.moves() {
                Moves::Four => jump::corners::<false>,
                Moves::Eight => jump::corners::<true>,
            };
            let corners = search(views, grid.shape(), &mut self.memory, (from, to))?;
            return Some(Route::through(&corners, grid.moves()));
        }
        let outcome = search_core::astar(grid.problem(from, to), |&c| grid.distance(c, to)).run();
        self.memory.counters = outcome.counters;
        let solution = outcome.into_solution()?;
        let (cells, cost) = (solution.states, solution.cost.get());
        Some(Route { cells, cost })
    }

    /// How many nodes the last query expanded.
    pub fn expanded(&self) -> u64 {
        self.memory.counters.expanded
    }

    /// That, with the nodes that it generated and its largest frontier.
    pub fn counters(&self) -> Counters {
        self.memory.counters
    }
}
