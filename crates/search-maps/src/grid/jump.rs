//! Jump point search (Harabor and Grastien, 2011 and 2014): A* that stops only at corners.
//!
//! Open ground has many cheapest routes between two cells, and one is enough: the one that takes
//! its diagonal steps first, or with four moves its vertical steps. Such a route is a *sweep* in
//! that direction and then a straight *run*, and it has no reason to turn again until it passes the
//! end of a wall. Only those corners, and the goal, become nodes.

use std::collections::BinaryHeap;

use search_core::Counters;

use super::bits::{Cell, DOWN, LEFT, Point, RIGHT, UP, View, cell, point};

/// Whole costs make ties exact. Their ratio is the closest to √2 of any this small, so two routes
/// compare as their true lengths do unless one has over a billion more diagonals.
const STRAIGHT: u64 = 1_311_738_121;
const DIAGONAL: u64 = 1_855_077_841;

#[derive(Clone, Copy, Debug)]
struct Node {
    at: Point,
    /// One more than the cost from the start, which leaves 0 to mean "not reached".
    g: u64,
    parent: usize,
    /// The direction of the run that ended here.
    heading: usize,
}

/// What a search allocates, kept for the next.
#[derive(Clone, Debug, Default)]
pub(super) struct Memory {
    nodes: Vec<Node>,
    /// The lowest g of each cell, in rows of `columns`.
    reached: Vec<u64>,
    columns: usize,
    /// `!f` above a node's index, so the lowest f comes first, and of those the newest.
    frontier: BinaryHeap<u128>,
    /// Nodes whose f is that of the one being expanded. None is better, so they skip the heap.
    ties: Vec<usize>,
    pub(super) counters: Counters,
}

impl Memory {
    /// Forgets the last search, in time that follows its size and not the grid's.
    fn reset(&mut self, (rows, columns): (usize, usize)) {
        while let Some(node) = self.nodes.pop() {
            *self.lowest_g(node.at) = 0;
        }
        if self.reached.len() < rows * columns {
            self.reached = vec![0; rows * columns];
        }
        self.columns = columns;
        self.frontier.clear();
        self.ties.clear();
    }

    fn lowest_g(&mut self, (row, column): Point) -> &mut u64 {
        &mut self.reached[row as usize * self.columns + column as usize]
    }
}

/// The corners of a cheapest route between two open cells, and both of its ends.
pub(super) fn corners<const DIAGONALS: bool>(
    views: &[View; 4],
    shape: (usize, usize),
    memory: &mut Memory,
    (from, to): (Cell, Cell),
) -> Option<Vec<Cell>> {
    memory.reset(shape);
    let goal = point(to);
    let mut search = JumpSearch::<DIAGONALS> {
        views,
        memory,
        goal,
        goal_bits: views.each_ref().map(|view| view.bit(goal)),
        current: 0,
        f: 0,
    };
    let last = search.run_from(point(from));
    memory.counters.generated = memory.nodes.len() as u64 - 1;
    let (last, nodes) = (last?, &memory.nodes);
    let back = std::iter::successors(Some(last), |&node| (node > 0).then(|| nodes[node].parent));
    let mut corners: Vec<_> = back.map(|node| cell(nodes[node].at)).collect();
    corners.reverse();
    Some(corners)
}

struct JumpSearch<'a, const DIAGONALS: bool> {
    views: &'a [View; 4],
    memory: &'a mut Memory,
    goal: Point,
    goal_bits: [usize; 4],
    /// The node being expanded, and its f.
    current: usize,
    f: u64,
}

