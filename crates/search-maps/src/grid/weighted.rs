//! A* on a grid with costs. The steps cost so nearly alike that a ring of buckets can be its frontier.
//!
//! A bucket holds a narrow band of f, in no order. A cell may therefore be expanded before its best
//! route is known, and is then expanded again. The search ends when no bucket could beat the goal.

use std::f64::consts::SQRT_2;

use search_core::Counters;

use super::bits::Cell;
use super::cells::{Grid, Moves};

/// A grid whose costs would need more buckets is left to the general search.
const MOST_BUCKETS: f64 = 65_536.0;
/// The same steps in another order give a sum that is a few floats away, and no better.
const CLEARLY_LESS: f64 = 1.0 - 1e-14;

/// A cell on the frontier.
#[derive(Clone, Copy, Debug)]
struct Entry {
    row: u32,
    column: u32,
    g: f64,
}

/// What a search allocates, kept for the next.
#[derive(Clone, Debug, Default)]
pub(super) struct Weighted {
    /// Each cell's lowest g so far, or infinity.
    lowest_g: Vec<f64>,
    touched: Vec<u32>,
    ring: Vec<Vec<Entry>>,
    pub(super) counters: Counters,
}

/// The width of a bucket, and how many there are.
pub(super) fn buckets_for(grid: &Grid) -> Option<(f64, usize)> {
    let [cheapest, dearest] = grid.cost_range().map(f64::from);
    let width = match grid.moves() {
        Moves::Four => cheapest,
        Moves::Eight => cheapest / 4.0,
    };
    // A step adds its cost to f, and may add the cheapest step's to h.
    let count = (SQRT_2 * (dearest + cheapest) / width + 2.0).ceil();
    (count <= MOST_BUCKETS).then(|| (width, (count as usize).next_power_of_two()))
}

