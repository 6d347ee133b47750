//! Jump point search with its scans done beforehand, and with [`Landmarks`] for its heuristic.

use std::iter::successors;

use itertools::iproduct;

use super::bits::{Cell, DOWN, LEFT, Point, RIGHT, UP, View, cell, point, step};
use super::cells::Grid;
use super::jump::Corners;
use super::landmarks::{COARSE, Distances, Landmarks};
use super::scan::{NO_GOAL, Scan, ended_walls};

/// The graph of a grid's corners.
#[derive(Clone, Debug)]
pub(super) struct Prepared {
    landmarks: Landmarks,
    columns: usize,
    /// For each cell that is a corner, its number.
    numbers: Vec<u32>,
    corners: Vec<Corner>,
    /// The corners' part of the landmarks' distances, kept together for the cache's sake.
    distances: Vec<Distances>,
    jumps: Vec<Jump>,
}

#[derive(Clone, Debug)]
struct Corner {
    at: Point,
    /// Where the jumps for each heading begin, and where the last end.
    jumps: [u32; 5],
    /// How far a sweep can go: up or down, and within each, left or right.
    sweeps: [[u32; 2]; 2],
}

#[derive(Clone, Copy, Debug)]
struct Jump {
    /// Four times the number of the corner, plus the heading on which it is reached.
    to: u32,
    cost: u32,
}

impl Prepared {
    /// `None` if a route could be too long for its numbers.
    pub(super) fn new<const DIAGONALS: bool>(grid: &Grid, views: &[View; 4]) -> Option<Self> {
        let ((rows, columns), landmarks) = (grid.shape(), Landmarks::new(grid)?);
        let is_open = |at: Point| grid.cost(cell(at)).is_some();
        let turns = |at: Point, heading: usize| {
            let is_run = is_open(at) && is_open(step(at, views[heading].heading, -1));
            is_run && ended_walls(views, at, heading).next().is_some()
        };
        let cells = iproduct!(0..rows, 0..columns).map(point);
        let places = Vec::from_iter(cells.filter(|&at| (0..4).any(|heading| turns(at, heading))));
        let index = |(row, column): Point| row as usize * columns + column as usize;
        let mut numbers = vec![0; rows * columns];
        for (number, &at) in places.iter().enumerate() {
            numbers[index(at)] = u32::try_from(4 * number).ok()? / 4;
        }

        let (mut corners, mut jumps) = (Vec::new(), Vec::new());
        for &at in &places {
            let mut starts = [jumps.len() as u32; 5];
            for heading in 0..4 {
                let found = |to, heading| {
                    jumps.push(Jump {
                        to: 4 * numbers[index(to)] + heading as u32,
                        cost: COARSE.between::<DIAGONALS>(at, to) as u32,
                    });
                };
                if turns(at, heading) {
                    Scan::<_, DIAGONALS> {
                        views,
                        goal_bits: NO_GOAL,
                        found,
                    }
                    .onward(at, heading);
                }
                starts[heading + 1] = u32::try_from(jumps.len()).ok()?;
            }
            let sweep = |down: i32, right: i32| {
                let offset = (down, if DIAGONALS { right } else { 0 });
                let sides = [(offset.0, 0), (0, offset.1), offset];
                let next = |&at: &Point| {
                    (sides.iter().all(|&side| is_open(step(at, side, 1))))
                        .then(|| step(at, offset, 1))
                };
                successors(Some(at), next).count() as u32 - 1
            };
            corners.push(Corner {
                at,
                jumps: starts,
                sweeps: [-1, 1].map(|down| [-1, 1].map(|right| sweep(down, right))),
            });
        }
        jumps.shrink_to_fit();
        Some(Self {
            distances: places
                .iter()
                .map(|&at| landmarks.distances[index(at)])
                .collect(),
            landmarks,
            columns,
            numbers,
            corners,
            jumps,
        })
    }

    /// The corners of a cheapest route between two open cells, and both of its ends.
    pub(super) fn search<const DIAGONALS: bool>(
        &self,
        views: &[View; 4],
        search: &mut Corners,
        (from, to): (Cell, Cell),
    ) -> Option<Vec<Cell>> {
        let (start, goal) = (point(from), point(to));
        let index = |(row, column): Point| row as usize * self.columns + column as usize;
        let of_goal = &self.landmarks.distances[index(goal)];
        let at_and_h = |number: u32| {
            let at = self.corners[number as usize].at;
            let by_landmarks = self.distances[number as usize].least_between(of_goal);
            (at, by_landmarks.max(COARSE.between::<DIAGONALS>(at, goal)))
        };
        // The start is no corner, so it has a slot after theirs.
        let origin = search.begin(self.corners.len() + 1, start, self.corners.len() as u32);
        if self.landmarks.regions[index(start)] != self.landmarks.regions[index(goal)] {
            return None;
        }
        let mut is_in_sight = false;
        let found = |at, heading| {
            if at == goal {
                return is_in_sight = true;
            }
            let (number, cost) = (
                self.numbers[index(at)],
                COARSE.between::<DIAGONALS>(start, at),
            );
            search.reach(number, origin.g + cost, heading, || at_and_h(number));
        };
        let goal_bits = views.each_ref().map(|view| view.bit(goal));
        Scan::<_, DIAGONALS> {
            views,
            goal_bits,
            found,
        }
        .all_round(start);

        let clearances = views.each_ref().map(|view| view.clearance(goal));
        while !is_in_sight {
            let node = search.next()?;
            let corner = &self.corners[node.slot as usize];
            // No route through the best node can beat one that nothing is in the way of.
            is_in_sight = corner.sees::<DIAGONALS>(goal, clearances);
            if !is_in_sight {
                let [first, end] = [0, 1].map(|next| corner.jumps[node.heading + next] as usize);
                for &Jump { to, cost } in &self.jumps[first..end] {
                    search.reach(to / 4, node.g + u64::from(cost), to as usize % 4, || {
                        at_and_h(to / 4)
                    });
                }
            }
        }
        Some(search.path(goal))
    }
}

impl Corner {
    /// Whether a sweep and a run lead to the goal, which has these clearances on each heading.
    #[inline]
    fn sees<const DIAGONALS: bool>(&self, goal: Point, clearances: [u32; 4]) -> bool {
        let (is_down, is_right) = (goal.0 > self.at.0, goal.1 > self.at.1);
        let (rows, columns) = (goal.0.abs_diff(self.at.0), goal.1.abs_diff(self.at.1));
        let (sweep, run) = match DIAGONALS {
            true => (rows.min(columns), rows.abs_diff(columns)),
            false => (rows, columns),
        };
        let back = match DIAGONALS && rows > columns {
            true => [DOWN, UP][usize::from(is_down)],
            false => [RIGHT, LEFT][usize::from(is_right)],
        };
        (sweep <= self.sweeps[usize::from(is_down)][usize::from(is_right)])
            & (run <= clearances[back])
    }
}
