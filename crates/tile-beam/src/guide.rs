//! Steers the blank with tolls, which change with every depth of the beam.

use crate::features::{HEIGHT, STRAYING, UNFINISHED};
use crate::position::{Position, knob};
use crate::slope::Slope;
use crate::sweep::Sweep;

pub(crate) struct Guide<'a> {
    weights: &'a [i16],
    pub(crate) slope: Slope,
    pub(crate) sweep: Sweep,
    /// The least Manhattan distance of any leader so far.
    pub(crate) nearest: usize,
    furthest_front: u8,
    /// Grows while the beam makes little headway.
    impatience: i32,
    k: [i32; 7],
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
            k: [
                knob("GATE", 0),
                knob("GRACE", 30),
                knob("CAP", 300),
                knob("UK", 2),
                knob("DOWN", 1),
                knob("RELAX", 5),
                knob("RATE", 10),
            ],
        }
    }

    /// Takes note of one of the best boards at a new depth.
    pub(crate) fn follow(&mut self, leader: &[u8], front: u8) {
        self.slope.follow(leader);
        let distance = self.slope.distance(leader);
        if front > self.furthest_front {
            self.impatience = self.impatience * self.k[5] / 10;
        } else if distance < self.nearest && distance * 10 > self.k[0] as usize * leader.len() {
            self.impatience = (self.impatience - self.k[4]).max(0);
        } else {
            self.impatience = (self.impatience + 1) % self.k[2];
        }
        self.nearest = self.nearest.min(distance);
        self.furthest_front = self.furthest_front.max(front);
    }

    /// How much harder than usual the blank is drawn to the front. A tile that was left behind is
    /// reached only by disturbing finished cells, which the score alone would never allow.
    pub(crate) fn urgency(&self) -> i32 {
        (self.impatience - self.k[1]).max(0) * self.k[6] / 10
    }

    pub(crate) fn tolls(&self) -> Tolls {
        let toll = |height| (height * f32::from(self.weights[HEIGHT])) as i32;
        Tolls {
            by_cell: self.slope.heights.iter().map(toll).collect(),
            straying: i32::from(self.weights[STRAYING]) + self.urgency(),
            unfinished: i32::from(self.weights[UNFINISHED]) + self.k[3] * self.urgency(),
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
