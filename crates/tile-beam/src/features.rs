//! What the score looks at. Each feature has a number, which is its place among the weights.

use std::collections::HashMap;
use std::sync::LazyLock;

use crate::position::{Grid, Offset};

/// In a pair, tiles that are further from home than this look alike.
pub(crate) const SIGHT: isize = 2;
const SIDE: usize = 2 * SIGHT as usize + 1;
/// What a cell can look like: the way home of its tile, or one of the next two.
pub(crate) const LOOKS: usize = SIDE * SIDE + 2;
pub(crate) const BLANK: usize = LOOKS - 2;
pub(crate) const WALL: usize = LOOKS - 1;

pub(crate) const NEIGHBOURS: [Offset; 8] = [
    [0, 1],
    [1, 0],
    [1, 1],
    [1, -1],
    [0, -1],
    [-1, 0],
    [-1, -1],
    [-1, 1],
];

pub(crate) const TILE_FEATURES: usize = 48;

pub(crate) fn look(way_home: Offset) -> usize {
    let [down, right] = way_home.map(|steps| (steps.clamp(-SIGHT, SIGHT) + SIGHT) as usize);
    down * SIDE + right
}

/// The features of a tile in a cell, each with its amount.
pub(crate) fn of_tile(
    grid: Grid,
    blank_home: usize,
    cell: usize,
    home: usize,
) -> [(usize, f32); 7] {
    let [down, right] = grid.offset(cell, home).map(isize::unsigned_abs);
    let (near, far) = (down.min(right), down.max(right));
    let steps = (down + right) as f32;
    let mut features = [(0, 0.0); 7];
    if home == blank_home {
        features[0] = (5, steps);
        return features;
    }
    let square = (down * down + right * right) as f32;
    let remoteness = grid.distance(home, blank_home) as f32 / 4.0;
    let walls = |cell| 4 - grid.exits(cell).count();
    let misplaced = steps.min(1.0);
    [
        (0, steps),
        (1, square / 8.0),
        (2, remoteness * square.sqrt() / 4.0),
        (3, remoteness * misplaced),
        (8 + near.min(3) * 5 + far.min(4), misplaced),
        (28 + walls(home) * 5 + (down + right).min(4), misplaced),
        (4, square.sqrt()),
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
        let next = TILE_FEATURES + numbers.len();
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

/// By cell: how much of a fall in squared distances the blank gets just by being there.
pub(crate) fn drift(grid: Grid, tiles: &[u8], blank_home: usize) -> Vec<f32> {
    let mut squares = [0; 2];
    for (cell, &tile) in tiles
        .iter()
        .enumerate()
        .filter(|&(_, &tile)| usize::from(tile) != blank_home)
    {
        let [down, right] = grid.offset(cell, tile.into());
        squares = [squares[0] + down * down, squares[1] + right * right];
    }
    let along = |side: usize, squares: isize| {
        let disorder = (6 * squares) as f32 / (grid.cells() * (side * side - 1)) as f32;
        let from_middle = move |line| line as f32 - (side - 1) as f32 / 2.0;
        (0..side).map(move |line| disorder * from_middle(line) * from_middle(line) / 8.0)
    };
    let row = |down| along(grid.columns, squares[1]).map(move |right| down + right);
    along(grid.rows, squares[0]).flat_map(row).collect()
}
