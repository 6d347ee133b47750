//! Finds a board at an exact distance from the goal, where there are too many to list.
//!
//! K random moves often leave a board that needs fewer than K. So this is a local search: wander
//! off from the best board so far, solve the result, and keep it unless its length is further from
//! K. Only lengths steer it, so a seed gives the same boards whatever the threads and the tables.

use std::collections::HashSet;
use std::time::Duration;

use itertools::Itertools;
use pattern_db::{Solver, Verdict};
use rand::RngExt;
use rand::seq::IndexedRandom;
use rand_pcg::Pcg64;
use sliding_tile::{Board, Estimator, Heuristic, Move};
use solver_cli::platform::Instant;
use solver_cli::{Error, Result};

use crate::console::Console;

/// How often a wandering move is made to take a tile further from its place.
const OUTWARD_SHARE: f64 = 0.5;

/// Beyond the 15-puzzle, random boards that need more moves than this are slow to solve.
const EASY_LENGTH: usize = 40;

/// The most extra moves that it wanders to get out of a dead end.
const LONGEST_DETOUR: usize = 12;

/// How many dead ends a run of outward moves may back out of.
const MOST_RETREATS: usize = 10_000;

pub(super) struct Climber<'a> {
    goal: &'a Board,
    wanted: usize,
    manhattan: Estimator,
    solver: Solver,
    console: &'a Console,
    time_limit: Duration,
    found: HashSet<Board>,
}

impl<'a> Climber<'a> {
    pub(super) fn new(
        goal: &'a Board,
        wanted: usize,
        solver: Solver,
        console: &'a Console,
        time_limit: Duration,
    ) -> Self {
        Self {
            goal,
            wanted,
            manhattan: Heuristic::Manhattan.towards(goal),
            solver,
            console,
            time_limit,
            found: HashSet::new(),
        }
    }

    /// A board that needs exactly the wanted moves, and that was not found before.
    pub(super) fn find(&mut self, random: &mut Pcg64) -> Result<Board> {
        let started = Instant::now();
        let (mut best, mut length) = match self.goal.tiles().len() {
            17.. if self.wanted > EASY_LENGTH => self.run_outwards(random),
            _ => (self.goal.clone(), 0),
        };
        let mut setbacks = 0;
        while length != self.wanted || !self.found.insert(best.clone()) {
            let gap = length.abs_diff(self.wanted);
            let steps = random.random_range(1..=gap + 1 + LONGEST_DETOUR.min(setbacks));
            let board = self.wander(&best, steps, random);
            let keep_watch = || self.keep_watch(started, length);
            keep_watch();
            let answer = self.solver.solve_with(&board, self.goal, |_| keep_watch());
            let (Verdict::Solved(moves), false) = (answer.verdict, self.console.is_cancelled())
            else {
                return Err(self.give_up(started, length));
            };
            let new_gap = moves.len().abs_diff(self.wanted);
            setbacks = if new_gap < gap { 0 } else { setbacks + 1 };
            if new_gap <= gap {
                (best, length) = (board, moves.len());
            }
        }
        Ok(best)
    }

    /// Random moves that never step straight back, and lean away from the goal.
    fn wander(&self, from: &Board, steps: usize, random: &mut Pcg64) -> Board {
        let (mut before, mut board) = (from.clone(), from.clone());
        for _ in 0..steps {
            let onward = |boards: Vec<Board>| boards.into_iter().filter(|next| *next != before);
            let mut choices = onward(self.outward(&board)).collect_vec();
            if choices.is_empty() || !random.random_bool(OUTWARD_SHARE) {
                choices = onward(neighbours(&board)).collect();
            }
            let next = choices
                .choose(random)
                .expect("every cell has two neighbours");
            (before, board) = (board, next.clone());
        }
        board
    }

    /// Goes as far as it can by moves that each add 1 to the Manhattan distance. No solution can be
    /// shorter than that distance, so the board's length is known without a search.
    fn run_outwards(&self, random: &mut Pcg64) -> (Board, usize) {
        let mut path = vec![self.goal.clone()];
        let mut best = (self.goal.clone(), 0);
        let mut retreats = 0;
        while best.1 < self.wanted && retreats < MOST_RETREATS {
            let length = path.len() - 1;
            if length > best.1 {
                best = (path[length].clone(), length);
            } else if let Some(next) = self.outward(&path[length]).choose(random) {
                path.push(next.clone());
            } else {
                let back = random.random_range(1..=LONGEST_DETOUR);
                path.truncate(1 + length.saturating_sub(back));
                retreats += 1;
            }
        }
        best
    }

    fn outward(&self, board: &Board) -> Vec<Board> {
        let distance = self.manhattan.estimate(board);
        let mut boards = neighbours(board);
        boards.retain(|next| self.manhattan.estimate(next) > distance);
        boards
    }

    /// Shows how near the search has come, and stops it when its time is up.
    fn keep_watch(&self, started: Instant, nearest: usize) {
        if started.elapsed() >= self.time_limit {
            self.console.cancel();
        }
        self.console.meter.show(|| {
            let (number, wanted) = (self.found.len() + 1, self.wanted);
            format!("seeking board {number}, of {wanted} moves; the nearest so far needs {nearest}")
        });
    }

    fn give_up(&self, started: Instant, nearest: usize) -> Error {
        let (wanted, seconds) = (self.wanted, started.elapsed().as_secs_f64());
        Error::limit(format!(
            "found no new board of {wanted} moves in {seconds:.1} s; the nearest needs {nearest}\n\
             Such boards are rare or slow to solve, if there are any: lower --moves, or raise \
             --time-limit."
        ))
    }
}

fn neighbours(board: &Board) -> Vec<Board> {
    let moved = |step| board.moved(step);
    Move::ALL.into_iter().filter_map(moved).collect()
}
