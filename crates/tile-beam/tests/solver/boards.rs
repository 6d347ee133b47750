//! Random boards and replays, for the tests, the benchmark and the program that fits the weights.

use rand::seq::SliceRandom;
use rand_pcg::Pcg64;
use sliding_tile::{Board, Move};

pub(crate) fn shuffled((rows, columns): (usize, usize), random: &mut Pcg64) -> Board {
    let mut tiles = Vec::from_iter((0..=u8::MAX).take(rows * columns));
    tiles.shuffle(random);
    Board::new(rows, columns, tiles).unwrap()
}

/// Any board that can reach the goal, all being equally likely.
pub(crate) fn solvable(goal: &Board, random: &mut Pcg64) -> Board {
    let mut boards = std::iter::repeat_with(|| shuffled(goal.shape(), random));
    boards.find(|board| board.can_reach(goal)).unwrap()
}

pub(crate) fn replay(board: &Board, moves: &[Move]) -> Board {
    let play = |board: Board, &step| board.moved(step).expect("the blank left the board");
    moves.iter().fold(board.clone(), play)
}
