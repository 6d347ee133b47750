//! The plan of a search: a solution by hand, and then proofs and ever wider beams in turn.

use sliding_tile::{Board, Move};

use crate::beam::Beam;
use crate::bound::{Prover, Round};
use crate::budget::Budget;
use crate::position::{Position, reversed};
use crate::score::Score;
use crate::weights::WEIGHTS;
use crate::{Solution, by_hand};

/// Each pass gets about this many times as long as the one before.
const GROWTH: u64 = 12;

pub(crate) fn run(
    board: &Board,
    goal: &Board,
    budget: Budget,
    threads: usize,
    improved: &mut dyn FnMut(&Solution),
) -> Solution {
    let mut search = Search {
        moves: by_hand::solve(board, goal),
        prover: Prover::new(board, goal),
        budget,
        threads,
        improved,
    };
    search.report();
    let mut last = search.moves.len() as u64 * 100;
    let mut backwards = false;
    while !search.is_over() {
        let mut allowance = search.budget.left();
        while allowance / GROWTH > 2 * last {
            allowance /= GROWTH;
        }
        last = allowance;
        search.prove(allowance);
        if backwards {
            let moves = search.pass(&Position::new(goal, board), allowance);
            search.offer(moves.map(|moves| reversed(&moves)));
        } else {
            let moves = search.pass(&Position::new(board, goal), allowance);
            search.offer(moves);
        }
        backwards = search.budget.left() < allowance;
    }
    search.solution()
}

struct Search<'a> {
    moves: Vec<Move>,
    prover: Prover<'a>,
    budget: Budget<'a>,
    threads: usize,
    improved: &'a mut dyn FnMut(&Solution),
}

impl Search<'_> {
    fn is_over(&self) -> bool {
        self.moves.len() == self.prover.bound || self.budget.left() == 0
    }

    fn prove(&mut self, allowance: u64) {
        let started = self.budget.spent();
        while !self.is_over() {
            let is_in_reach = self.prover.cost_to_reach(self.moves.len()) < allowance;
            let share = if is_in_reach {
                allowance
            } else {
                allowance / 32
            };
            let share = share.saturating_sub(self.budget.spent() - started);
            match self.prover.round(&mut self.budget, share) {
                Round::Solved(moves) => self.offer(Some(moves)),
                Round::Exhausted => self.report(),
                Round::Stopped => break,
            }
        }
    }

    fn pass(&mut self, start: &Position, allowance: u64) -> Option<Vec<Move>> {
        let cells = start.grid.cells();
        let score = Score::new(start.grid, start.blank_home(), &WEIGHTS);
        let mut beam = Beam::new(start, &score);
        let (started, mut boards) = (self.budget.spent(), 0);
        let widest = 300_000_000 / (2 * cells + 100);
        while beam.depth + 2 < self.moves.len() && !self.is_over() {
            let spent = self.budget.spent() - started;
            let left = allowance.saturating_sub(spent).min(self.budget.left());
            let each = (spent + 1000) / (boards + 10) + 1;
            let width = (left / each / (self.moves.len() - beam.depth) as u64).min(widest as u64);
            let expanded = beam.len() as u64;
            beam.advance(width.max(1) as usize, self.threads);
            boards += beam.len() as u64;
            self.budget.charge(
                expanded,
                beam.len() as u64,
                2000 + expanded * (60 + cells as u64 / 4),
            );
            if let Some(moves) = beam.solution() {
                return Some(moves);
            }
        }
        None
    }

    fn offer(&mut self, moves: Option<Vec<Move>>) {
        if let Some(moves) = moves.filter(|moves| moves.len() < self.moves.len()) {
            self.moves = moves;
            self.report();
        }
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
