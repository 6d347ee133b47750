//! Tables that tell in a few look-ups how a move changes a board's score.

use sliding_tile::Move;

use crate::features::{self, BLANK, LOOKS, NEIGHBOURS, OF_PAIR, SIGHT, WALL, look};
use crate::position::{Grid, Offset, direction};

/// How many other cells touch one of the two that a move swaps.
const AROUND: usize = 10;
/// A tile that moves can come into sight of its home from one step further.
const REACH: isize = SIGHT + 1;

/// By cell around a move, then by its look: the change in the weights of its pairs.
type PairChanges = [[i16; LOOKS.next_power_of_two()]; AROUND];

/// The score for one shape and one home of the blank.
pub(crate) struct Score {
    /// By cell, then by move.
    slides: Vec<[Option<Slide>; 4]>,
    /// By cell and then tile. One more row stands for every cell beyond the walls.
    looks: Vec<[u8; 256]>,
    /// By move and the way home of the tile that it moves.
    pair_changes: Vec<PairChanges>,
    pub(crate) sweep: Vec<usize>,
    places: [u8; 256],
    pub(crate) drift: f32,
    pub(crate) heat: f32,
    /// By blank, then front.
    errands: Vec<[i32; 256]>,
}

/// One move of the blank from one cell.
struct Slide {
    to: usize,
    /// Each cell around the move, and its row of `looks`.
    around: [(u8, u16); AROUND],
    /// By the tile that moves: the change that it makes alone, and its row of `pair_changes`.
    by_tile: Vec<(i16, u16)>,
}

impl Score {
    pub(crate) fn new(grid: Grid, blank_home: usize, weights: &[i16]) -> Self {
        let cells = 0..grid.cells();
        let weigh = |cell, home| {
            let features = features::of_tile(grid, blank_home, cell, home);
            let terms = features.map(|(feature, amount)| f32::from(weights[feature]) * amount);
            terms.iter().sum::<f32>() as i32
        };
        let alone = |cell| Vec::from_iter(cells.clone().map(|home| weigh(cell, home)));
        let alone = Vec::from_iter(cells.clone().map(alone));

        let sight = || -REACH..=REACH;
        let ways_home = Vec::from_iter(sight().flat_map(|down| sight().map(move |r| [down, r])));
        let changes = |step| {
            ways_home
                .iter()
                .map(move |&way| pair_changes(step, way, weights))
        };
        let slide = |from: usize, step: Move| {
            let to = grid.neighbour(from, step)?;
            let for_tile = |tile: usize| {
                let change = alone[from][tile] - alone[to][tile] + alone[to][blank_home]
                    - alone[from][blank_home];
                let [down, right] = grid
                    .offset(to, tile)
                    .map(|d| d.clamp(-REACH, REACH) + REACH);
                let way = (down * (2 * REACH + 1) + right) as usize;
                (
                    change as i16,
                    (step as usize * ways_home.len() + way) as u16,
                )
            };
            let locate = |offset| match grid.shifted(from, offset) {
                Some(cell) => (cell as u8, cell as u16),
                None => (0, grid.cells() as u16),
            };
            let (around, by_tile) = (
                around(step).map(locate),
                cells.clone().map(for_tile).collect(),
            );
            Some(Slide {
                to,
                around,
                by_tile,
            })
        };

        let mut looks = vec![[WALL as u8; 256]; grid.cells() + 1];
        for cell in cells.clone() {
            for tile in cells.clone() {
                looks[cell][tile] = look(grid.offset(cell, tile)) as u8;
            }
        }
        let sweep = crate::sweep::order(grid, blank_home);
        let mut places = [0; 256];
        let mut errands = vec![[0; 256]; grid.cells()];
        for (place, &cell) in sweep.iter().enumerate() {
            places[cell] = place as u8;
            for blank in cells.clone() {
                errands[blank][place] = i32::from(weights[6]) * grid.distance(blank, cell) as i32
                    - i32::from(weights[7]) * place as i32;
            }
        }
        Self {
            drift: weights[46].into(),
            heat: weights[47].into(),
            sweep,
            places,
            errands,
            slides: cells
                .clone()
                .map(|cell| Move::ALL.map(|step| slide(cell, step)))
                .collect(),
            looks,
            pair_changes: Move::ALL.into_iter().flat_map(changes).collect(),
        }
    }

    #[inline(always)]
    pub(crate) fn front(&self, tiles: &[u8], blank: usize, before: u8) -> u8 {
        let mut front = before.min(self.places[blank]);
        while front < self.places[blank]
            && usize::from(tiles[self.sweep[usize::from(front)]]) == self.sweep[usize::from(front)]
        {
            front += 1;
        }
        front
    }

    #[inline(always)]
    pub(crate) fn errand(&self, blank: usize, front: u8) -> i32 {
        self.errands[blank][usize::from(front)]
    }

    /// What a move adds to the score, or `None` if the blank would leave the board.
    #[inline(always)]
    pub(crate) fn change(&self, tiles: &[u8], blank: usize, step: Move, front: u8) -> Option<i32> {
        let slide = self.slides[blank][step as usize].as_ref()?;
        let (alone, row) = slide.by_tile[usize::from(tiles[slide.to])];
        let mut change = i32::from(alone) + self.errand(slide.to, front);
        for (&(cell, looks), changes) in slide
            .around
            .iter()
            .zip(&self.pair_changes[usize::from(row)])
        {
            let look = self.looks[usize::from(looks)][usize::from(tiles[usize::from(cell)])];
            change += i32::from(changes[usize::from(look) % changes.len()]);
        }
        Some(change)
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
