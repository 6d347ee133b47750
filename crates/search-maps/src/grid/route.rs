//! The answer to a query.

use std::f64::consts::SQRT_2;
use std::sync::OnceLock;

use itertools::Itertools;

use super::bits::Cell;
use super::cells::{Grid, Moves};

/// A cheapest way from one cell to another.
#[derive(Clone, Debug)]
pub struct Route {
    /// Its ends, and where it turns between them. They give the cells, if those are asked for.
    corners: Vec<Cell>,
    moves: Moves,
    cells: OnceLock<Vec<Cell>>,
    steps: [u64; 2],
}

impl PartialEq for Route {
    fn eq(&self, other: &Self) -> bool {
        (self.steps, self.cells()) == (other.steps, other.cells())
    }
}

impl Route {
    /// Through these corners, where every cell costs 1.
    pub(super) fn through(corners: Vec<Cell>, moves: Moves) -> Self {
        let legs = corners
            .iter()
            .tuple_windows()
            .map(|(&from, &to)| moves.count(from, to));
        Self {
            steps: legs.fold([0, 0], |sum, leg| {
                [sum[0] + leg.0 as u64, sum[1] + leg.1 as u64]
            }),
            corners,
            moves,
            cells: OnceLock::new(),
        }
    }

    /// Along these cells, each a neighbour of the last.
    pub(super) fn along(cells: Vec<Cell>, grid: &Grid) -> Self {
        let mut costs = [0_u64; 2];
        for (from, &to) in cells.iter().tuple_windows() {
            costs[usize::from(from.0 != to.0 && from.1 != to.1)] +=
                u64::from(grid.cost(to).unwrap_or(0));
        }
        Self {
            corners: Vec::new(),
            moves: grid.moves(),
            cells: cells.into(),
            steps: costs,
        }
    }

    /// Joins the corners as the search does: by a diagonal, or with four moves by a vertical line,
    /// and then straight on.
    fn list_cells(&self) -> Vec<Cell> {
        let (moves, [straight, diagonal]) = (self.moves, self.steps);
        let mut cells = Vec::with_capacity((1 + straight + diagonal) as usize);
        cells.push(self.corners[0]);
        for (&from, &to) in self.corners.iter().tuple_windows() {
            let (rows, columns) = (from.0.abs_diff(to.0), from.1.abs_diff(to.1));
            let (down, right) = (to.0.cmp(&from.0) as isize, to.1.cmp(&from.1) as isize);
            let mut at = from;
            let mut walk = |steps, (down, right)| {
                cells.extend((0..steps).map(|_| {
                    at = (
                        at.0.wrapping_add_signed(down),
                        at.1.wrapping_add_signed(right),
                    );
                    at
                }));
            };
            let (_, diagonals) = moves.count(from, to);
            walk(diagonals, (down, right));
            walk(rows - diagonals, (down, 0));
            walk(columns - diagonals, (0, right));
        }
        cells
    }

    /// The sum of the steps' costs.
    pub fn cost(&self) -> f64 {
        self.steps[0] as f64 + self.steps[1] as f64 * SQRT_2
    }

    /// The same exactly: the costs of the cells that it enters straight, and diagonally.
    pub fn steps(&self) -> [u64; 2] {
        self.steps
    }

    /// Every cell on the way, from the start to the goal, both included. The first call lists them.
    pub fn cells(&self) -> &[Cell] {
        self.cells.get_or_init(|| self.list_cells())
    }
}
