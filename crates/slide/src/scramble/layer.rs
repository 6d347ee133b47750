//! All the boards at one distance from a goal, where they are few enough to list.

use std::collections::BTreeSet;
use std::time::Duration;

use itertools::Itertools;
use sliding_tile::{Board, Move};
use solver_cli::platform::Instant;

/// Up to this many cells, the whole puzzle has under two million boards.
const SMALL: usize = 10;

/// Beyond this many boards, a larger puzzle's next layer takes longer than a search for one board.
const WIDEST: usize = 10_000;

/// About a millisecond's work.
const BOARDS_BETWEEN_CHECKS: usize = 1000;

/// Sides, and a number of moves within which every board reaches a goal with its blank in a
/// corner. All but the last are exact (OEIS A151944); 5x5's is Karlemo and Östergård's bound.
const ENOUGH_MOVES: [((usize, usize), usize); 7] = [
    ((2, 6), 80),
    ((2, 7), 108),
    ((2, 8), 140),
    ((3, 4), 53),
    ((3, 5), 84),
    ((4, 4), 80),
    ((5, 5), 210),
];

pub(super) enum Layer {
    /// Every board at that distance, in a fixed order.
    Whole(Vec<Board>),
    /// There is none, since no board needs more than `most` moves.
    Empty { most: usize },
    /// There are too many boards on the way to tell.
    TooWide,
    /// The time limit passed at this distance.
    OutOfTime { reached: usize },
}

/// Searches breadth-first from the goal. Every move changes the distance by exactly 1, so a
/// board's neighbours are all in the layer before it or the layer after.
pub(super) fn at(goal: &Board, distance: usize, time_limit: Duration) -> Layer {
    let started = Instant::now();
    if let Some(most) = enough_moves(goal).filter(|&most| most < distance) {
        return Layer::Empty { most };
    }
    let (mut before, mut layer) = (Vec::new(), vec![goal.clone()]);
    for reached in 0..distance {
        if goal.tiles().len() > SMALL && layer.len() > WIDEST {
            return Layer::TooWide;
        }
        let mut after = BTreeSet::new();
        for boards in layer.chunks(BOARDS_BETWEEN_CHECKS) {
            if boards.len() == BOARDS_BETWEEN_CHECKS && started.elapsed() >= time_limit {
                return Layer::OutOfTime { reached };
            }
            let steps = boards.iter().cartesian_product(Move::ALL);
            let neighbours = steps.filter_map(|(board, step)| board.moved(step));
            after.extend(neighbours.filter(|board| before.binary_search(board).is_err()));
        }
        if after.is_empty() {
            return Layer::Empty { most: reached };
        }
        (before, layer) = (layer, Vec::from_iter(after));
    }
    Layer::Whole(layer)
}

/// The published bound, plus the moves that take this goal's blank to a corner.
fn enough_moves(goal: &Board) -> Option<usize> {
    let (rows, columns) = goal.shape();
    let sides = (rows.min(columns), rows.max(columns));
    let (_, moves) = ENOUGH_MOVES.iter().find(|(known, _)| *known == sides)?;
    let (row, column) = (goal.blank() / columns, goal.blank() % columns);
    Some(moves + row.min(rows - 1 - row) + column.min(columns - 1 - column))
}
