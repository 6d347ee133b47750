//! Jump points (Harabor and Grastien, 2011 and 2014): the corners that a cell leads to.
//!
//! Open ground has many cheapest routes between two cells, and one is enough: the one that takes
//! its diagonal steps first, or with four moves its vertical steps. Such a route is a *sweep* in
//! that direction and then a straight *run*, and it has no reason to turn again until it passes the
//! end of a wall. Only those corners, and the goal, become nodes.

use super::bits::{DOWN, LEFT, Point, RIGHT, UP, View, step};

/// Tells `found` of each corner, and of the heading of the run that ended there.
pub(super) struct Scan<'a, F, const DIAGONALS: bool> {
    pub(super) views: &'a [View; 4],
    /// The goal's bit in each view. A run stops there too.
    pub(super) goal_bits: [usize; 4],
    pub(super) found: F,
}

/// No run is long enough to get there.
pub(super) const NO_GOAL: [usize; 4] = [usize::MAX; 4];

impl<F: FnMut(Point, usize), const DIAGONALS: bool> Scan<'_, F, DIAGONALS> {
    pub(super) fn all_round(&mut self, at: Point) {
        if DIAGONALS {
            let is_open = [RIGHT, DOWN, LEFT, UP].map(|heading| self.run(at, heading) > 1);
            for (one, other) in [(RIGHT, DOWN), (DOWN, LEFT), (LEFT, UP), (UP, RIGHT)] {
                if is_open[one] && is_open[other] {
                    self.sweep(at, one, other);
                }
            }
        } else {
            for (ahead, side) in [(RIGHT, DOWN), (LEFT, UP)] {
                self.run(at, ahead);
                self.sweep(at, ahead, side);
            }
        }
    }

    /// Goes straight on from a corner, and also round each wall that has just ended.
    pub(super) fn onward(&mut self, at: Point, heading: usize) {
        let is_open_ahead = self.run(at, heading) > 1;
        for side in ended_walls(self.views, at, heading) {
            if DIAGONALS {
                self.run(at, side);
            }
            if is_open_ahead || !DIAGONALS {
                self.sweep(at, heading, side);
            }
        }
    }

    /// Steps between two headings, and runs both ways from each cell. With four moves it steps to
    /// the side, and runs left and right. The caller has checked that the first step cuts no corner.
    fn sweep(&mut self, mut at: Point, ahead: usize, side: usize) {
        let sideways = self.views[side].heading;
        let (offset, headings) = match DIAGONALS {
            true => (step(sideways, self.views[ahead].heading, 1), [ahead, side]),
            false => (sideways, [RIGHT, LEFT]),
        };
        loop {
            at = step(at, offset, 1);
            let cells = self.run(at, headings[0]).min(self.run(at, headings[1]));
            // No cells: this is a wall. One: a diagonal from here would cut a corner.
            if cells <= usize::from(DIAGONALS) {
                return;
            }
        }
    }

    /// Finds the first corner ahead, or the goal. Returns the number of open cells on the run.
    #[inline(always)]
    fn run(&mut self, from: Point, heading: usize) -> usize {
        let view = &self.views[heading];
        let bit = view.bit(from);
        let run = view.run(bit);
        let to_goal = self.goal_bits[heading].wrapping_sub(bit);
        if run.ends_at_corner | (to_goal < run.cells) {
            let steps = to_goal.min(run.cells - 1);
            (self.found)(step(from, view.heading, steps as i32), heading);
        }
        run.cells
    }
}

/// The sides on which a wall has just ended, for a run that gets to this cell.
#[inline]
pub(super) fn ended_walls(
    views: &[View; 4],
    at: Point,
    heading: usize,
) -> impl Iterator<Item = usize> {
    let has_ended =
        move |&side: &usize| views[heading].follows_wall(step(at, views[side].heading, 1));
    [(heading + 1) % 4, (heading + 3) % 4]
        .into_iter()
        .filter(has_ended)
}
