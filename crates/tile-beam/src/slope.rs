//! The part of the score that the blank gains or loses just by where it is.
//!
//! Tiles near an edge mostly belong further in, so a blank that heads for a corner brings them all
//! nearer home. It must undo that to get out again, and a beam that didn't know would never leave.

use crate::position::{Grid, Offset};

/// How much each new board counts, against all those before.
const FRESHNESS: f32 = 0.1;
/// Overshooting each correction makes the heights settle much sooner.
const OVERSHOOT: f32 = 1.5;

/// A height for each cell, such that a step's rise is as near as can be to the fall that it makes
/// in the tiles' squared distances. That is Poisson's equation, which this solves by relaxation.
pub(crate) struct Slope {
    pub(crate) heights: Vec<f32>,
    /// By cell: the total rise to it from its neighbours, as recent boards would have it.
    rises: Vec<f32>,
    /// By cell.
    neighbours: Vec<Vec<usize>>,
    coordinates: Vec<Offset>,
    blank_home: usize,
}

impl Slope {
    pub(crate) fn new(grid: Grid, blank_home: usize, tiles: &[u8]) -> Self {
        let neighbours = |cell| grid.exits(cell).map(|(_, next)| next).collect();
        let mut slope = Self {
            heights: vec![0.0; grid.cells()],
            rises: vec![0.0; grid.cells()],
            neighbours: (0..grid.cells()).map(neighbours).collect(),
            coordinates: (0..grid.cells()).map(|cell| grid.offset(0, cell)).collect(),
            blank_home,
        };
        (0..grid.cells()).for_each(|_| slope.follow(tiles));
        slope
    }

    /// Takes the heights a little nearer to this board's.
    pub(crate) fn follow(&mut self, tiles: &[u8]) {
        let way_home = |cell: usize| match usize::from(tiles[cell]) {
            home if home == self.blank_home => [0, 0],
            home => [0, 1].map(|axis| self.coordinates[home][axis] - self.coordinates[cell][axis]),
        };
        let ways_home = Vec::from_iter((0..tiles.len()).map(way_home));
        for (cell, neighbours) in self.neighbours.iter().enumerate() {
            let (mut rise, mut around) = (0, 0.0);
            for &other in neighbours {
                let axis = usize::from(self.coordinates[other][0] == self.coordinates[cell][0]);
                let flow = ways_home[cell][axis] + ways_home[other][axis];
                rise += if other > cell { flow } else { -flow };
                around += self.heights[other];
            }
            self.rises[cell] += FRESHNESS * (rise as f32 / 2.0 - self.rises[cell]);
            let height = (around + self.rises[cell]) / neighbours.len() as f32;
            self.heights[cell] += OVERSHOOT * (height - self.heights[cell]);
        }
    }

    /// The board's Manhattan distance.
    pub(crate) fn distance(&self, tiles: &[u8]) -> usize {
        let steps = |(at, &tile): (&Offset, &u8)| match usize::from(tile) {
            home if home == self.blank_home => 0,
            home => (0..2)
                .map(|axis| self.coordinates[home][axis].abs_diff(at[axis]))
                .sum(),
        };
        self.coordinates.iter().zip(tiles).map(steps).sum()
    }
}
