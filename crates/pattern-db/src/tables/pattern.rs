//! A pattern: the tiles that one table is about.

use super::grid::{Grid, Symmetry};

/// The homes of some tiles, and the region that the blank ends up in.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Pattern {
    pub(crate) grid: Grid,
    pub(crate) homes: u32,
    pub(crate) blank_region: u32,
}

impl Pattern {
    /// The pattern of the tiles at home in `homes`, and the way to lay the board over it. All
    /// mirror images of a pattern come out as the same one, so that they share a table.
    pub(crate) fn of(grid: Grid, homes: u32, blank_home: usize) -> (Self, Symmetry) {
        let images = grid.symmetries().map(|symmetry| {
            let pattern = Self {
                grid: symmetry.grid,
                homes: symmetry.image_of(homes),
                blank_region: symmetry.image_of(grid.region(homes, blank_home)),
            };
            (pattern, symmetry)
        });
        images
            .min_by_key(|&(pattern, _)| pattern)
            .expect("a grid stands upright some way")
    }

    pub(crate) fn tiles(self) -> usize {
        self.homes.count_ones() as usize
    }

    /// The ways to place the tiles, which is roughly what the table costs to build.
    pub(crate) fn placements(self) -> u64 {
        (0..self.tiles())
            .map(|placed| (self.grid.cells() - placed) as u64)
            .product()
    }
}
