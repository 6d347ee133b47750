//! The grid, and the steps that it allows.

use std::f64::consts::SQRT_2;
use std::sync::OnceLock;

use ndarray::Array2;
use search_core::{FloatCost, Problem, problem};

use super::bits::{Cell, View};
use super::prepared::Prepared;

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
#[derive(Clone, Debug)]
pub struct Grid {
    costs: Array2<u32>,
    moves: Moves,
    views: Box<[View; 4]>,
    /// How many cells cost more than 1.
    dear_cells: usize,
    /// No open cell costs less than the first, or more than the second.
    cost_range: [u32; 2],
    /// It holds `None` for a grid that gains nothing.
    prepared: OnceLock<Option<Box<Prepared>>>,
}

impl PartialEq for Grid {
    fn eq(&self, other: &Self) -> bool {
        (&self.costs, self.moves) == (&other.costs, other.moves)
    }
}

impl Eq for Grid {}

fn widened([cheapest, dearest]: [u32; 2], &cost: &u32) -> [u32; 2] {
    [
        if cost > 0 {
            cheapest.min(cost)
        } else {
            cheapest
        },
        dearest.max(cost),
    ]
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
            cost_range: costs.iter().fold([u32::MAX, 0], widened),
            prepared: OnceLock::new(),
            costs: match costs.is_standard_layout() {
                true => costs,
                false => costs.as_standard_layout().into_owned(),
            },
        }
    }

    /// The same cells, with these moves.
    #[must_use]
    pub fn with_moves(self, moves: Moves) -> Self {
        let prepared = OnceLock::new();
        Self {
            moves,
            prepared,
            ..self
        }
    }

    /// Makes later queries several times as fast, and still optimal, until a cell changes.
    ///
    /// For 512 x 512 cells it takes about half a second and 25 MB. It does nothing for a grid with
    /// costs, or for one whose routes can run to over 32,000 steps.
    ///
    /// ```
    /// use search_maps::grid::{Finder, Grid};
    ///
    /// let grid = Grid::from_walls(ndarray::Array2::from_shape_fn((9, 9), |(r, c)| r == 4 && c > 0));
    /// grid.prepare();
    /// assert_eq!(Finder::new().find(&grid, (0, 8), (8, 8)).unwrap().cost(), 24.0);
    /// ```
    pub fn prepare(&self) {
        self.prepared.get_or_init(|| {
            let prepare = match self.moves {
                Moves::Four => Prepared::new::<false>,
                Moves::Eight => Prepared::new::<true>,
            };
            prepare(self, self.views()?).map(Box::new)
        });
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
        self.cost_range = widened(self.cost_range, &cost);
        self.prepared.take();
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

    pub(super) fn prepared(&self) -> Option<&Prepared> {
        self.prepared.get()?.as_deref()
    }

    /// In reading order.
    pub(super) fn costs(&self) -> &[u32] {
        self.costs.as_slice().expect("the layout is standard")
    }

    pub(super) fn cost_range(&self) -> [u32; 2] {
        self.cost_range
    }

    /// A bit for each of the moves' offsets that leads to a neighbour.
    pub(super) fn ways(&self, from: Cell) -> u8 {
        let way = |((row, column), _): (Cell, f64)| {
            let offset = (row.cmp(&from.0) as isize, column.cmp(&from.1) as isize);
            self.moves
                .offsets()
                .iter()
                .position(|&known| known == offset)
        };
        self.neighbours(from)
            .filter_map(way)
            .map(|way| 1 << way)
            .sum()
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
