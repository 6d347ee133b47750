//! A sharper heuristic, from each cell's true distance to a few others (Goldberg and Harrelson, 2005).
//!
//! If one cell is 50 from a landmark and another is 20, they are at least 30 apart.

use itertools::iproduct;
use search_core::{Event, numbered, problem, uniform_cost};

use super::cells::Grid;
use super::jump::Units;

const LANDMARKS: usize = 16;
/// A region gets a landmark for each so many of its cells, so that small ones cost little.
const CELLS_A_LANDMARK: usize = 32;

/// The closest to √2 of any this small. Routes whose cost fits an `i32` have too few diagonals
/// to compare otherwise than their true lengths do.
pub(super) const COARSE: Units = Units(33_461, 47_321);

/// One cell's distances, in one cache line.
#[derive(Clone, Copy, Debug, Default)]
#[repr(align(64))]
pub(super) struct Distances([i32; LANDMARKS]);

impl Distances {
    #[inline]
    pub(super) fn least_between(&self, other: &Self) -> u64 {
        let gaps = self.0.iter().zip(&other.0).map(|(a, b)| (a - b).abs());
        gaps.fold(0, i32::max) as u64
    }
}

/// For each cell in reading order.
#[derive(Clone, Debug)]
pub(super) struct Landmarks {
    pub(super) distances: Vec<Distances>,
    /// Cells that are joined have the same number. A wall has 0.
    pub(super) regions: Vec<u32>,
}

impl Landmarks {
    /// `None` if a route is too long for [`COARSE`].
    pub(super) fn new(grid: &Grid) -> Option<Self> {
        let (rows, columns) = grid.shape();
        let offsets = grid.moves().offsets().iter();
        let offsets =
            Vec::from_iter(offsets.map(|&(down, right)| (down * columns as isize + right) as i32));
        // A bit for each move that a cell has.
        let moves = iproduct!(0..rows, 0..columns).map(|cell| grid.ways(cell));
        let moves = Vec::from_iter(moves);
        let steps = |&cell: &u32| {
            let (mut ways, offsets) = (moves[cell as usize], &offsets);
            std::iter::from_fn(move || {
                let way = ways.trailing_zeros() as usize;
                let offset = *offsets.get(way)?;
                ways &= ways - 1;
                let cost = if way < 4 { COARSE.0 } else { COARSE.1 };
                Some(((), cell.wrapping_add_signed(offset), cost))
            })
        };
        // The cells that one leads to, nearest first.
        let outward = |from: u32| {
            let mut reached = Vec::new();
            let everywhere = numbered(problem(from, steps, |_| false), moves.len());
            let _ = uniform_cost(everywhere).run_with(|event| {
                if let Event::Expanded(node) = event {
                    reached.push((*node.state as usize, node.g));
                }
            });
            reached
        };

        let mut this = Self {
            distances: vec![Distances::default(); moves.len()],
            regions: vec![0; moves.len()],
        };
        for (first, cell) in iproduct!(0..rows, 0..columns).enumerate() {
            if this.regions[first] != 0 || grid.cost(cell).is_none() {
                continue;
            }
            let mut region = outward(first as u32);
            let furthest = region.last().map_or(0, |&(_, cost)| cost);
            // No two cells are more than twice that apart.
            i32::try_from(2 * furthest).ok()?;
            region.sort_unstable();
            region
                .iter()
                .for_each(|&(cell, _)| this.regions[cell] = first as u32 + 1);
            for landmark in 0..LANDMARKS.min(region.len() / CELLS_A_LANDMARK) {
                // Each is as far as can be from those before it.
                let &(place, _) = region.iter().max_by_key(|&&(_, nearest)| nearest)?;
                for (cell, cost) in outward(place as u32) {
                    this.distances[cell].0[landmark] = cost as i32;
                }
                for (cell, nearest) in &mut region {
                    let cost = this.distances[*cell].0[landmark] as u64;
                    *nearest = if landmark == 0 {
                        cost
                    } else {
                        cost.min(*nearest)
                    };
                }
            }
        }
        Some(this)
    }
}
