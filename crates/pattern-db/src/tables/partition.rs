//! Partitions: which tiles go together in a table.

use itertools::Itertools;

use super::catalogue::CATALOGUE;
use super::grid::Grid;
use super::pattern::Pattern;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Size {
    /// Built in memory by every run that needs them.
    Small,
    /// Worth keeping on disk.
    Large,
    /// Large tables for many partitions, which only the longest searches repay.
    Catalogue,
}

/// The tiles, by their homes, split into patterns in two or more ways. Each has as many patterns.
type Partitions = Vec<Vec<u32>>;

/// Which tables make up the database for one shape and one home of the blank.
pub(crate) struct Plan {
    pub(crate) grid: Grid,
    pub(super) blank_home: usize,
    pub(crate) size: Size,
    pub(super) partitions: Partitions,
    /// Those of all partitions, each once.
    pub(crate) patterns: Vec<Pattern>,
}

impl Plan {
    /// `None` when smaller tables are all that a shape needs.
    pub(crate) fn new(grid: Grid, blank_home: usize, size: Size) -> Option<Self> {
        let partitions = partitions(grid, blank_home, size)?;
        let pattern = |&homes: &u32| Pattern::of(grid, homes, blank_home).0;
        let patterns = partitions.iter().flatten().map(pattern).unique().collect();
        Some(Self {
            grid,
            blank_home,
            size,
            partitions,
            patterns,
        })
    }

    /// Those whose tables are worth keeping, the smallest first.
    pub(crate) fn all_large(grid: Grid, blank_home: usize) -> Vec<Self> {
        let plan = |size| Self::new(grid, blank_home, size);
        [Size::Large, Size::Catalogue]
            .into_iter()
            .filter_map(plan)
            .collect()
    }

    /// How many strings of moves the pruner should learn. Only long searches repay long strings.
    pub(crate) fn strings_to_learn(&self) -> usize {
        match self.size {
            Size::Small if self.partitions[0].len() == 1 => 0,
            Size::Small => 30_000,
            Size::Large | Size::Catalogue => 200_000,
        }
    }
}

fn partitions(grid: Grid, blank_home: usize, size: Size) -> Option<Partitions> {
    // Partitions are drawn for a blank whose home is toward the top left.
    let upright = grid
        .symmetries()
        .min_by_key(|symmetry| symmetry.image[blank_home])?;
    let blank = upright.image[blank_home];
    let drawn = |drawing: &&str| from_drawing(upright.grid, drawing, blank);
    let all = match drawings(upright.grid, size) {
        [] => in_strips(upright.grid, most_tiles(grid, size)?, blank).to_vec(),
        drawings => drawings.iter().flat_map(drawn).collect(),
    };
    let by_homes = |pattern_at: &Vec<usize>| {
        let tiles = (0..grid.cells()).filter(|&home| home != blank_home);
        let by_pattern = tiles.into_group_map_by(|&home| pattern_at[upright.image[home]]);
        let sets = by_pattern
            .values()
            .map(|homes| homes.iter().map(|home| 1 << home).sum());
        sets.sorted().collect()
    };
    Some(all.iter().map(by_homes).collect())
}

/// The partitions for the two classic boards, with a letter for each pattern.
fn drawings(grid: Grid, size: Size) -> &'static [&'static str] {
    match (grid.rows, grid.columns, size) {
        (4, 4, Size::Small) => &[".abb aabb ccbb cccc"],
        (4, 4, Size::Large) => &[".aaa aaaa bbbb bbbb"],
        (5, 5, Size::Small) => &[".aabb caabb ccdde cddfe fffee"],
        (5, 5, Size::Large) => &[".aabb aaabb ccabb ccddd ccddd"],
        (5, 5, Size::Catalogue) => &CATALOGUE,
        _ => &[],
    }
}

/// The drawing and its mirror image, as the pattern of each cell.
fn from_drawing(grid: Grid, drawing: &str, blank: usize) -> [Vec<usize>; 2] {
    let letters = drawing.replace(' ', "").into_bytes();
    let mirror = |cell: usize| cell % grid.columns * grid.columns + cell / grid.columns;
    let mirrored = (0..grid.cells())
        .map(|cell| letters[mirror(cell)])
        .collect_vec();
    [letters, mirrored].map(|mut letters| {
        // The tile in the corner stands in for the one whose home the blank has.
        letters.swap(0, blank);
        letters.into_iter().map(usize::from).collect()
    })
}

/// Runs of tiles along the rows, and runs down and up bands of columns. A block of tiles makes a
/// stronger table than a line does, so a band is two columns wide where there is room.
fn in_strips(grid: Grid, most_tiles: usize, blank: usize) -> [Vec<usize>; 2] {
    let tiles = grid.cells() - 1;
    let patterns = tiles.div_ceil(most_tiles);
    let width = (grid.columns - 1).min(2);
    let by_bands = (0..grid.cells()).sorted_by_key(|cell| {
        let (row, band) = (cell / grid.columns, cell % grid.columns / width);
        (band, if band % 2 == 0 { row } else { grid.rows - row })
    });
    [(0..grid.cells()).collect_vec(), by_bands.collect()].map(|order| {
        let mut pattern_at = vec![0; grid.cells()];
        for (index, &cell) in order
            .iter()
            .rev()
            .filter(|&&cell| cell != blank)
            .enumerate()
        {
            pattern_at[cell] = index * patterns / tiles;
        }
        pattern_at
    })
}

/// Small tables have a few million entries, and large ones up to about a billion.
fn most_tiles(grid: Grid, size: Size) -> Option<usize> {
    match (grid.cells(), size) {
        (_, Size::Catalogue) => None,
        (..=9, Size::Small) => Some(8),
        (..=12, Size::Large) => None,
        (..=16, Size::Small) => Some(6),
        (..=16, Size::Large) => Some(8),
        (..=20, Size::Small) => Some(5),
        (..=20, Size::Large) => Some(7),
        (_, Size::Small) => Some(4),
        (_, Size::Large) => Some(6),
    }
}
