//! The proof that no solution is shorter than some length: IDA\*, a round at a time.

use sliding_tile::{Board, Estimator, Heuristic, Move};

use crate::budget::Budget;

/// About how many times as long as the last a round takes.
const GROWTH: u64 = 6;
/// How many boards are expanded between looks at the budget.
const BATCH: u64 = 64;

pub(crate) struct Prover<'a> {
    board: &'a Board,
    estimator: Estimator,
    /// No solution has fewer moves. It has the parity that all solutions share.
    pub(crate) bound: usize,
    /// What the latest round cost, even if it was cut short.
    last_cost: u64,
}

pub(crate) enum Round {
    /// These moves are as few as the bound.
    Solved(Vec<Move>),
    Exhausted,
    Stopped,
}

impl<'a> Prover<'a> {
    pub(crate) fn new(board: &'a Board, goal: &Board) -> Self {
        let estimator = Heuristic::LinearConflict.towards(goal);
        let bound = estimator.estimate(board) as usize;
        Self {
            board,
            estimator,
            bound,
            last_cost: 0,
        }
    }

    /// A guess at the cost of raising the bound to `length`.
    pub(crate) fn cost_to_reach(&self, length: usize) -> u64 {
        let rounds = (length - self.bound) as u32 / 2;
        (self.last_cost + 1).saturating_mul(GROWTH.saturating_pow(rounds))
    }

    /// Tries every path that is within the bound, and raises the bound if none is a solution.
    pub(crate) fn round(&mut self, budget: &mut Budget, allowance: u64) -> Round {
        let started = budget.spent();
        let until = started.saturating_add(allowance);
        let round = self.descend(self.board, &mut Vec::new(), budget, until);
        self.last_cost = budget.spent() - started;
        if let Round::Exhausted = round {
            self.bound += 2;
        }
        round
    }

    fn descend(
        &self,
        board: &Board,
        path: &mut Vec<Move>,
        budget: &mut Budget,
        until: u64,
    ) -> Round {
        match self.estimator.estimate(board) as usize {
            0 => return Round::Solved(path.clone()),
            estimate if path.len() + estimate > self.bound => return Round::Exhausted,
            _ => budget.charge(1, 0, 0),
        }
        if budget.expanded.is_multiple_of(BATCH) && (budget.left() == 0 || budget.spent() > until) {
            return Round::Stopped;
        }
        for step in Move::ALL {
            if path.last() != Some(&step.opposite())
                && let Some(child) = board.moved(step)
            {
                budget.charge(0, 1, 40 + 5 * board.tiles().len() as u64);
                path.push(step);
                match self.descend(&child, path, budget, until) {
                    Round::Exhausted => path.pop(),
                    end => return end,
                };
            }
        }
        Round::Exhausted
    }
}
