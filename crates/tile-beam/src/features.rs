//! What the score looks at. Each feature has a number, which is its place among the weights.

use std::collections::HashMap;
use std::sync::LazyLock;

use crate::position::{Grid, Offset};

/// In a pair, tiles that are further from home than this look alike.
pub(crate) const SIGHT: isize = 3;
const SIDE: usize = 2 * SIGHT as usize + 1;
/// What a cell can look like: the way home of its tile, or one of the next two.
pub(crate) const LOOKS: usize = SIDE * SIDE + 2;
pub(crate) const BLANK: usize = LOOKS - 2;
pub(crate) const WALL: usize = LOOKS - 1;

/// The cells that a cell makes pairs with.
#[rustfmt::skip]
pub(crate) const NEIGHBOURS: [Offset; 12] = [
                       [-2, 0],
             [-1, -1], [-1, 0], [-1, 1],
    [0, -2], [ 0, -1],          [ 0, 1], [0, 2],
             [ 1, -1], [ 1, 0], [ 1, 1],
                       [ 2, 0],
];

/// The height of the blank's cell on the slope.
pub(crate) const HEIGHT: usize = 0;
/// The blank's distance from the front of the sweep.
pub(crate) const STRAYING: usize = 1;
/// How many cells the sweep has yet to finish.
pub(crate) const UNFINISHED: usize = 2;
/// The square of a tile's straight distance from home. Moves come cheaply while many tiles have far
/// to go, so it pays to bring all home together.
pub(crate) const SQUARE: usize = 3;
/// A tile's Manhattan distance.
const STEPS: usize = 4;
/// From here, one for each way home, and for each number of walls beside that home.
const WAYS_HOME: usize = 5;
/// Ways of up to four rows and four columns, counting turns and mirror images as one.
const WAYS: usize = 15;
/// From here, one for each pair.
const PAIRS: usize = WAYS_HOME + 3 * WAYS;

pub(crate) fn look(way_home: Offset) -> usize {
    let [down, right] = way_home.map(|steps| (steps.clamp(-SIGHT, SIGHT) + SIGHT) as usize);
    down * SIDE + right
}

/// The features of a tile in a cell, each with its amount.
pub(crate) fn of_tile(grid: Grid, cell: usize, home: usize) -> [(usize, f32); 3] {
    let [down, right] = grid.offset(cell, home).map(isize::unsigned_abs);
    let (short, long) = (down.min(right).min(4), down.max(right).min(4));
    let way = long * (long + 1) / 2 + short;
    let walls = 4 - grid.exits(home).count();
    [
        (SQUARE, (down * down + right * right) as f32 / 2.0),
        (STEPS, (down + right) as f32),
        (WAYS_HOME + walls * WAYS + way, 1.0),
    ]
}

/// By neighbour, the look of a cell and the look of that neighbour: the pair's feature. Pairs that
/// are turns or mirror images of each other share one.
pub(crate) static OF_PAIR: LazyLock<Vec<[[usize; LOOKS]; LOOKS]>> = LazyLock::new(|| {
    let mut numbers = HashMap::new();
    let mut number = |offset: Offset, first, second| {
        let images = (0..8).flat_map(|symmetry| {
            let [down, right] = image(offset, symmetry);
            let [first, second] = [first, second].map(|look| image_of_look(look, symmetry));
            [
                ([down, right], first, second),
                ([-down, -right], second, first),
            ]
        });
        let next = PAIRS + numbers.len();
        *numbers.entry(images.max()).or_insert(next)
    };
    let table = |offset| std::array::from_fn(|a| std::array::from_fn(|b| number(offset, a, b)));
    NEIGHBOURS.into_iter().map(table).collect()
});

/// An offset under one of the eight symmetries of a square.
fn image([down, right]: Offset, symmetry: u8) -> Offset {
    let down = if symmetry & 1 == 0 { down } else { -down };
    let right = if symmetry & 2 == 0 { right } else { -right };
    if symmetry & 4 == 0 {
        [down, right]
    } else {
        [right, down]
    }
}

fn image_of_look(seen: usize, symmetry: u8) -> usize {
    if seen >= BLANK {
        return seen;
    }
    let way_home = [seen / SIDE, seen % SIDE].map(|place| place as isize - SIGHT);
    look(image(way_home, symmetry))
}
