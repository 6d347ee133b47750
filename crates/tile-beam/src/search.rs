//! The plan of a search: a solution by hand, then proofs and ever wider beams in turn.

use std::ops::Range;

use sliding_tile::{Board, Move};

use crate::beam::Beam;
use crate::bound::{Prover, Round};
use crate::budget::Budget;
use crate::position::{Position, after, knob, reversed, scramble};
use crate::score::Score;
use crate::weights::WEIGHTS;
use crate::{Solution, by_hand};

/// Each pass gets about this many times as long as the one before.
const GROWTH: u64 = 16;
/// A narrower beam often loses its way, and is hardly faster.
const NARROWEST: u64 = 16;
/// The bytes that the boards of a beam may take.
const MEMORY: u64 = 330_000_000;

pub(crate) fn run(
    board: &Board,
    goal: &Board,
    budget: Budget,
    threads: usize,
    improved: &mut dyn FnMut(&Solution),
) -> Solution {
    let mut search = Search {
        board,
        moves: by_hand::solve(board, goal),
        prover: Prover::new(board, goal),
        budget,
        threads,
        improved,
    };
    search.report();
    if !search.is_over() {
        search.improve(&Score::new(Position::new(board, goal).grid, &WEIGHTS));
    }
    search.solution()
}

struct Search<'a> {
    board: &'a Board,
    /// The best solution so far.
    moves: Vec<Move>,
    prover: Prover<'a>,
    budget: Budget<'a>,
    threads: usize,
    improved: &'a mut dyn FnMut(&Solution),
}

impl Search<'_> {
    fn improve(&mut self, score: &Score) {
        let mut allowance = self.moves.len() as u64 * 2000;
        let mut is_last = false;
        while !is_last && !self.is_over() {
            let (last, left) = (
                allowance,
                self.budget.left() / 100 * knob("SHARE", 100) as u64,
            );
            allowance = left;
            while allowance / GROWTH > 2 * last {
                allowance /= GROWTH;
            }
            is_last = allowance == left;
            self.prove(allowance);
            self.shorten(
                0..self.moves.len(),
                knob("BACK", 0) == 1 && is_last,
                score,
                allowance,
            );
        }
        let allowance = (self.budget.left() / knob("PARTS", 4) as u64).max(100_000);
        for turn in 0.. {
            if self.is_over() {
                break;
            }
            let all = self.moves.len();
            let length = (knob("LEN", 60) as usize).min(all);
            let start = if knob("TAIL", 0) == 1 && turn == 0 {
                all - length
            } else {
                scramble(turn) as usize % (all - length + 1)
            };
            self.shorten(start..start + length, turn % 2 == 0, score, allowance);
        }
    }

    fn is_over(&self) -> bool {
        self.moves.len() == self.prover.bound || self.budget.left() == 0
    }

    /// Raises the lower bound. That gets the whole allowance only if it might settle the matter.
    fn prove(&mut self, allowance: u64) {
        let started = self.budget.spent();
        while !self.is_over() {
            let is_in_reach = self.prover.cost_to_reach(self.moves.len()) < allowance;
            let share = allowance / if is_in_reach { 1 } else { 32 };
            let share = share.saturating_sub(self.budget.spent() - started);
            match self.prover.round(&mut self.budget, share) {
                Round::Solved(moves) => self.replace(0..self.moves.len(), moves),
                Round::Exhausted => self.report(),
                Round::Stopped => break,
            }
        }
    }

    /// Looks for a shorter way between the ends of a stretch of the solution.
    fn shorten(&mut self, stretch: Range<usize>, backwards: bool, score: &Score, allowance: u64) {
        let from = after(self.board, &self.moves[..stretch.start]);
        let to = after(&from, &self.moves[stretch.clone()]);
        let moves = match backwards {
            false => self.pass(&from, &to, stretch.len(), score, allowance),
            true => self
                .pass(&to, &from, stretch.len(), score, allowance)
                .map(|moves| reversed(&moves)),
        };
        if let Some(moves) = moves.filter(|moves| moves.len() < stretch.len()) {
            self.replace(stretch, moves);
        }
    }

    /// Runs one beam, as wide as would use up the allowance in `to_beat` moves.
    fn pass(
        &mut self,
        from: &Board,
        to: &Board,
        to_beat: usize,
        score: &Score,
        allowance: u64,
    ) -> Option<Vec<Move>> {
        let cells = from.tiles().len() as u64;
        let widest = MEMORY / (2 * cells + 180);
        let (started, mut boards) = (self.budget.spent(), 0);
        let mut beam = Beam::new(&Position::new(from, to), score);
        self.budget.charge(0, 0, 10_000 + 30 * cells * cells);
        // Solutions differ in length by even numbers.
        while beam.depth + 2 <= to_beat - 1 && !self.is_over() {
            let spent = self.budget.spent() - started;
            let left = allowance.saturating_sub(spent).min(self.budget.left());
            let each = (spent + 1000) / (boards + 10) + 1;
            let width = left / each / (to_beat - beam.depth) as u64;
            let expanded = beam.layer.len() as u64;
            let Some(generated) =
                beam.advance(width.clamp(NARROWEST, widest) as usize, self.threads)
            else {
                break;
            };
            boards += beam.layer.len() as u64;
            self.budget.charge(
                expanded,
                generated,
                3000 + 50 * cells + expanded * (90 + cells / 2),
            );
            if let Some(moves) = beam.solution() {
                return Some(moves);
            }
        }
        // A beam that was cut short may have come far enough to beat the best, even by hand.
        (beam.depth + beam.guide.nearest.saturating_mul(2) < to_beat).then(|| {
            let moves = beam.path(beam.leader());
            let rest = by_hand::solve(&after(from, &moves), to);
            [moves, rest].concat()
        })
    }

    fn replace(&mut self, stretch: Range<usize>, moves: Vec<Move>) {
        self.moves.splice(stretch, moves);
        self.report();
    }

    fn report(&mut self) {
        let solution = self.solution();
        (self.improved)(&solution);
    }

    fn solution(&self) -> Solution {
        Solution {
            moves: self.moves.clone(),
            lower_bound: self.prover.bound as u32,
            expanded: self.budget.expanded,
            generated: self.budget.generated,
        }
    }
}
