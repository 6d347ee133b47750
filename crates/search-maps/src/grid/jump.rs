//! Jump point search: A* that stops only at the corners which a [`Scan`] finds.

use std::collections::BinaryHeap;

use search_core::Counters;

use super::bits::{Cell, Point, RIGHT, View, cell, point};
use super::scan::Scan;

/// The costs of a straight step and of a diagonal. Whole costs make ties exact.
#[derive(Clone, Copy)]
pub(super) struct Units(pub(super) u64, pub(super) u64);

/// Their ratio is the closest to √2 of any this small, so two routes compare as their true lengths
/// do unless one has over a billion more diagonals.
const FINE: Units = Units(1_311_738_121, 1_855_077_841);

impl Units {
    /// The cost between two points if nothing is in the way.
    #[inline]
    pub(super) fn between<const DIAGONALS: bool>(self, from: Point, to: Point) -> u64 {
        let rows = u64::from(from.0.abs_diff(to.0));
        let columns = u64::from(from.1.abs_diff(to.1));
        let diagonals = if DIAGONALS { rows.min(columns) } else { 0 };
        (rows + columns - 2 * diagonals) * self.0 + diagonals * self.1
    }
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Node {
    pub(super) at: Point,
    /// One more than the cost from the start, which leaves 0 to mean "not reached".
    pub(super) g: u64,
    /// Where its lowest g is kept.
    pub(super) slot: u32,
    parent: u32,
    /// The direction of the run that ended here.
    pub(super) heading: usize,
}

/// The nodes and the frontier of a search among corners. Its memory is kept for the next.
#[derive(Clone, Debug, Default)]
pub(super) struct Corners {
    nodes: Vec<Node>,
    lowest_g: Vec<u64>,
    /// `!f` above a node's index, so the lowest f comes first, and of those the newest.
    frontier: BinaryHeap<u128>,
    /// Nodes whose f is that of the one being expanded. None is better, so they skip the heap.
    ties: Vec<u32>,
    /// The node being expanded, and its f.
    current: u32,
    f: u64,
    pub(super) counters: Counters,
}

impl Corners {
    /// Forgets the last search, in time that follows its size and not the grid's. The new one's
    /// start is being expanded.
    pub(super) fn begin(&mut self, slots: usize, start: Point, slot: u32) -> Node {
        for node in self.nodes.drain(..) {
            self.lowest_g[node.slot as usize] = 0;
        }
        if self.lowest_g.len() < slots {
            self.lowest_g = vec![0; slots];
        }
        self.frontier.clear();
        self.ties.clear();
        (self.current, self.f, self.counters) = (0, 0, Counters::default());
        self.lowest_g[slot as usize] = 1;
        self.nodes.push(Node {
            at: start,
            g: 1,
            slot,
            parent: 0,
            heading: RIGHT,
        });
        self.nodes[0]
    }

    /// Adds a child of the node being expanded, unless its cell was reached as cheaply.
    #[inline]
    pub(super) fn reach(
        &mut self,
        slot: u32,
        g: u64,
        heading: usize,
        at_and_h: impl FnOnce() -> (Point, u64),
    ) {
        let lowest = &mut self.lowest_g[slot as usize];
        if (1..=g).contains(lowest) {
            return;
        }
        *lowest = g;
        let (index, parent, (at, h)) = (self.nodes.len() as u32, self.current, at_and_h());
        self.nodes.push(Node {
            at,
            g,
            slot,
            parent,
            heading,
        });
        match g + h {
            f if f == self.f => self.ties.push(index),
            f => self.frontier.push(u128::from(!f) << 64 | u128::from(index)),
        }
    }

    /// Goes on from the node that has been expanded to the best that waits.
    #[inline]
    pub(super) fn next(&mut self) -> Option<Node> {
        let (counters, waiting) = (&mut self.counters, self.frontier.len() + self.ties.len());
        counters.expanded += 1;
        counters.generated = self.nodes.len() as u64 - 1;
        counters.peak_frontier = counters.peak_frontier.max(waiting as u64);
        loop {
            (self.f, self.current) = match self.ties.pop() {
                Some(tie) => (self.f, tie),
                None => (self.frontier.pop()).map(|entry| (!(entry >> 64) as u64, entry as u32))?,
            };
            let node = self.nodes[self.current as usize];
            if node.g == self.lowest_g[node.slot as usize] {
                return Some(node);
            }
        }
    }

    /// The cells from the start to the node being expanded, and then `goal` unless that is it.
    pub(super) fn path(&self, goal: Point) -> Vec<Cell> {
        let parent = |&node: &u32| (node > 0).then(|| self.nodes[node as usize].parent);
        let back = std::iter::successors(Some(self.current), parent);
        let mut cells = Vec::with_capacity(32);
        cells.push(cell(goal));
        let points = back.map(|node| self.nodes[node as usize].at);
        cells.extend(points.filter(|&at| at != goal).map(cell));
        cells.reverse();
        cells
    }
}

/// The corners of a cheapest route between two open cells, and both of its ends.
pub(super) fn search<const DIAGONALS: bool>(
    views: &[View; 4],
    (rows, columns): (usize, usize),
    corners: &mut Corners,
    (from, to): (Cell, Cell),
) -> Option<Vec<Cell>> {
    let (start, goal) = (point(from), point(to));
    let slot = |(row, column): Point| (row * columns as i32 + column) as u32;
    let goal_bits = views.each_ref().map(|view| view.bit(goal));
    let mut node = corners.begin(rows * columns, start, slot(start));
    while node.at != goal {
        let found = |at, heading| {
            let g = node.g + FINE.between::<DIAGONALS>(node.at, at);
            corners.reach(slot(at), g, heading, || {
                (at, FINE.between::<DIAGONALS>(at, goal))
            });
        };
        let mut scan = Scan::<_, DIAGONALS> {
            views,
            goal_bits,
            found,
        };
        match node.at == start {
            true => scan.all_round(start),
            false => scan.onward(node.at, node.heading),
        }
        node = corners.next()?;
    }
    Some(corners.path(goal))
}
