//! The choice of a search for a grid.

use search_core::{Counters, FloatCost, astar, numbered, problem};

use super::bits::Cell;
use super::cells::{Grid, Moves};
use super::jump::{self, Corners};
use super::route::Route;
use super::weighted::{Weighted, buckets_for};

/// Finds cheapest routes: by jump points if every open cell costs 1, and otherwise by A*.
///
/// Keep one for many queries, on any grids. It reuses its memory, which is 8 bytes for each cell
/// of the largest grid, for each of those two searches, and up to 48 for each node.
#[derive(Clone, Debug, Default)]
pub struct Finder {
    corners: Corners,
    weighted: Weighted,
    counters: Counters,
}

impl Finder {
    /// A finder that holds no memory yet.
    pub fn new() -> Self {
        Self::default()
    }

    /// A cheapest route. There is none if the two cells aren't joined, or if either is a wall or
    /// outside the grid.
    pub fn find(&mut self, grid: &Grid, from: Cell, to: Cell) -> Option<Route> {
        self.counters = Counters::default();
        grid.cost(from).and(grid.cost(to))?;
        match grid.moves() {
            Moves::Four => self.search::<false>(grid, (from, to)),
            Moves::Eight => self.search::<true>(grid, (from, to)),
        }
    }

    fn search<const DIAGONALS: bool>(&mut self, grid: &Grid, ends: (Cell, Cell)) -> Option<Route> {
        if let Some(views) = grid.views() {
            let corners = match grid.prepared() {
                Some(prepared) => prepared.search::<DIAGONALS>(views, &mut self.corners, ends),
                None => jump::search::<DIAGONALS>(views, grid.shape(), &mut self.corners, ends),
            };
            self.counters = self.corners.counters;
            return Some(Route::through(corners?, grid.moves()));
        }
        let Some(buckets) = buckets_for(grid) else {
            return self.search_any(grid, ends);
        };
        let cells = self.weighted.search::<DIAGONALS>(grid, buckets, ends);
        self.counters = self.weighted.counters;
        Some(Route::along(cells?, grid))
    }

    /// For costs of any range.
    fn search_any(&mut self, grid: &Grid, (from, to): (Cell, Cell)) -> Option<Route> {
        let (rows, columns) = grid.shape();
        let number = |(row, column): Cell| (row * columns + column) as u32;
        let cell = |&number: &u32| (number as usize / columns, number as usize % columns);
        let priced = |(next, cost)| Some(((), number(next), FloatCost::new(cost).ok()?));
        let steps = |state: &u32| grid.neighbours(cell(state)).filter_map(priced);
        let way = problem(number(from), steps, |&state| state == number(to));
        let outcome = astar(numbered(way, rows * columns), |state| {
            grid.distance(cell(state), to)
        })
        .run();
        self.counters = outcome.counters;
        Some(Route::along(
            outcome.solution()?.states.iter().map(cell).collect(),
            grid,
        ))
    }

    /// How many nodes the last query expanded.
    pub fn expanded(&self) -> u64 {
        self.counters.expanded
    }

    /// That, with the nodes that it generated and its largest frontier.
    pub fn counters(&self) -> Counters {
        self.counters
    }
}
