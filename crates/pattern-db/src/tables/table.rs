//! A pattern table: for each layout and order of some tiles, their distance from home.
//!
//! A move of one of the tiles changes that distance by exactly 1, so a search that knows the old
//! distance needs just one bit to know the new: bit 1 of it. That bit is all that a table holds.

use std::io;
use std::sync::Arc;

use search_core::prefetch;

use super::grid::{Grid, cells_of, count_before};
use super::layouts::{Regions, region_shift, tile_bits};
use super::numbering::Numbering;
use super::orders::Rotation;
use super::pattern::Pattern;
use crate::platform::Memory;

/// Where one pattern's tiles are, and their distance from home.
#[derive(Clone, Copy, Debug, Default)]
#[repr(C, align(8))]
pub(crate) struct Placement {
    /// In the form of [`tile_bits`].
    pub(crate) tiles: u32,
    /// The packed order, and above it the distance.
    labels: u32,
}

const DISTANCE_SHIFT: u32 = 24;

impl Placement {
    #[inline(always)]
    pub(crate) fn distance(self) -> u8 {
        (self.labels >> DISTANCE_SHIFT) as u8
    }
}

/// A tile's move, with its cells as bits. The blank ends up where the tile was.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Slide {
    pub(crate) from: u32,
    pub(super) both: u32,
    /// The cells before the one that it goes to, leaving out the tile's own.
    before_to: u32,
    pub(super) blank_shift: u32,
}

impl Slide {
    pub(crate) fn new(grid: Grid, from: usize, to: usize) -> Self {
        let blank_shift = region_shift(grid, from);
        let [from, to] = [from, to].map(|cell| tile_bits(grid, 1 << cell));
        Self {
            from,
            both: from | to,
            before_to: (to - 1) & !from,
            blank_shift,
        }
    }

    /// The tile's place in the order, before and after.
    #[inline(always)]
    pub(super) fn places(&self, tiles: u32) -> (usize, usize) {
        let count = |cells: u32| (tiles & cells).count_ones() as usize;
        (count(self.from.wrapping_sub(1)), count(self.before_to))
    }
}

pub(crate) struct Table {
    pub(crate) pattern: Pattern,
    pub(super) numbering: Arc<Numbering>,
    /// The slides into each cell, with the cells that they come from.
    slides: Vec<Vec<(usize, Slide)>>,
    pub(crate) bits: Memory,
}

impl Table {
    /// A table of the right size, for [`build`](Self::build) or a file to fill.
    pub(crate) fn zeroed(pattern: Pattern) -> io::Result<Self> {
        let grid = pattern.grid;
        let numbering = Numbering::shared(grid, pattern.tiles());
        // Every table's entries can be numbered in 32 bits, but a wrap would go unseen.
        let entries = numbering.orders.count.checked_mul(numbering.stride);
        let entries = entries.ok_or(io::ErrorKind::OutOfMemory)?;
        let slides_into = |to: usize| {
            cells_of(grid.around(1 << to)).map(move |from| (from, Slide::new(grid, from, to)))
        };
        Ok(Self {
            bits: Memory::zeroed(entries / 8)?,
            slides: (0..grid.cells())
                .map(|to| slides_into(to).collect())
                .collect(),
            pattern,
            numbering,
        })
    }

