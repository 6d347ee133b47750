//! A board whose tiles are named for their homes, so that every goal looks alike.

use sliding_tile::{Board, Move};

/// Rows down and columns right.
pub(crate) type Offset = [isize; 2];

pub(crate) fn direction(step: Move) -> Offset {
    match step {
        Move::Up => [-1, 0],
        Move::Down => [1, 0],
        Move::Left => [0, -1],
        Move::Right => [0, 1],
    }
}

/// The geometry of a board. Cells are numbered row by row.
#[derive(Clone, Copy)]
pub(crate) struct Grid {
    pub(crate) rows: usize,
    pub(crate) columns: usize,
}

impl Grid {
    pub(crate) fn cells(self) -> usize {
        self.rows * self.columns
    }

    pub(crate) fn offset(self, from: usize, to: usize) -> Offset {
        let (from, to, columns) = (from as isize, to as isize, self.columns as isize);
        [to / columns - from / columns, to % columns - from % columns]
    }

    pub(crate) fn distance(self, from: usize, to: usize) -> usize {
        self.offset(from, to).map(isize::unsigned_abs).iter().sum()
    }

    /// The cell at an offset from this one, if that is on the board.
    pub(crate) fn shifted(self, cell: usize, [down, right]: Offset) -> Option<usize> {
        let row = (cell / self.columns).checked_add_signed(down)?;
        let column = (cell % self.columns).checked_add_signed(right)?;
        (row < self.rows && column < self.columns).then_some(row * self.columns + column)
    }

    pub(crate) fn neighbour(self, cell: usize, step: Move) -> Option<usize> {
        self.shifted(cell, direction(step))
    }

    /// The moves that the blank has in this cell, and where they take it.
    pub(crate) fn exits(self, cell: usize) -> impl Iterator<Item = (Move, usize)> {
        let exit = move |step| Some((step, self.neighbour(cell, step)?));
        Move::ALL.into_iter().filter_map(exit)
    }
}

/// A board on its way to a goal, which it reaches when each cell holds its own number.
#[derive(Clone)]
pub(crate) struct Position {
    pub(crate) grid: Grid,
    /// For each cell, the home of the tile in it, or the blank's home.
    pub(crate) tiles: Vec<u8>,
    pub(crate) blank: usize,
}

impl Position {
    pub(crate) fn new(board: &Board, goal: &Board) -> Self {
        let mut homes = [0; 256];
        for (cell, &tile) in goal.tiles().iter().enumerate() {
            homes[usize::from(tile)] = cell as u8;
        }
        let (rows, columns) = board.shape();
        let tiles = board.tiles().iter().map(|&tile| homes[usize::from(tile)]);
        Self {
            grid: Grid { rows, columns },
            tiles: tiles.collect(),
            blank: board.blank(),
        }
    }

    pub(crate) fn blank_home(&self) -> usize {
        self.tiles[self.blank].into()
    }

    pub(crate) fn play(&mut self, step: Move) {
        let cell = self.grid.neighbour(self.blank, step);
        let cell = cell.expect("searches make only legal moves");
        self.tiles.swap(self.blank, cell);
        self.blank = cell;
    }
}

/// The board after some legal moves.
pub(crate) fn after(board: &Board, moves: &[Move]) -> Board {
    let play = |board: Board, &step| board.moved(step).expect("searches make only legal moves");
    moves.iter().fold(board.clone(), play)
}

/// The moves that undo these.
pub(crate) fn reversed(moves: &[Move]) -> Vec<Move> {
    moves.iter().rev().map(|step| step.opposite()).collect()
}

/// Drops each move that the next undoes, with that one.
pub(crate) fn tidied(moves: impl IntoIterator<Item = Move>) -> Vec<Move> {
    let mut kept = Vec::new();
    for step in moves {
        if kept.pop_if(|last| *last == step.opposite()).is_none() {
            kept.push(step);
        }
    }
    kept
}

/// A number that looks random, and is the same on every machine.
pub(crate) fn scramble(seed: u64) -> u32 {
    let mixed = (seed + 1).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    ((mixed ^ mixed >> 32).wrapping_mul(0xd6e8_feb8_6659_fd93) >> 32) as u32
}