impl Weighted {
    /// Every cell of a cheapest route between two open cells.
    pub(super) fn search<const DIAGONALS: bool>(
        &mut self,
        grid: &Grid,
        (width, buckets): (f64, usize),
        (from, to): (Cell, Cell),
    ) -> Option<Vec<Cell>> {
        let ((rows, columns), costs) = (grid.shape(), grid.costs());
        self.reset(costs.len(), buckets);
        let (lowest_g, ring) = (&mut self.lowest_g[..costs.len()], &mut self.ring[..buckets]);
        let (touched, per_width, cheapest) = (
            &mut self.touched,
            width.recip(),
            f64::from(grid.cost_range()[0]),
        );
        let bucket_of = |g: f64, row: u32, column: u32| {
            let (down, right) = (row.abs_diff(to.0 as u32), column.abs_diff(to.1 as u32));
            let diagonals = if DIAGONALS { down.min(right) } else { 0 };
            let h = f64::from(down + right) + f64::from(diagonals) * (SQRT_2 - 2.0);
            ((g + h * cheapest) * per_width) as i64
        };
        let (goal, (row, column)) = (to.0 * columns + to.1, (from.0 as u32, from.1 as u32));
        let (mut current, mut waiting, mut counters) =
            (bucket_of(0.0, row, column), 1, Counters::default());
        ring[current as usize & (buckets - 1)].push(Entry {
            row,
            column,
            g: 0.0,
        });
        lowest_g[from.0 * columns + from.1] = 0.0;
        touched.push((from.0 * columns + from.1) as u32);

        let ways: [_; 8] = std::array::from_fn(|way| Moves::Eight.offsets()[way]);
        let offsets = ways.map(|(down, right)| down * columns as isize + right);
        while waiting > 0 && (current as f64) * width < lowest_g[goal] {
            let Some(Entry { row, column, g }) = ring[current as usize & (buckets - 1)].pop()
            else {
                current += 1;
                continue;
            };
            // The frontier is scattered over a grid that outgrows the cache, so fetch ahead.
            if let Some(soon) = ring[current as usize & (buckets - 1)].iter().nth_back(5) {
                let there = soon.row as usize * columns + soon.column as usize;
                for cell in [there.wrapping_sub(columns), there, there + columns] {
                    search_core::prefetch(lowest_g.as_ptr().wrapping_add(cell));
                    search_core::prefetch(costs.as_ptr().wrapping_add(cell));
                }
            }
            counters.peak_frontier = counters.peak_frontier.max(waiting);
            waiting -= 1;
            let here = row as usize * columns + column as usize;
            if g > lowest_g[here] {
                continue;
            }
            counters.expanded += 1;
            // Whether a step is better is a toss-up, so all are tried before any branch is taken.
            let is_inside = [
                row > 0,
                row + 1 < rows as u32,
                column > 0,
                column + 1 < columns as u32,
            ];
            let (mut is_open, mut steps, mut better) = ([false; 8], [0.0; 8], 0_u32);
            for way in 0..if DIAGONALS { 8 } else { 4 } {
                let (is_allowed, length) = match way {
                    ..4 => (is_inside[way], 1.0),
                    _ => (is_open[way / 2 - 2] & is_open[2 + way % 2], SQRT_2),
                };
                let there = here.wrapping_add_signed(offsets[way] * isize::from(is_allowed));
                is_open[way] = is_allowed & (costs[there] > 0);
                steps[way] = g + f64::from(costs[there]) * length;
                better |= u32::from(
                    is_open[way]
                        & (steps[way]
                            < lowest_g[there] * if DIAGONALS { CLEARLY_LESS } else { 1.0 }),
                ) << way;
            }
            while better != 0 {
                let way = better.trailing_zeros() as usize % 8;
                better &= better - 1;
                let (there, g, (down, right)) = (
                    here.wrapping_add_signed(offsets[way]),
                    steps[way],
                    ways[way],
                );
                let (row, column) = (
                    row.wrapping_add_signed(down as i32),
                    column.wrapping_add_signed(right as i32),
                );
                lowest_g[there] = g;
                touched.push(there as u32);
                // Rounding must not put it behind the bucket in hand.
                let bucket = bucket_of(g, row, column).max(current);
                ring[bucket as usize & (buckets - 1)].push(Entry { row, column, g });
                waiting += 1;
            }
        }
        counters.generated = touched.len() as u64 - 1;
        self.counters = counters;
        lowest_g[goal]
            .is_finite()
            .then(|| self.path(grid, from, to))
    }

    /// Forgets the last search, in time that follows its size and not the grid's.
    fn reset(&mut self, cells: usize, buckets: usize) {
        if self.lowest_g.len() < cells {
            self.lowest_g = vec![f64::INFINITY; cells];
        } else if self.touched.len() > self.lowest_g.len() / 8 {
            self.lowest_g.fill(f64::INFINITY);
        } else {
            (self.touched.iter()).for_each(|&cell| self.lowest_g[cell as usize] = f64::INFINITY);
        }
        self.touched.clear();
        self.ring.resize(buckets, Vec::new());
        self.ring.iter_mut().for_each(Vec::clear);
    }

    /// Goes back from the goal, each time to the neighbour from which the cell is cheapest.
    fn path(&self, grid: &Grid, from: Cell, to: Cell) -> Vec<Cell> {
        let parent = |&cell: &Cell| {
            let cost = f64::from(grid.cost(cell).filter(|_| cell != from)?);
            let via = |(row, column): Cell| {
                let length = if row != cell.0 && column != cell.1 {
                    SQRT_2
                } else {
                    1.0
                };
                self.lowest_g[row * grid.shape().1 + column] + cost * length
            };
            let neighbours = grid
                .neighbours(cell)
                .map(|(neighbour, _)| (via(neighbour).to_bits(), neighbour));
            Some(neighbours.min_by_key(|&(cost, _)| cost)?.1)
        };
        let mut cells = Vec::from_iter(std::iter::successors(Some(to), parent));
        cells.reverse();
        cells
    }
}
