//! The searches that a course teaches.

use std::sync::atomic::AtomicBool;
use std::sync::{Arc, Mutex};

use clap::ValueEnum;
use course::{Algorithm, Convention, Rules};
use search_core::{Event, Limits, Outcome, Verdict, astar, ida_star};
use sliding_tile::{Board, Heuristic, Move, Packed, Puzzle, State};
use solver_cli::platform::Instant;
use solver_cli::{LimitArgs, Watch};

use super::exercise::{Tiles, finds_shortest, notation, state_limit};
use super::found::Found;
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
    pub(super) fn on(self, task: &Task) -> Tiles {
        let (heuristic, name) = self.described();
        Tiles {
            task: task.clone(),
            quick: Default::default(),
            estimator: heuristic.towards(&task.goal),
            heuristic: name,
        }
    }

    fn described(self) -> (Heuristic, &'static str) {
        match self {
            Self::None => (Heuristic::Zero, "no heuristic"),
            Self::Misplaced => (Heuristic::Misplaced, "misplaced tiles"),
            Self::Manhattan => (Heuristic::Manhattan, "Manhattan distance"),
            Self::LinearConflict => (Heuristic::LinearConflict, "linear conflicts"),
        }
    }
}

pub(super) struct Textbook {
    pub(super) rules: Rules,
    /// Whether the flags call for a convention. If not, the rules are `slide`'s, and go unsaid.
    pub(super) is_chosen: bool,
    pub(super) heuristic: HeuristicName,
    pub(super) limits: LimitArgs,
    pub(super) cancel: Arc<AtomicBool>,
    /// Searches that may each fill the memory take turns at this lock.
    pub(super) turns: Option<Mutex<()>>,
}

impl Textbook {
    /// Records the search in the `watch`, or else reports its `progress`.
    pub(super) fn solve(
        &self,
        task: &Task,
        watch: Option<&mut Watch>,
        progress: impl Fn(u32, u64),
    ) -> Found {
        if !task.board.can_reach(&task.goal) {
            return Found::UNSOLVABLE;
        }
        let is_small = self.is_default() && task.board.tiles().len() <= 9;
        let is_hungry = !self.rules.algorithm.deepens() && !is_small;
        let _turn = self.turns.as_ref().filter(|_| is_hungry).map(Mutex::lock);
        match (
            self.is_default() && watch.is_none(),
            Packed::fits(&task.board),
        ) {
            (true, true) => self.search_directly::<Packed>(task, progress),
            (true, false) => self.search_directly::<Board>(task, progress),
            (false, _) => self.search_by_rules(task, watch, progress),
        }
    }

    /// Whether `search-core`'s own A* or IDA* follows these rules as it is.
    fn is_default(&self) -> bool {
        let Rules { algorithm, .. } = self.rules;
        matches!(algorithm, Algorithm::Astar | Algorithm::Ida)
            && self.rules == Rules::new(algorithm, Convention::Slide, false)
    }

    /// The same search as by the rules, but with no sorting, and on packed boards if they fit.
    fn search_directly<S: State>(&self, task: &Task, progress: impl Fn(u32, u64)) -> Found {
        let puzzle = Puzzle::<S>::new(&task.board, &task.goal).expect("it is solvable, and fits");
        let (estimator, limits) = (self.heuristic.on(task).estimator, self.limits(task));
        let (h, listen) = (|state: &S| estimator.estimate(state), reporter(progress));
        timed(&self.rules, || match self.rules.algorithm {
            Algorithm::Astar => astar(&puzzle, h).limits(limits).run_with(listen),
            _ => ida_star(&puzzle, h).limits(limits).run_with(listen),
        })
    }

    fn search_by_rules(
        &self,
        task: &Task,
        watch: Option<&mut Watch>,
        progress: impl Fn(u32, u64),
    ) -> Found {
        let (rules, tiles, least) = (&self.rules, self.heuristic.on(task), least_moves(task));
        let mut search = course::search(&tiles, rules, self.limits(task));
        let mut found = timed(rules, || match watch {
            Some(watch) => watch.run(search, &notation().ranked_by(rules.ranking())),
            None => search.run_with(&mut reporter(|_, generated| progress(least, generated))),
        });
        if let Verdict::Stopped(stop) = &mut found.verdict {
            let is_proven = finds_shortest(rules) && rules.algorithm != Algorithm::Weighted;
            stop.lower_bound = least.max(if is_proven { stop.lower_bound } else { 0 });
        }
        found
    }

    fn limits(&self, task: &Task) -> Limits {
        let states = match self.is_default() && self.rules.algorithm == Algorithm::Astar {
            true => task.board.astar_state_limit(),
            false => state_limit(&self.rules, &task.board),
        };
        self.limits.limits(states).cancel_on(self.cancel.clone())
    }

    /// The algorithm and its heuristic, in words.
    pub(super) fn title(&self) -> String {
        let mut title = self.rules.algorithm.title().to_owned();
        if self.rules.algorithm.uses_heuristic() {
            title.extend([" with ", self.heuristic.described().1]);
        }
        if !finds_shortest(&self.rules) {
            title += ", whose solution may not be shortest";
        }
        title
    }
}

fn timed<S>(rules: &Rules, search: impl FnOnce() -> Outcome<S, Move, u32>) -> Found {
    let started = Instant::now();
    let outcome = search();
    Found {
        search_time: started.elapsed(),
        expanded: rules.expanded(&outcome),
        verdict: outcome.verdict.map(|solution| solution.actions),
        generated: outcome.counters.generated,
        largest_frontier: Some(outcome.counters.peak_frontier),
        quality: None,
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
fn reporter<S>(progress: impl Fn(u32, u64)) -> impl FnMut(Event<'_, S, Move, u32>) {
    let (mut bound, mut generated) = (0, 0);
    move |event| match event {
        Event::Expanded(node) | Event::Goal(node) => bound = node.f().max(bound),
        _ => {
            generated += 1;
            if generated % NODES_BETWEEN_REPORTS == 0 {
                progress(bound, generated);
            }
        }
    }
}
