//! The searches that a course teaches.

use std::sync::atomic::AtomicBool;
use std::sync::{Arc, Mutex};

use clap::ValueEnum;
use course::{Algorithm, Rules};
use pattern_db::{Answer, Verdict};
use search_core::{AnySearch, Event, Limits, Outcome, astar, ida_star};
use sliding_tile::{Board, Heuristic, Move, Packed, Puzzle, State};
use solver_cli::LimitArgs;
use solver_cli::platform::Instant;

use super::exercise::{Tiles, finds_shortest, state_limit};
use super::jobs::Task;

const NODES_BETWEEN_REPORTS: u64 = 1 << 16;

#[derive(Clone, Copy, Default, ValueEnum)]
pub(super) enum HeuristicName {
    /// Always 0
    None,
    /// The tiles that are out of place
    #[value(alias = "h1")]
    Misplaced,
    /// The tiles' distances from their places
    #[default]
    #[value(alias = "h2")]
    Manhattan,
    /// Manhattan distance, plus the detours of tiles that block each other
    LinearConflict,
}

impl HeuristicName {
    fn described(self) -> (Heuristic, &'static str) {
        match self {
            Self::None => (Heuristic::Zero, "no heuristic"),
            Self::Misplaced => (Heuristic::Misplaced, "misplaced tiles"),
            Self::Manhattan => (Heuristic::Manhattan, "Manhattan distance"),
            Self::LinearConflict => (Heuristic::LinearConflict, "linear conflicts"),
        }
    }
}

/// Runs a search to its end.
type Runner<'a> = dyn FnMut(&mut dyn AnySearch<Board, Move, u32>) -> Outcome<Board, Move, u32> + 'a;

pub(super) struct Textbook {
    pub(super) algorithm: Algorithm,
    /// With none, it is `search-core`'s own A* or IDA*, which are far faster.
    pub(super) rules: Option<Rules>,
    pub(super) heuristic: HeuristicName,
    pub(super) limits: LimitArgs,
    pub(super) cancel: Arc<AtomicBool>,
    /// Searches that may each fill the memory take turns at this lock.
    pub(super) turns: Option<Mutex<()>>,
}

impl Textbook {
    pub(super) fn solve(&self, task: &Task, watch: impl Fn(u32, u64)) -> Answer {
        let is_hungry =
            !self.algorithm.deepens() && (self.rules.is_some() || task.board.tiles().len() > 9);
        let _turn = self.turns.as_ref().filter(|_| is_hungry).map(Mutex::lock);
        if self.rules.is_some() {
            let least = least_moves(task);
            let mut listen = reporter(|_, generated| watch(least, generated));
            return self.run_any(task, &mut |search| search.run_with(&mut listen));
        }
        match Packed::fits(&task.board) {
            true => self.search::<Packed>(task, watch),
            false => self.search::<Board>(task, watch),
        }
    }

    fn search<S: State>(&self, task: &Task, watch: impl Fn(u32, u64)) -> Answer {
        let Ok(puzzle) = Puzzle::<S>::new(&task.board, &task.goal) else {
            return Answer::UNSOLVABLE;
        };
        let estimator = self.heuristic.described().0.towards(&task.goal);
        let estimate = |state: &S| estimator.estimate(state);
        let (limits, started) = (self.limits(task), Instant::now());
        let outcome = match self.algorithm {
            Algorithm::Astar => astar(&puzzle, estimate)
                .limits(limits)
                .run_with(reporter(watch)),
            _ => ida_star(&puzzle, estimate)
                .limits(limits)
                .run_with(reporter(watch)),
        };
        Answer::of_search(outcome, started.elapsed())
    }

    /// Sets up any of the searches, for `run` to see through.
    pub(super) fn run_any(&self, task: &Task, run: &mut Runner) -> Answer {
        if !task.board.can_reach(&task.goal) {
            return Answer::UNSOLVABLE;
        }
        let estimator = self.heuristic.described().0.towards(&task.goal);
        let tiles = Tiles { task, estimator };
        let estimate = |board: &Board| tiles.estimator.estimate(board);
        let (limits, started) = (self.limits(task), Instant::now());
        let outcome = match (&self.rules, self.algorithm) {
            (Some(rules), _) => run(&mut *course::search(&tiles, rules, limits)),
            (None, Algorithm::Astar) => run(&mut astar(&tiles, estimate).limits(limits)),
            (None, _) => run(&mut ida_star(&tiles, estimate).limits(limits)),
        };
        let mut answer = Answer::of_search(outcome, started.elapsed());
        match (&mut answer.verdict, &self.rules) {
            (Verdict::Solved(_), Some(rules)) => answer.expanded += u64::from(rules.counts_goal),
            (Verdict::Stopped { lower_bound, .. }, Some(rules)) => {
                let is_proven = finds_shortest(rules) && self.algorithm != Algorithm::Weighted;
                *lower_bound = least_moves(task).max(if is_proven { *lower_bound } else { 0 });
            }
            _ => {}
        }
        answer
    }

    fn limits(&self, task: &Task) -> Limits {
        let states = match (&self.rules, self.algorithm) {
            (Some(rules), _) => state_limit(rules, &task.board),
            (None, Algorithm::Astar) => task.board.astar_state_limit(),
            (None, _) => u64::MAX,
        };
        self.limits.limits(states).cancel_on(self.cancel.clone())
    }

    /// The algorithm and its heuristic, in words.
    pub(super) fn title(&self) -> String {
        let mut title = self.algorithm.title().to_owned();
        if self.algorithm.needs_heuristic() {
            title.extend([" with ", self.heuristic.described().1]);
        }
        if !self.rules.as_ref().is_none_or(finds_shortest) {
            title += ", whose solution may not be shortest";
        }
        title
    }

    /// The rules that it follows, in words.
    pub(super) fn convention(&self) -> String {
        let own = match (&self.rules, self.algorithm) {
            (Some(rules), _) => return rules.to_string(),
            (None, Algorithm::Astar) => {
                "ties go to the larger g, then to the last generated; a cheaper path replaces another"
            }
            (None, _) => {
                "the successor with the lowest f is tried first; every path without a loop is kept"
            }
        };
        format!(
            "slide's own (--convention chooses a course's): moves in the order up, down, left, right; {own}"
        )
    }
}

/// A bound that holds whatever a search does.
fn least_moves(task: &Task) -> u32 {
    Heuristic::Manhattan
        .towards(&task.goal)
        .estimate(&task.board)
}

/// Turns a search's events into progress. Neither A* nor IDA* expands a node whose f is above the
/// shortest length, so for them the highest f so far is a proven bound.
fn reporter<S>(watch: impl Fn(u32, u64)) -> impl FnMut(Event<'_, S, Move, u32>) {
    let (mut bound, mut generated) = (0, 0);
    move |event| match event {
        Event::Expanded(node) | Event::Goal(node) => bound = node.f().max(bound),
        _ => {
            generated += 1;
            if generated % NODES_BETWEEN_REPORTS == 0 {
                watch(bound, generated);
            }
        }
    }
}
