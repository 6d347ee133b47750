//! Both libraries' generic A*, given the same successors and heuristic. Each makes its path.

use std::cmp::Ordering;
use std::f64::consts::SQRT_2;
use std::ops::Add;

use itertools::iproduct;
use pathfinding::num_traits::Zero;
use pathfinding::prelude as peer;
use search_core::{Cost, FloatCost, astar, numbered, problem};
use search_maps::grid::{Cell, Grid};

/// A row and a column, counted from the border.
type Point = (u32, u32);

const MILLIONTHS: [u64; 2] = [1_000_000, 1_414_214];

/// A map as a user of either library would keep it: flat, with a border of walls.
pub(crate) struct Closures {
    is_open: Vec<bool>,
    width: usize,
}

impl Closures {
    pub(crate) fn new(grid: &Grid) -> Self {
        let (height, width) = (grid.shape().0 + 2, grid.shape().1 + 2);
        let cells = iproduct!(0..height, 0..width);
        let costs = cells.map(|(r, c)| grid.cost((r.wrapping_sub(1), c.wrapping_sub(1))));
        let is_open = costs.map(|cost| cost.is_some()).collect();
        Self { is_open, width }
    }

    pub(crate) fn peer_in_millionths(&self, from: Cell, to: Cell) -> Option<f64> {
        Some(self.peer(from, to, MILLIONTHS, in_millionths)? as f64 / 1e6)
    }

    pub(crate) fn ours_in_millionths(&self, from: Cell, to: Cell) -> Option<f64> {
        Some(self.ours(from, to, MILLIONTHS, in_millionths)? as f64 / 1e6)
    }

    pub(crate) fn peer_in_floats(&self, from: Cell, to: Cell) -> Option<f64> {
        let steps = [1.0, SQRT_2].map(Float);
        Some(self.peer(from, to, steps, |n| Float(in_floats(n)))?.0)
    }

    pub(crate) fn ours_in_floats(&self, from: Cell, to: Cell) -> Option<f64> {
        let cost = |float| FloatCost::new(float).expect("a length");
        let steps = [1.0, SQRT_2].map(cost);
        Some(self.ours(from, to, steps, |n| cost(in_floats(n)))?.get())
    }

    /// With a cell's place for its state, in millionths.
    pub(crate) fn ours_numbered(&self, from: Cell, to: Cell) -> Option<f64> {
        // A row of 2^shift, so that a shift and a mask undo the numbering.
        let shift = self.width.next_power_of_two().ilog2();
        let number = |(row, column): Point| row << shift | column;
        let point_of = |&number: &u32| (number >> shift, number & ((1 << shift) - 1));
        let (from, to) = (point(from), point(to));
        let step = |(to, cost)| ((), number(to), cost);
        let successors = |at: &u32| self.successors(point_of(at), MILLIONTHS).map(step);
        let problem = problem(number(from), successors, |&at| at == number(to));
        let problem = numbered(problem, (self.is_open.len() / self.width) << shift);
        let outcome = astar(problem, |at| in_millionths(octile(point_of(at), to))).run();
        Some(outcome.solution()?.cost as f64 / 1e6)
    }

    fn peer<C>(&self, from: Cell, to: Cell, steps: [C; 2], h: impl Fn([u32; 2]) -> C) -> Option<C>
    where
        C: Copy + Ord + Zero,
    {
        let (from, to) = (point(from), point(to));
        let successors = |&at: &Point| self.successors(at, steps);
        Some(peer::astar(&from, successors, |&at| h(octile(at, to)), |&at| at == to)?.1)
    }

    fn ours<C>(&self, from: Cell, to: Cell, steps: [C; 2], h: impl Fn([u32; 2]) -> C) -> Option<C>
    where
        C: Cost,
    {
        let (from, to) = (point(from), point(to));
        let successors = |&at: &Point| self.successors(at, steps).map(|(to, cost)| ((), to, cost));
        let problem = problem(from, successors, |&at| at == to);
        Some(
            astar(problem, |&at| h(octile(at, to)))
                .run()
                .solution()?
                .cost,
        )
    }

    #[inline(always)]
    fn successors<C: Copy>(
        &self,
        (r, c): Point,
        steps: [C; 2],
    ) -> impl Iterator<Item = (Point, C)> {
        const OFFSETS: [(i32, i32); 8] = [
            (-1, 0),
            (1, 0),
            (0, -1),
            (0, 1),
            (-1, -1),
            (-1, 1),
            (1, -1),
            (1, 1),
        ];
        let row = |r| &self.is_open[r as usize * self.width + c as usize - 1..][..3];
        let (above, level, below) = (row(r - 1), row(r), row(r + 1));
        let (up, down, left, right) = (above[1], below[1], level[0], level[2]);
        let allowed = [
            up,
            down,
            left,
            right,
            up & left & above[0],
            up & right & above[2],
            down & left & below[0],
            down & right & below[2],
        ];
        let mut bits = (0..8).fold(0_u8, |bits, i| bits | u8::from(allowed[i]) << i);
        std::iter::from_fn(move || {
            let i = bits.trailing_zeros() as usize;
            let &(down, right) = OFFSETS.get(i)?;
            bits &= bits - 1;
            Some((
                (r.wrapping_add_signed(down), c.wrapping_add_signed(right)),
                steps[i / 4],
            ))
        })
    }
}

fn point((row, column): Cell) -> Point {
    (row as u32 + 1, column as u32 + 1)
}

/// The straight and the diagonal steps between two points.
fn octile(a: Point, b: Point) -> [u32; 2] {
    let (rows, columns) = (a.0.abs_diff(b.0), a.1.abs_diff(b.1));
    [rows.abs_diff(columns), rows.min(columns)]
}

fn in_millionths([straight, diagonal]: [u32; 2]) -> u64 {
    u64::from(straight) * MILLIONTHS[0] + u64::from(diagonal) * MILLIONTHS[1]
}

fn in_floats([straight, diagonal]: [u32; 2]) -> f64 {
    f64::from(straight) + f64::from(diagonal) * SQRT_2
}

/// What `pathfinding` needs around an `f64`. From zero upward, a float's bits are in its order.
#[derive(Clone, Copy, PartialEq)]
struct Float(f64);

impl Eq for Float {}

impl Ord for Float {
    fn cmp(&self, other: &Self) -> Ordering {
        self.0.to_bits().cmp(&other.0.to_bits())
    }
}

impl PartialOrd for Float {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl Add for Float {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self(self.0 + other.0)
    }
}

impl Zero for Float {
    fn zero() -> Self {
        Self(0.0)
    }

    fn is_zero(&self) -> bool {
        self.0 == 0.0
    }
}
