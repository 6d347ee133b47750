//! An order in which to finish the cells, so that no misplaced tile is left far behind the blank.

use std::ops::Range;

use crate::position::Grid;

/// Every cell, a line at a time from the outside in, ending beside the blank's home.
pub(crate) fn order(grid: Grid, blank_home: usize) -> Vec<usize> {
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
