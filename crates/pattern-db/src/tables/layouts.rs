//! Numbers the *layouts* of a pattern: the cells that its tiles fill, whichever tile is where,
//! together with the free region that the blank is shut in.

use itertools::Itertools;
use search_core::prefetch;

use super::grid::{Grid, cells_of};

/// Any half of a `u32` can index this many, with no check. Pages that are never touched are free.
const HALF: usize = 1 << 16;

/// Above the most sets of any pattern: 6 tiles in 25 cells have 177,100.
const SETS: usize = 1 << 18;

/// A set of cells in the form that look-ups use: in order, but half in each half of the word.
pub(super) fn tile_bits(grid: Grid, cells: u32) -> u32 {
    let low_cells = grid.cells() / 2;
    (cells % (1 << low_cells)) | (cells >> low_cells << 16)
}

#[derive(Clone, Copy)]
pub(crate) struct Layout {
    pub(crate) cells: u32,
    pub(crate) blank_region: u32,
}

pub(crate) struct Layouts {
    pub(super) all: Vec<Layout>,
    /// A set's rank among the sets of its size is the sum of a term for each of its halves.
    half_ranks: Box<[[u32; HALF]; 2]>,
    /// By rank: the number of the set's first layout in the low 24 bits, and above them the index
    /// of each cell's region, at [`region_shift`].
    regions: Box<[u64; SETS]>,
}

/// Where a cell's three bits are in [`Layouts::regions`]. Cells pair up along a snake through the
/// rows: two neighbours that are both free are in one region, so they can share their bits.
pub(crate) fn region_shift(grid: Grid, cell: usize) -> u32 {
    let (row, column) = (cell / grid.columns, cell % grid.columns);
    let along = if row % 2 == 0 {
        column
    } else {
        grid.columns - 1 - column
    };
    24 + 3 * ((row * grid.columns + along) / 2) as u32
}

impl Layouts {
    pub(super) fn new(grid: Grid, tiles: usize) -> Self {
        let sets = sets_of(grid, tiles);
        let mut half_ranks: Box<[[u32; HALF]; 2]> = bytemuck::zeroed_box();
        // Sets come in numerical order, so those with the same high half are in a run.
        let (spread, mut rank) = (
            sets.iter()
                .map(|&set| tile_bits(grid, set) as usize)
                .collect_vec(),
            0,
        );
        for run in spread.chunk_by(|a, b| a / HALF == b / HALF) {
            half_ranks[1][run[0] / HALF] = rank;
            for (tiles, index) in run.iter().zip(0..) {
                half_ranks[0][tiles % HALF] = index;
            }
            rank += run.len() as u32;
        }

        // A sideways move keeps the number of tiles in each row. Numbering such layouts together
        // puts a node's entry close to its parent's.
        let row_counts =
            |set| cells_of(set).fold(0_u32, |key, cell| key * 16 + (cell / grid.columns) as u32);
        let shifts = (0..grid.cells())
            .map(|cell| region_shift(grid, cell))
            .collect_vec();
        let (mut all, mut regions) = (Vec::new(), bytemuck::zeroed_box::<[u64; SETS]>());
        for (rank, &cells) in sets
            .iter()
            .enumerate()
            .sorted_by_cached_key(|&(_, &set)| row_counts(set))
        {
            let (first, mut free) = (all.len(), grid.all() & !cells);
            regions[rank] = first as u64;
            while let Some(cell) = cells_of(free).next() {
                let (blank_region, index) = (grid.region(cells, cell), all.len() - first);
                assert!(index < 8, "a region's index has three bits");
                regions[rank] |= cells_of(blank_region)
                    .fold(0, |bits, cell| bits | (index as u64) << shifts[cell]);
                all.push(Layout {
                    cells,
                    blank_region,
                });
                free &= !blank_region;
            }
        }
        Self {
            all,
            half_ranks,
            regions,
        }
    }

    /// The number of the layout with these tiles and the blank in the cell of this shift.
    #[inline(always)]
    pub(super) fn number(&self, tiles: u32, blank_shift: u32) -> usize {
        self.regions(tiles).layout(blank_shift)
    }

    #[inline(always)]
    pub(super) fn regions(&self, tiles: u32) -> Regions<'_> {
        let rank =
            self.half_ranks[0][tiles as usize % HALF] + self.half_ranks[1][tiles as usize / HALF];
        Regions(&self.regions[rank as usize % SETS])
    }
}

/// The layouts of one set of cells, not yet read.
#[derive(Clone, Copy)]
pub(super) struct Regions<'a>(&'a u64);

impl Regions<'_> {
    /// For filling buffers.
    pub(super) const NONE: Self = Self(&0);

    #[inline(always)]
    pub(super) fn prefetch(self) {
        prefetch(self.0);
    }

    #[inline(always)]
    pub(super) fn layout(self, blank_shift: u32) -> usize {
        ((self.0 & 0xff_ffff) + (self.0 >> blank_shift & 7)) as usize
    }
}

/// Every set of this many cells, in numerical order.
fn sets_of(grid: Grid, size: usize) -> Vec<u32> {
    // Carry the lowest run of ones upward, and drop the rest of the run to the bottom.
    let next = |&set: &u32| {
        let carried = set + (1 << set.trailing_zeros());
        Some(carried | (set ^ carried) >> (set.trailing_zeros() + 2))
    };
    let sets = std::iter::successors(Some((1 << size) - 1), next);
    sets.take_while(|&set| set <= grid.all()).collect()
}
