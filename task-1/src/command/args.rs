//! The command line.

use clap::Parser;
use course::{Algorithm, Switches};
use itertools::Itertools;
use search_core::Limits;
use solver_cli::{Error, Files, LimitArgs, Result, WatchArgs};

use crate::{Goal, Puzzle, StepCost};

/// Keeps memory under 2 GB with the most jugs.
const STATE_LIMIT: u64 = 5_000_000;

const EXAMPLES: &str = "\
The default state limit is 5000000.

Examples:
  task-1                                                  The assignment
  task-1 --explain                                        With each pour in words
  task-1 --trace --html search.html                       The search as a table, and as a web page
  task-1 --algorithm bfs --convention cs188               As another course searches
  task-1 --capacities 12,7,5 --start 12,0,0 --goal 6,6,_  Other jugs
  task-1 --capacities 5,3 --tap --any 4 --cost pours      The fewest steps, with a tap";

/// CSS324 task 1: solve a water-jug puzzle by uniform-cost search
#[derive(Parser)]
#[command(version, after_help = EXAMPLES)]
pub struct Cli {
    /// What each jug holds when full [default: 8,5,3]
    #[arg(long, value_name = "A,B,...", value_parser = amounts, requires = "target")]
    capacities: Option<Amounts>,
    /// What each jug starts with [default: the first is full; with --tap, all are empty]
    #[arg(long, value_name = "A,B,...", value_parser = amounts)]
    start: Option<Amounts>,
    /// What each jug should end with, where _ is any amount [default: 4,4,_]
    #[arg(long, value_name = "A,B,...", value_parser = goal, group = "target")]
    goal: Option<Goal>,
    /// End with this amount in any one jug
    #[arg(long, value_name = "LITRES", value_parser = amount, group = "target")]
    pub(crate) any: Option<u32>,
    /// Let jugs be filled at a tap and emptied down a drain
    #[arg(long)]
    pub(crate) tap: bool,
    /// What a step costs
    #[arg(long, value_enum, default_value_t = StepCost::Litres)]
    pub(crate) cost: StepCost,
    /// Search in any way but bidirectional, by the conventions below [default: the assignment's uniform-cost search]
    #[arg(short, long, value_name = "NAME", ignore_case = true)]
    pub(crate) algorithm: Option<Algorithm>,
    /// Also say each step in words
    #[arg(long)]
    pub(crate) explain: bool,
    /// Print the result as one JSON object
    #[arg(long, conflicts_with = "trace")]
    pub(crate) json: bool,
    #[command(flatten)]
    pub(crate) limits: LimitArgs,
    #[command(flatten)]
    pub(crate) watch: WatchArgs,
    #[command(flatten)]
    pub(crate) switches: Switches,
}

/// Behind an alias, clap reads the list as one value instead of a flag to repeat.
type Amounts = Vec<u32>;

impl Cli {
    /// What the flags ask to be written.
    pub(crate) fn files(&self) -> Files {
        Files::new().writes("--html", self.watch.page())
    }

    /// The assignment, but for what the flags change.
    pub(crate) fn puzzle(&self) -> Result<Puzzle> {
        let assignment = Puzzle::assignment();
        let capacities = self
            .capacities
            .as_deref()
            .unwrap_or(assignment.capacities());
        let start = self.start.clone().unwrap_or_else(|| {
            let filled = |(jug, &capacity)| if jug == 0 && !self.tap { capacity } else { 0 };
            capacities.iter().enumerate().map(filled).collect()
        });
        let goal = self.goal.clone().or(self.any.map(Goal::Any));
        let goal = goal.unwrap_or_else(|| assignment.goal().clone());
        let puzzle = Puzzle::new(capacities.to_vec(), start, goal).map_err(Error::bad_input)?;
        Ok(puzzle.tap(self.tap).step_cost(self.cost))
    }

    /// Where the puzzle is known to have no solution, the search is only for show.
    pub(crate) fn limits(&self, puzzle: &Puzzle, most: u64) -> Limits {
        let usual = puzzle.obstacle().map_or(STATE_LIMIT, |_| STATE_LIMIT / 50);
        self.limits.limits(usual.min(most))
    }
}

fn amount(text: &str) -> Result<u32> {
    text.parse().map_err(|_| {
        let (text, most) = (plain_text::excerpt(text), u32::MAX);
        Error::bad_input(format!("`{text}` is not a whole number from 0 to {most}"))
    })
}

fn amounts(text: &str) -> Result<Amounts> {
    items(text).map(amount).collect()
}

fn goal(text: &str) -> Result<Goal> {
    let wanted = items(text).map(|item| (item != "_").then(|| amount(item)).transpose());
    wanted.try_collect().map(Goal::Each)
}

/// The items of `8,5,3`, `8 5 3` or `(8, 5, 3)`.
fn items(text: &str) -> impl Iterator<Item = &str> {
    let bare = text.trim_matches(['(', ')', '[', ']', ' ']);
    let separator = if bare.contains(',') { ',' } else { ' ' };
    let items = bare.split_terminator(separator).map(str::trim);
    items.filter(move |item| separator == ',' || !item.is_empty())
}