impl<const DIAGONALS: bool> JumpSearch<'_, DIAGONALS> {
    /// The goal's node. The start's is the first.
    fn run_from(&mut self, start: Point) -> Option<usize> {
        self.reach(start, 1, RIGHT);
        loop {
            let node = self.pop()?;
            if node.at == self.goal {
                return Some(self.current);
            }
            self.memory.counters.expanded += 1;
            match self.current {
                0 => self.expand_start(node),
                _ => self.expand_corner(node),
            }
        }
    }

    fn pop(&mut self) -> Option<Node> {
        let Memory {
            frontier,
            ties,
            counters,
            ..
        } = self.memory;
        counters.peak_frontier = counters
            .peak_frontier
            .max((frontier.len() + ties.len()) as u64);
        loop {
            (self.f, self.current) = match self.memory.ties.pop() {
                Some(tie) => (self.f, tie),
                None => (self.memory.frontier.pop())
                    .map(|entry| (!(entry >> 64) as u64, entry as usize))?,
            };
            let node = self.memory.nodes[self.current];
            if node.g == *self.memory.lowest_g(node.at) {
                return Some(node);
            }
        }
    }

    fn expand_start(&mut self, Node { at, g, .. }: Node) {
        if DIAGONALS {
            let is_open = [RIGHT, DOWN, LEFT, UP].map(|heading| self.run(at, g, heading) > 1);
            for (one, other) in [(RIGHT, DOWN), (DOWN, LEFT), (LEFT, UP), (UP, RIGHT)] {
                if is_open[one] && is_open[other] {
                    self.sweep(at, g, one, other);
                }
            }
        } else {
            for (ahead, side) in [(RIGHT, DOWN), (LEFT, UP)] {
                self.run(at, g, ahead);
                self.sweep(at, g, ahead, side);
            }
        }
    }

    /// Goes straight on, and also round each wall that has just ended.
    fn expand_corner(&mut self, Node { at, g, heading, .. }: Node) {
        let view = &self.views[heading];
        let is_open_ahead = self.run(at, g, heading) > 1;
        for side in [(heading + 1) % 4, (heading + 3) % 4] {
            if view.follows_wall(step(at, self.views[side].heading, 1)) {
                if DIAGONALS {
                    self.run(at, g, side);
                }
                if is_open_ahead || !DIAGONALS {
                    self.sweep(at, g, heading, side);
                }
            }
        }
    }

    /// Steps between two headings, and runs both ways from each cell. With four moves it steps to
    /// the side, and runs left and right. The caller has checked that the first step cuts no corner.
    fn sweep(&mut self, mut at: Point, mut g: u64, ahead: usize, side: usize) {
        let sideways = self.views[side].heading;
        let (offset, cost, headings) = if DIAGONALS {
            let diagonal = step(sideways, self.views[ahead].heading, 1);
            (diagonal, DIAGONAL, [ahead, side])
        } else {
            (sideways, STRAIGHT, [RIGHT, LEFT])
        };
        loop {
            (at, g) = (step(at, offset, 1), g + cost);
            let cells = (self.run(at, g, headings[0])).min(self.run(at, g, headings[1]));
            // No cells: this is a wall. One: a diagonal from here would cut a corner.
            if cells <= usize::from(DIAGONALS) {
                return;
            }
        }
    }

    /// Reaches the first corner ahead, or the goal. Returns the number of open cells on the run.
    #[inline(always)]
    fn run(&mut self, from: Point, g: u64, heading: usize) -> usize {
        let view = &self.views[heading];
        let bit = view.bit(from);
        let run = view.run(bit);
        let to_goal = self.goal_bits[heading].wrapping_sub(bit);
        if run.ends_at_corner | (to_goal < run.cells) {
            let steps = to_goal.min(run.cells - 1);
            let end = step(from, view.heading, steps as i32);
            self.reach(end, g + steps as u64 * STRAIGHT, heading);
        }
        run.cells
    }

    #[inline]
    fn reach(&mut self, at: Point, g: u64, heading: usize) {
        let lowest = self.memory.lowest_g(at);
        if (1..=g).contains(lowest) {
            return;
        }
        *lowest = g;
        let (index, parent) = (self.memory.nodes.len(), self.current);
        self.memory.nodes.push(Node {
            at,
            g,
            parent,
            heading,
        });
        match g + self.estimate(at) {
            f if f == self.f => self.memory.ties.push(index),
            f => (self.memory.frontier).push(u128::from(!f) << 64 | index as u128),
        }
    }

    fn estimate(&self, from: Point) -> u64 {
        let rows = u64::from(from.0.abs_diff(self.goal.0));
        let columns = u64::from(from.1.abs_diff(self.goal.1));
        let diagonals = if DIAGONALS { rows.min(columns) } else { 0 };
        (rows + columns - 2 * diagonals) * STRAIGHT + diagonals * DIAGONAL
    }
}

fn step(from: Point, offset: Point, times: i32) -> Point {
    (from.0 + offset.0 * times, from.1 + offset.1 * times)
}