    /// Works out the placement after a slide, and where its entry is.
    #[inline(always)]
    pub(crate) fn look_up(&self, before: Placement, slide: &Slide) -> Lookup<'_> {
        self.aim(before, slide).look_up()
    }

    /// The part of [`look_up`](Self::look_up) that has no long wait for memory.
    #[inline(always)]
    pub(crate) fn aim(&self, before: Placement, slide: &Slide) -> Aim<'_> {
        let tiles = before.tiles ^ slide.both;
        let (from, to) = slide.places(before.tiles);
        let labels = Rotation::new(from, to).apply(before.labels);
        let row = self.numbering.row(labels);
        let labels = labels.wrapping_sub(1 << DISTANCE_SHIFT);
        Aim {
            lower: Placement { tiles, labels },
            regions: self.numbering.layouts.regions(tiles),
            bits: self.bits.padded(),
            row: row as u32,
            blank_shift: slide.blank_shift,
        }
    }

    /// A placement, whose distance is found by walking downhill to the goal. `cell_of` gives
    /// where the tile with a given home is. After each step, `visit` sees the blank's cell and
    /// how many moves there were to choose from.
    pub(crate) fn place(
        &self,
        cell_of: impl Fn(usize) -> usize + Copy,
        blank: usize,
        mut visit: impl FnMut(usize, usize),
    ) -> Placement {
        let Pattern { grid, homes, .. } = self.pattern;
        let cells = cells_of(homes).map(cell_of);
        let tiles = cells.clone().map(|cell| 1 << cell).sum();
        let labels = cells
            .zip(0..)
            .map(|(cell, label)| label << (3 * count_before(tiles, 1 << cell)))
            .sum();
        let parity = grid.parity(tiles ^ homes) as u32;
        let tiles = tile_bits(grid, tiles);
        let mut layout = self
            .numbering
            .layouts
            .number(tiles, region_shift(grid, blank));

        // The last two bits of the distance are enough to tell downhill from uphill.
        let entry = self.numbering.row(labels) + layout;
        let last_bits = parity + 2 * u32::from(self.bits[entry / 8] >> (entry % 8) & 1);
        let mut here = Placement {
            tiles,
            labels: labels | last_bits << DISTANCE_SHIFT,
        };
        let (goal, mut distance) = (self.goal_layout(), 0_u8);
        // There is at most one slide for each side of each tile.
        let mut neighbours = [(Lookup::NONE, 0, 0); 32];
        while layout != goal || self.numbering.orders.number(here.labels) != 0 {
            let mut count = 0;
            self.for_each_slide(layout, |from, slide| {
                neighbours[count] = (self.look_up(here, slide), from as u32, slide.blank_shift);
                neighbours[count].0.prefetch();
                count += 1;
            });
            let downhill = neighbours[..count]
                .iter()
                .find(|(lookup, ..)| lookup.finish().1 == 0);
            let &(lookup, from, blank_shift) =
                downhill.expect("every entry but the goal has a lower neighbour");
            here = lookup.lower;
            layout = self.numbering.layouts.number(here.tiles, blank_shift);
            visit(from as usize, count);
            distance += 1;
        }
        let labels = labels | u32::from(distance) << DISTANCE_SHIFT;
        Placement { tiles, labels }
    }

    pub(super) fn goal_layout(&self) -> usize {
        let Pattern {
            grid,
            homes,
            blank_region,
        } = self.pattern;
        self.numbering.layouts.number(
            tile_bits(grid, homes),
            region_shift(grid, blank_region.trailing_zeros() as usize),
        )
    }

    /// Every move of a tile into the blank's region, with the cell that it leaves.
    #[inline]
    pub(super) fn for_each_slide<'a>(
        &'a self,
        layout: usize,
        mut visit: impl FnMut(usize, &'a Slide),
    ) {
        let layout = self.numbering.layouts.all[layout];
        for to in cells_of(layout.blank_region) {
            for (from, slide) in &self.slides[to] {
                if layout.cells >> from & 1 == 1 {
                    visit(*from, slide);
                }
            }
        }
    }
}

/// A look-up that has yet to read which layout it is for.
#[derive(Clone, Copy)]
pub(crate) struct Aim<'a> {
    lower: Placement,
    regions: Regions<'a>,
    bits: &'a [u8],
    /// The number of the order's first entry.
    row: u32,
    blank_shift: u32,
}

impl<'a> Aim<'a> {
    /// For filling buffers.
    pub(crate) const NONE: Self = Self {
        lower: Lookup::NONE.lower,
        regions: Regions::NONE,
        bits: &[],
        row: 0,
        blank_shift: 0,
    };

    #[inline(always)]
    pub(crate) fn prefetch(&self) {
        self.regions.prefetch();
    }

    #[inline(always)]
    pub(crate) fn look_up(&self) -> Lookup<'a> {
        let entry = self.row as usize + self.regions.layout(self.blank_shift);
        Lookup {
            lower: self.lower,
            byte: &self.bits[entry / 8],
            bit: entry as u32 % 8,
        }
    }
}

/// A look-up whose entry has not been read. It pays to prefetch it, and do other work meanwhile.
#[derive(Clone, Copy)]
pub(crate) struct Lookup<'a> {
    /// The new placement, if its distance fell.
    lower: Placement,
    byte: &'a u8,
    bit: u32,
}

impl Lookup<'_> {
    /// For filling buffers.
    pub(crate) const NONE: Self = Self {
        lower: Placement {
            tiles: 0,
            labels: 0,
        },
        byte: &0,
        bit: 0,
    };

    #[inline(always)]
    pub(crate) fn prefetch(&self) {
        prefetch(self.byte);
    }

    /// The new placement, and what the move adds to g + h: 0 if its distance fell, 2 if it rose.
    #[inline(always)]
    pub(crate) fn finish(&self) -> (Placement, u16) {
        let Placement { tiles, labels } = self.lower;
        let rise = (labels >> DISTANCE_SHIFT ^ u32::from(*self.byte) << 1 >> self.bit) & 2;
        let labels = labels.wrapping_add(rise << DISTANCE_SHIFT);
        (Placement { tiles, labels }, rise as u16)
    }
}
