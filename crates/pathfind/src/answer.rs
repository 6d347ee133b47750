//! One search, and what it found.

mod picture;
mod report;

use course::{Algorithm, Duplicates, Exercise, Rules};
use search_core::Problem;
use search_core::{Bound, Event, Limits, StopReason, Verdict, problem, uniform_cost};
use search_maps::grid::Finder;
use solver_cli::{Exit, LimitArgs};

use crate::map::{Map, cost_of_walk};

pub(crate) struct Answer<'a> {
    map: &'a Map,
    /// There are none if the search was the fastest way.
    pub(crate) rules: Option<Rules>,
    pub(crate) ending: Ending,
    /// The order of expansion, under rules.
    pub(crate) expanded: Vec<u32>,
    /// Each round's bound, and where it starts in `expanded`.
    rounds: Vec<(Bound<u128>, usize)>,
    pub(crate) expansions: u64,
}

pub(crate) enum Ending {
    Path(Vec<u32>, u128),
    NoPath,
    Stopped(StopReason),
}

impl<A> From<Verdict<u32, A, u128>> for Ending {
    fn from(verdict: Verdict<u32, A, u128>) -> Self {
        match verdict {
            Verdict::Solved(solution) => Self::Path(solution.states, solution.cost),
            Verdict::Unsolvable => Self::NoPath,
            Verdict::Stopped(stop) => Self::Stopped(stop.reason),
        }
    }
}

/// The limits asked for. A search that keeps every path may never end, so it gives up early.
pub(crate) fn limits(args: &LimitArgs, rules: &Rules) -> Limits {
    args.limits(match rules.duplicates {
        Duplicates::Tree if !rules.algorithm.deepens() => 200_000,
        Duplicates::Tree | Duplicates::NoLoops => 1_000_000,
        _ => 20_000_000,
    })
}

impl<'a> Answer<'a> {
    pub(crate) fn by_rules(map: &'a Map, rules: &Rules, args: &LimitArgs) -> Self {
        let mut search = course::search(map, rules, limits(args, rules));
        let (mut expanded, mut rounds) = (Vec::new(), Vec::<(Bound<u128>, usize)>::new());
        let has_rounds = matches!(rules.algorithm, Algorithm::Ids | Algorithm::Ida);
        let outcome = loop {
            let before = expanded.len();
            let outcome = search.step_with(&mut |event| match event {
                Event::Expanded(node) => expanded.push(*node.state),
                Event::Goal(node) if rules.counts_goal => expanded.push(*node.state),
                _ => {}
            });
            solver_cli::platform::count_expansion();
            let is_new =
                |bound: &_| has_rounds && rounds.last().is_none_or(|last| last.0 != *bound);
            rounds.extend(search.bound().filter(is_new).map(|bound| (bound, before)));
            if let Some(outcome) = outcome {
                break outcome;
            }
        };
        Self {
            map,
            rules: Some(rules.clone()),
            ending: outcome.verdict.into(),
            expansions: expanded.len() as u64,
            expanded,
            rounds,
        }
    }

    /// A cheapest path. It never asks for h, which may overestimate.
    pub(crate) fn fastest(map: &'a Map, finder: &mut Finder, args: &LimitArgs) -> Self {
        // The finder can't be stopped.
        let is_limited = args.state_limit.is_some() || args.time_limit.is_some();
        let (ending, expansions) = match (map.grid(), &map.goals()[..]) {
            (Some(grid), &[goal]) if !is_limited => {
                let route = finder.find(grid, map.cell(map.start()), map.cell(goal));
                let ending = route.map_or(Ending::NoPath, |route| {
                    let path = route.cells().iter().map(|&it| map.state(it)).collect();
                    Ending::Path(path, cost_of_walk(grid, route.cells()))
                });
                (ending, finder.expanded())
            }
            _ => {
                // With no actions, a node takes half the memory.
                let steps =
                    |&state: &u32| map.steps(state, false).map(|(_, to, cost)| ((), to, cost));
                let bare = problem(map.start(), steps, |state| map.is_goal(state));
                let outcome = uniform_cost(bare).limits(args.limits(u64::MAX)).run();
                (outcome.verdict.into(), outcome.counters.expanded)
            }
        };
        Self {
            map,
            rules: None,
            ending,
            expanded: Vec::new(),
            rounds: Vec::new(),
            expansions,
        }
    }

    pub(crate) fn path(&self) -> Option<(&[u32], u128)> {
        match &self.ending {
            Ending::Path(states, cost) => Some((states, *cost)),
            _ => None,
        }
    }

    /// A remark, if an algorithm that is known for cheapest paths has missed one.
    pub(crate) fn surprise(&self, args: &LimitArgs) -> Option<String> {
        let (rules, (_, cost)) = (self.rules.as_ref()?, self.path()?);
        let suspect = match rules.algorithm {
            Algorithm::Ucs => "these rules",
            Algorithm::Astar | Algorithm::Ida => "these rules or this h (see --audit)",
            _ => return None,
        };
        let (_, least) = Self::fastest(self.map, &mut Finder::new(), args).path()?;
        let amount = self.map.amount(least);
        (least < cost)
            .then(|| format!("the cheapest path costs {amount}; {suspect} made the search miss it"))
    }

    pub(crate) fn status(&self) -> &'static str {
        match self.ending {
            Ending::Path(..) => "solved",
            Ending::NoPath => "unsolvable",
            Ending::Stopped(StopReason::Pruned) => "not-found",
            Ending::Stopped(_) => "limit",
        }
    }

    pub(crate) fn exit(&self) -> Exit {
        match self.ending {
            Ending::Path(..) => Exit::Done,
            Ending::NoPath | Ending::Stopped(StopReason::Pruned) => Exit::Failed,
            Ending::Stopped(_) => Exit::Limit,
        }
    }

    /// Why there is no path, if there is none.
    pub(crate) fn reason(&self) -> Option<String> {
        match (&self.ending, &self.rules) {
            (Ending::Path(..), _) => None,
            (Ending::NoPath, _) => Some("no path leads from the start to a goal".to_owned()),
            (Ending::Stopped(reason), Some(rules)) => Some(rules.why_stopped(*reason)),
            (Ending::Stopped(reason), None) => Some(reason.to_string()),
        }
    }
}
