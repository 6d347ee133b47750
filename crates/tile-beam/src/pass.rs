//! One run of a beam, as wide as its time and memory allow.

use sliding_tile::{Board, Move};

use crate::beam::Beam;
use crate::budget::Budget;
use crate::by_hand;
use crate::position::{Position, after};
use crate::score::Score;

/// A narrower beam often loses its way, and is hardly faster.
const NARROWEST: u64 = 16;
/// The bytes that the boards of a beam may take.
const MEMORY: u64 = 330_000_000;

pub(crate) struct Pass<'a> {
    pub(crate) score: &'a Score<'a>,
    pub(crate) threads: usize,
    /// The width is set so as to spend this by the time that the beam is `to_beat` moves deep.
    pub(crate) allowance: u64,
    pub(crate) to_beat: usize,
}

impl Pass<'_> {
    /// Looks for a way between two boards that has fewer moves than `to_beat`.
    pub(crate) fn run(&self, from: &Board, to: &Board, budget: &mut Budget) -> Option<Vec<Move>> {
        let cells = from.tiles().len() as u64;
        // Two layers of boards, and for each board two nodes, some hashes and some links.
        let widest = MEMORY / (2 * cells + 180);
        let (started, mut boards) = (budget.spent(), 0);
        let mut beam = Beam::new(&Position::new(from, to), self.score);
        budget.charge(0, 0, 10_000 + 25 * cells * cells);
        // All ways between two boards are odd, or all are even.
        while beam.solution().is_none() && beam.depth + 2 < self.to_beat && budget.left() > 0 {
            let spent = budget.spent() - started;
            let left = self.allowance.saturating_sub(spent).min(budget.left());
            // What a board has cost so far, starting from a guess.
            let each_board = (spent + 1000) / (boards + 10) + 1;
            let width = left / each_board / (self.to_beat - beam.depth) as u64;
            let width = width.clamp(NARROWEST, widest) as usize;
            let expanded = beam.layer.len() as u64;
            let Some(generated) = beam.advance(width, self.threads) else {
                break;
            };
            boards += beam.layer.len() as u64;
            let nanoseconds = 3000 + 40 * cells + expanded * (130 + cells / 3);
            budget.charge(expanded, generated, nanoseconds);
        }
        let moves = beam.solution();
        let moves = moves.or_else(|| self.finish_by_hand(&beam, from, to));
        moves.filter(|moves| moves.len() < self.to_beat)
    }

    /// Makes use of a beam that was cut short, if it might still win.
    fn finish_by_hand(&self, beam: &Beam, from: &Board, to: &Board) -> Option<Vec<Move>> {
        (beam.guide.nearest < (self.to_beat - beam.depth) / 2).then(|| {
            let moves = beam.path(beam.leader());
            let rest = by_hand::solve(&after(from, &moves), to);
            [moves, rest].concat()
        })
    }
}
