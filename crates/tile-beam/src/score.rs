//! Tables that tell in a few look-ups how a move changes a board's score.

use sliding_tile::Move;

use crate::features::{self, BLANK, LOOKS, NEIGHBOURS, OF_PAIR, SIGHT, WALL, look};
use crate::position::{Grid, Offset, direction};

/// How many other cells are neighbours of the two that a move swaps.
const AROUND: usize = 16;
/// A tile that moves can come into sight of its home from one step further.
const REACH: isize = SIGHT + 1;

/// Something for each cell or each tile. A byte indexes it with no bounds check.
pub(crate) type ByByte<T> = [T; 256];
/// By cell around a move, then by its look: the change in the weights of its pairs.
type PairChanges = [[i16; LOOKS.next_power_of_two()]; AROUND];

/// The part of the score that depends on the tiles alone. It serves every goal of one shape.
pub(crate) struct Score<'a> {
    pub(crate) weights: &'a [i16],
    /// By cell, then by move.
    slides: Vec<[Option<Slide>; 4]>,
    /// By cell and then tile: the weight of its own features, and the number of its way home.
    tiles: Vec<ByByte<(i32, u8)>>,
    /// By the number of the moving tile's way home, then by move.
    pair_changes: Vec<[PairChanges; 4]>,
}

/// One move of the blank from one cell.
struct Slide {
    to: usize,
    /// The blank's own cell stands in for any that are beyond the walls.
    around: [u8; AROUND],
}

/// By cell and then tile: what the cell looks like. The blank looks like a wall, to suit [`Slide`].
pub(crate) struct Looks(Box<ByByte<ByByte<u8>>>);

impl Looks {
    pub(crate) fn new(grid: Grid, blank_home: usize) -> Self {
        let mut looks = Box::new([[WALL as u8; _]; _]);
        for cell in 0..grid.cells() {
            for tile in (0..grid.cells()).filter(|&tile| tile != blank_home) {
                looks[cell][tile] = look(grid.offset(cell, tile)) as u8;
            }
        }
        Self(looks)
    }
}

impl<'a> Score<'a> {
    pub(crate) fn new(grid: Grid, weights: &'a [i16]) -> Self {
        let slide = |from, step| {
            let locate = |offset| grid.shifted(from, offset).unwrap_or(from) as u8;
            let (to, around) = (grid.neighbour(from, step)?, around(step).map(locate));
            Some(Slide { to, around })
        };
        let slides = (0..grid.cells()).map(|from| Move::ALL.map(|step| slide(from, step)));

        let mut tiles = vec![[(0, 0); _]; grid.cells()];
        for (cell, tiles) in tiles.iter_mut().enumerate() {
            for (tile, entry) in tiles[..grid.cells()].iter_mut().enumerate() {
                let weigh = |(feature, amount)| f32::from(weights[feature]) * amount;
                let weight: f32 = features::of_tile(grid, cell, tile).map(weigh).iter().sum();
                let way_home = grid.offset(cell, tile);
                let [down, right] = way_home.map(|steps| steps.clamp(-REACH, REACH) + REACH);
                *entry = (weight as i32, (down * (2 * REACH + 1) + right) as u8);
            }
        }

        let reach = || -REACH..=REACH;
        let ways_home = reach().flat_map(|down| reach().map(move |right| [down, right]));
        let changes = |way| Move::ALL.map(|step| pair_changes(step, way, weights));
        Self {
            weights,
            slides: slides.collect(),
            tiles,
            pair_changes: ways_home.map(changes).collect(),
        }
    }

    /// Where a move takes the blank and what it adds to the score, unless it leaves the board.
    #[inline(always)]
    pub(crate) fn change(
        &self,
        Looks(looks): &Looks,
        tiles: &ByByte<u8>,
        blank: usize,
        step: Move,
    ) -> Option<(usize, i32)> {
        let slide = self.slides[blank][step as usize].as_ref()?;
        let tile = usize::from(tiles[slide.to]);
        let ((before, way), (after, _)) = (self.tiles[slide.to][tile], self.tiles[blank][tile]);
        let pair_changes = &self.pair_changes[usize::from(way)][step as usize];
        let mut change = after - before;
        for (&cell, changes) in slide.around.iter().zip(pair_changes) {
            let look = looks[usize::from(cell)][usize::from(tiles[usize::from(cell)])];
            change += i32::from(changes[usize::from(look) % changes.len()]);
        }
        Some((slide.to, change))
    }
}

/// The cells around a move, as seen from the blank before it.
fn around(step: Move) -> [Offset; AROUND] {
    let to = direction(step);
    let beyond = NEIGHBOURS.map(|[down, right]| [down + to[0], right + to[1]]);
    let beyond = beyond.into_iter().filter(|cell| !NEIGHBOURS.contains(cell));
    let mut cells = NEIGHBOURS
        .into_iter()
        .chain(beyond)
        .filter(|&cell| cell != to && cell != [0, 0]);
    std::array::from_fn(|_| cells.next().expect("AROUND counts them"))
}

fn pair_changes(step: Move, way_home: Offset, weights: &[i16]) -> PairChanges {
    let to = direction(step);
    let (before, after) = (
        look(way_home),
        look([way_home[0] + to[0], way_home[1] + to[1]]),
    );
    let pairs = |offset: Offset, first: usize| {
        let neighbour = NEIGHBOURS.iter().position(|&other| other == offset);
        neighbour.map_or([0; LOOKS], |n| {
            OF_PAIR[n][first].map(|feature| weights[feature])
        })
    };
    let mut changes: PairChanges = [[0; _]; _];
    for (changes, cell) in changes.iter_mut().zip(around(step)) {
        let from_tile = [cell[0] - to[0], cell[1] - to[1]];
        let gained = [pairs(cell, after), pairs(from_tile, BLANK)];
        let lost = [pairs(cell, BLANK), pairs(from_tile, before)];
        for look in 0..LOOKS {
            changes[look] = gained[0][look] + gained[1][look] - lost[0][look] - lost[1][look];
        }
    }
    // The tile and the blank are a pair too. Any one cell's row can carry that.
    let swap = pairs(to, after)[BLANK] - pairs(to, BLANK)[before];
    changes[0].iter_mut().for_each(|change| *change += swap);
    changes
}
