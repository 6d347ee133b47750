//! The grid, and the steps that it allows.

use std::f64::consts::SQRT_2;

use ndarray::Array2;
use search_core::{FloatCost, Problem, problem};

use super::bits::{Cell, View};

/// The cells that one step can reach.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Moves {
    /// Up, down, left and right.
    Four,
    /// Diagonals too, at √2 times the cost. Both cells that a diagonal passes must be open.
    Eight,
}

impl Moves {
    /// The changes of row and column, in the order that [`Grid::neighbours`] promises.
    pub(crate) fn offsets(self) -> &'static [(isize, isize)] {
        #[rustfmt::skip]
        let all = &[(-1, 0), (1, 0), (0, -1), (0, 1), (-1, -1), (-1, 1), (1, -1), (1, 1)];
        match self {
            Self::Four => &all[..4],
            Self::Eight => all,
        }
    }

    /// The straight and the diagonal steps between two cells, if nothing is in the way.
    #[inline]
    pub(super) fn count(self, from: Cell, to: Cell) -> (usize, usize) {
        let (rows, columns) = (from.0.abs_diff(to.0), from.1.abs_diff(to.1));
        match self {
            Self::Four => (rows + columns, 0),
            Self::Eight => (rows.abs_diff(columns), rows.min(columns)),
        }
    }
}

/// A rectangle of cells. Each is a wall, or has a cost that is paid on entering it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Grid {
    costs: Array2<u32>,
    moves: Moves,
    views: Box<[View; 4]>,
    /// How many cells cost more than 1.
    dear_cells: usize,
}

impl Grid {
    /// A grid with four moves, where `true` is a wall and every other cell costs 1.
    ///
    /// # Panics
    ///
    /// If there are 2³¹ cells or more.
    pub fn from_walls(walls: Array2<bool>) -> Self {
        Self::from_costs(walls.mapv(|is_wall| u32::from(!is_wall)))
    }

    /// A grid with four moves, where 0 is a wall.
    ///
    /// # Panics
    ///
    /// If there are 2³¹ cells or more.
    pub fn from_costs(costs: Array2<u32>) -> Self {
        assert!(costs.len() < 1 << 31, "a grid must have under 2^31 cells");
        Self {
            moves: Moves::Four,
            views: Box::new(View::all(&costs)),
            dear_cells: costs.iter().filter(|&&cost| cost > 1).count(),
            costs,
        }
    }

    /// The same cells, with these moves.
    #[must_use]
    pub fn with_moves(self, moves: Moves) -> Self {
        Self { moves, ..self }
    }

    /// The cells that one step can reach.
    pub fn moves(&self) -> Moves {
        self.moves
    }

    /// The numbers of rows and of columns.
    pub fn shape(&self) -> (usize, usize) {
        self.costs.dim()
    }

    /// The cost of entering a cell, or `None` for a wall or a cell outside the grid.
    #[inline]
    pub fn cost(&self, cell: Cell) -> Option<u32> {
        self.costs.get(cell).copied().filter(|&cost| cost > 0)
    }

    /// Changes a cell's cost, in constant time. 0 makes it a wall.
    ///
    /// # Panics
    ///
    /// If the cell is outside the grid.
    pub fn set_cost(&mut self, cell: Cell, cost: u32) {
        let before = std::mem::replace(&mut self.costs[cell], cost);
        self.dear_cells = self.dear_cells + usize::from(cost > 1) - usize::from(before > 1);
        for view in &mut *self.views {
            view.set(cell, cost > 0);
        }
    }

    /// Makes a cell a wall, or else an open cell that costs 1.
    ///
    /// # Panics
    ///
    /// If the cell is outside the grid.
    pub fn set_wall(&mut self, cell: Cell, is_wall: bool) {
        self.set_cost(cell, u32::from(!is_wall));
    }

    /// Each cell that is one step from this one, with the step's cost: up, down, left, right, then
    /// any diagonals in reading order. A wall has none.
    #[inline]
    pub fn neighbours(&self, from: Cell) -> impl Iterator<Item = (Cell, f64)> + use<'_> {
        let offsets = self.cost(from).map_or(&[][..], |_| self.moves.offsets());
        offsets.iter().filter_map(move |&(down, right)| {
            let row = from.0.wrapping_add_signed(down);
            let column = from.1.wrapping_add_signed(right);
            let mut cost = f64::from(self.cost((row, column))?);
            if down != 0 && right != 0 {
                self.cost((row, from.1)).and(self.cost((from.0, column)))?;
                cost *= SQRT_2;
            }
            Some(((row, column), cost))
        })
    }

    /// The cost between two cells if every cell cost 1: Manhattan distance with four moves, and
    /// octile distance with eight. It is a consistent heuristic.
    pub fn distance(&self, from: Cell, to: Cell) -> FloatCost {
        let (straight, diagonal) = self.moves.count(from, to);
        float_cost(straight as f64 + diagonal as f64 * SQRT_2)
    }

    /// The cells as bits, if those say all that there is to say about them.
    pub(super) fn views(&self) -> Option<&[View; 4]> {
        (self.dear_cells == 0).then_some(&self.views)
    }

    /// The way from one cell to another, as a problem for any search of [`search_core`].
    pub fn problem(
        &self,
        from: Cell,
        to: Cell,
    ) -> impl Problem<State = Cell, Action = (), Cost = FloatCost> {
        let step = |(next, cost)| ((), next, float_cost(cost));
        problem(
            from,
            move |&cell| self.neighbours(cell).map(step),
            move |&cell| cell == to && self.cost(to).is_some(),
        )
    }
}

fn float_cost(cost: f64) -> FloatCost {
    FloatCost::new(cost).expect("a grid's costs are finite, and never negative")
}
