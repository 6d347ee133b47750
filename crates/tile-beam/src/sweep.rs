//! An order in which to finish the cells, so that no misplaced tile is left far behind the blank.

use std::ops::Range;

use crate::position::Grid;

pub(crate) struct Sweep {
    /// In order.
    cells: Vec<u8>,
    /// By cell, then by place in the order: how far apart they are.
    distances: Vec<[u8; 256]>,
    /// By cell: its place in the order.
    places: Vec<u8>,
}

impl Sweep {
    pub(crate) fn new(grid: Grid, blank_home: usize) -> Self {
        let order = order(grid, blank_home);
        let mut distances = vec![[0; 256]; order.len()];
        let mut places = vec![0; order.len()];
        for (place, &cell) in order.iter().enumerate() {
            places[cell] = place as u8;
            for (other, distances) in distances.iter_mut().enumerate() {
                distances[place] = grid.distance(other, cell) as u8;
            }
        }
        let cells = order.iter().map(|&cell| cell as u8).collect();
        Self {
            cells,
            distances,
            places,
        }
    }

    /// A board's front: the place of its first cell that has the blank or a misplaced tile. Give
    /// the front of a move ago, or 0.
    #[inline(always)]
    pub(crate) fn front(&self, tiles: &[u8], blank: usize, before: u8) -> u8 {
        let is_unfinished = |&place: &u8| {
            let cell = self.cells[usize::from(place)];
            tiles[usize::from(cell)] != cell
        };
        let last = self.places[blank];
        (before..last).find(is_unfinished).unwrap_or(last)
    }

    #[inline(always)]
    pub(crate) fn distance(&self, cell: usize, front: u8) -> u8 {
        self.distances[cell][usize::from(front)]
    }
}

/// Every cell, a line at a time from the outside in, ending beside the blank's home.
fn order(grid: Grid, blank_home: usize) -> Vec<usize> {
    let (mut rows, mut columns) = (0..grid.rows, 0..grid.columns);
    let mut order: Vec<usize> = Vec::new();
    while order.len() < grid.cells() {
        let cell = |row, column| row * grid.columns + column;
        let mut line: Vec<_> = if rows.len() >= columns.len() {
            let row = peel(&mut rows, blank_home / grid.columns, grid.rows);
            columns.clone().map(|column| cell(row, column)).collect()
        } else {
            let column = peel(&mut columns, blank_home % grid.columns, grid.columns);
            rows.clone().map(|row| cell(row, column)).collect()
        };
        let gap = |end: usize| order.last().map(|&last| grid.distance(last, end));
        if gap(line[line.len() - 1]) < gap(line[0]) {
            line.reverse();
        }
        order.extend(line);
    }
    order
}

/// Takes a line off the side further from the blank's home, or off the other once that is near.
fn peel(lines: &mut Range<usize>, home: usize, all: usize) -> usize {
    let (before, after) = (home - lines.start, lines.end - 1 - home);
    let from_start = if before.min(after) > 1 {
        2 * home >= all
    } else {
        before >= after
    };
    let line = if from_start {
        lines.next()
    } else {
        lines.next_back()
    };
    line.expect("some cells are left")
}
