//! `--quick`: a good solution for any board, and the advice to ask for one.

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::time::Duration;

use clap::Args;
use pattern_db::Verdict;
use solver_cli::platform::Instant;
use tile_beam::{Solution, Solver};

use super::found::{Found, Quality};
use super::jobs::Task;

#[derive(Args, Clone, Default)]
#[command(about = None, long_about = None)]
pub(super) struct QuickArgs {
    /// Find a good solution for a board of any size, and shorten it until --time-limit [default: 1 s]
    #[arg(long)]
    quick: bool,
    /// --quick with about N milliseconds' work in place of the clock: the same on every machine
    #[arg(long, value_name = "N", value_parser = effort, conflicts_with = "time_limit", allow_negative_numbers = true)]
    effort: Option<u32>,
}

fn effort(text: &str) -> Result<u32, &'static str> {
    let units = text.replace('_', "").parse();
    units.or(Err("expected a whole number below 2^32, such as 1000"))
}

impl QuickArgs {
    pub(super) fn is_given(&self) -> bool {
        self.quick || self.effort.is_some()
    }

    pub(super) fn solver(&self, time_limit: Option<Duration>) -> Solver {
        match (self.effort, time_limit) {
            (Some(units), _) => Solver::new().effort(units),
            (_, Some(each_board)) => Solver::new().time_limit(each_board),
            _ => Solver::new(),
        }
    }
}

/// Tells `show` of each improvement.
pub(super) fn solve(solver: &Solver, task: &Task, show: impl Fn(&dyn Fn() -> String)) -> Found {
    let started = Instant::now();
    let solution = solver.solve_with(&task.board, &task.goal, |best: &Solution| {
        show(&|| {
            format!(
                "{} moves so far, at least {}",
                best.moves.len(),
                best.lower_bound
            )
        });
    });
    solution.map_or(Found::UNSOLVABLE, |solution| Found {
        quality: Some(Quality {
            lower_bound: solution.lower_bound,
            is_shortest: solution.is_shortest(),
        }),
        verdict: Verdict::Solved(solution.moves),
        expanded: solution.expanded,
        generated: solution.generated,
        largest_frontier: None,
        search_time: started.elapsed(),
    })
}

/// The outlook for one board's exact search. It is judged once, when the search has taken a while.
pub(super) struct Outlook {
    started: Instant,
    is_judged: AtomicBool,
}

impl Outlook {
    const PATIENCE: Duration = Duration::from_secs(2);
    const EFFORT: u32 = 50;

    pub(super) fn new() -> Self {
        Self {
            started: Instant::now(),
            is_judged: AtomicBool::new(false),
        }
    }

    /// What to say if the bound that the search has proved is still far below a quick solution.
    pub(super) fn warning(&self, task: &Task, bound: u32) -> Option<String> {
        if self.started.elapsed() < Self::PATIENCE || self.is_judged.swap(true, Relaxed) {
            return None;
        }
        let solution = Solver::new()
            .effort(Self::EFFORT)
            .solve(&task.board, &task.goal);
        let length = solution.ok()?.moves.len();
        // To rule out two more moves takes some eight times as long. The quick solution may itself
        // be a few moves too long, and larger tables may yet raise the bound.
        let outlook = match length - bound as usize {
            ..8 => return None,
            8..16 => "may take minutes or hours",
            16.. => "looks hopeless",
        };
        Some(format!(
            "{outlook}: its shortest solution has from {bound} to {length} moves; \
             --quick gives a good one in a second"
        ))
    }
}
