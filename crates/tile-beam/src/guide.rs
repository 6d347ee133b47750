//! Steers the blank with tolls, which change with every depth of the beam.

use crate::features::{HEIGHT, STRAYING, UNFINISHED};
use crate::position::Position;
use crate::slope::Slope;
use crate::sweep::Sweep;

/// How much impatience is usual, and has no effect.
const PATIENCE: i32 = 20;
/// Here impatience starts again from nothing, as too strong a pull can be a trap of its own.
const MOST_IMPATIENCE: i32 = 400;

/// Follows the best boards of a beam, and sets the tolls to suit them.
pub(crate) struct Guide<'a> {
    weights: &'a [i16],
    pub(crate) slope: Slope,
    pub(crate) sweep: Sweep,
    /// The least Manhattan distance of any leader so far.
    pub(crate) nearest: usize,
    furthest_front: u8,
    /// Grows while the beam makes little headway.
    impatience: i32,
}

/// What a board adds to its score for the place of its blank, and of its front.
pub(crate) struct Tolls {
    by_cell: Vec<i32>,
    straying: i32,
    unfinished: i32,
}

impl<'a> Guide<'a> {
    pub(crate) fn new(start: &Position, weights: &'a [i16]) -> Self {
        Self {
            weights,
            slope: Slope::new(start.grid, start.blank_home(), &start.tiles),
            sweep: Sweep::new(start.grid, start.blank_home()),
            nearest: usize::MAX,
            furthest_front: 0,
            impatience: 0,
        }
    }

    /// Takes note of one of the best boards at a new depth.
    pub(crate) fn follow(&mut self, leader: &[u8], front: u8) {
        self.slope.follow(leader);
        let distance = self.slope.distance(leader);
        self.impatience = if front > self.furthest_front {
            self.impatience / 2
        } else if distance < self.nearest {
            (self.impatience - 1).max(0)
        } else {
            (self.impatience + 1) % MOST_IMPATIENCE
        };
        self.nearest = self.nearest.min(distance);
        self.furthest_front = self.furthest_front.max(front);
    }

    /// How much harder than usual the blank is drawn to the front. A tile that was left behind is
    /// reached only by disturbing finished cells, which the score alone would never allow.
    pub(crate) fn urgency(&self) -> i32 {
        (self.impatience - PATIENCE).max(0) / 2
    }

    pub(crate) fn tolls(&self) -> Tolls {
        let toll = |height| (height * f32::from(self.weights[HEIGHT])) as i32;
        Tolls {
            by_cell: self.slope.heights.iter().map(toll).collect(),
            straying: i32::from(self.weights[STRAYING]) + self.urgency(),
            // Twice, so that finishing a cell pays even if the next front is far from the blank.
            unfinished: i32::from(self.weights[UNFINISHED]) + 2 * self.urgency(),
        }
    }
}

impl Tolls {
    #[inline(always)]
    pub(crate) fn at(&self, sweep: &Sweep, blank: usize, front: u8) -> i32 {
        let straying = self.straying * i32::from(sweep.distance(blank, front));
        self.by_cell[blank] + straying - self.unfinished * i32::from(front)
    }
}
