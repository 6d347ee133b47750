//! A small directed graph to search, and the right answers on it.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt::{self, Display};

use itertools::{Itertools, chain};
use search_core::{Distances, Limits, distances, problem};
use serde::Serialize;

use super::algorithm::Algorithm;

/// Students' code gets whole numbers, which it can hash and order.
pub(super) type State = usize;

/// From, to, and the cost.
pub(super) type Edge = (State, State, u32);

#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize)]
pub(super) struct Graph {
    pub(super) start: State,
    pub(super) goals: Vec<State>,
    /// In the order in which `successors` gives them.
    pub(super) edges: Vec<Edge>,
    /// An admissible heuristic. It is 0 for a state that isn't listed.
    pub(super) h: BTreeMap<State, u32>,
}

/// The cases that a search can get wrong while it gets all others right.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Case {
    Ordinary,
    StartIsGoal,
    NoPath,
    /// One state is 0, which Python takes for false.
    FalsyState,
}

impl Graph {
    /// A graph that starts at 1, with an h of 0.
    pub(super) fn new(edges: &[Edge], goals: &[State]) -> Self {
        Self {
            start: 1,
            goals: goals.to_vec(),
            edges: edges.to_vec(),
            h: BTreeMap::new(),
        }
    }

    pub(super) fn states(&self) -> BTreeSet<State> {
        let ends = self.edges.iter().flat_map(|&(from, to, _)| [from, to]);
        chain!([self.start], ends, self.goals.clone()).collect()
    }

    pub(super) fn successors(&self, state: State) -> impl Iterator<Item = (State, u32)> {
        let leaving = self.edges.iter().filter(move |edge| edge.0 == state);
        leaving.map(|&(_, to, cost)| (to, cost))
    }

    pub(super) fn is_goal(&self, state: State) -> bool {
        self.goals.contains(&state)
    }

    pub(super) fn h(&self, state: State) -> u32 {
        self.h.get(&state).copied().unwrap_or(0)
    }

    /// An edge along which h drops by more than it costs.
    pub(super) fn inconsistency(&self) -> Option<Edge> {
        let mut edges = self.edges.iter().copied();
        edges.find(|&(from, to, cost)| self.h(from) > cost + self.h(to))
    }

    pub(super) fn is_consistent(&self) -> bool {
        self.inconsistency().is_none()
    }

    /// Whether only the order of the edges differs.
    pub(super) fn is_like(&self, other: &Self) -> bool {
        self.edges.iter().sorted().eq(other.edges.iter().sorted())
    }

    pub(super) fn case(&self) -> Case {
        if self.is_goal(self.start) {
            Case::StartIsGoal
        } else if self.best_path(Algorithm::Bfs).is_none() {
            Case::NoPath
        } else if self.states().contains(&0) {
            Case::FalsyState
        } else {
            Case::Ordinary
        }
    }

    /// From the start to each state, as `algorithm` measures paths.
    pub(super) fn distances(&self, algorithm: Algorithm) -> Distances<State, (), u32> {
        let moves = |&state: &State| {
            let successors = self.successors(state);
            successors.map(move |(to, cost)| ((), to, algorithm.length(cost)))
        };
        distances(problem(self.start, moves, |_| false), Limits::new()).expect("no limit is set")
    }

    /// A best path to a goal, with its length.
    pub(super) fn best_path(&self, algorithm: Algorithm) -> Option<(Vec<State>, u32)> {
        let distances = self.distances(algorithm);
        let paths = self.goals.iter().filter_map(|goal| distances.path_to(goal));
        let best = paths.min_by_key(|path| path.cost)?;
        Some((best.states, best.cost))
    }

    /// The length of a path from the start to a goal, or why it isn't one.
    pub(super) fn measure(&self, path: &[State], algorithm: Algorithm) -> Result<u32, String> {
        if path.first() != Some(&self.start) {
            return Err("does not begin at the start".to_owned());
        }
        let step = |(&from, &to): (&State, &State)| {
            let edges = self.successors(from).filter(|edge| edge.0 == to);
            let shortest = edges.map(|(_, cost)| algorithm.length(cost)).min();
            shortest.ok_or_else(|| format!("goes from {from} to {to}, where there is no edge"))
        };
        let length = path
            .iter()
            .tuple_windows()
            .map(step)
            .sum::<Result<_, _>>()?;
        match path.last() {
            Some(&last) if self.is_goal(last) => Ok(length),
            _ => Err("does not end at a goal".to_owned()),
        }
    }
}

/// `the graph 1→2 (cost 5), 2→3 (cost 1), with start 1, goal 3 and h(2) = 1`.
impl Display for Graph {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        const MOST_EDGES: usize = 24;
        let has_twin =
            |&(from, to, cost): &Edge| from != to && self.edges.contains(&(to, from, cost));
        let is_undirected = self.edges.iter().all(has_twin);
        let has_costs = self.edges.iter().any(|edge| edge.2 != 1);
        let arrow = if is_undirected { '↔' } else { '→' };
        let edge = |(from, to, cost): &Edge| match has_costs {
            true => format!("{from}{arrow}{to} (cost {cost})"),
            false => format!("{from}{arrow}{to}"),
        };
        let edges = (self.edges.iter()).filter(|(from, to, _)| !is_undirected || from < to);
        match edges.clone().count() {
            0 => write!(f, "a graph of no edges")?,
            1..=MOST_EDGES => write!(f, "the graph {}", edges.map(edge).join(", "))?,
            edges => return write!(f, "a graph of {edges} edges"),
        }
        write!(f, ", with start {} and ", self.start)?;
        match &self.goals[..] {
            [] => write!(f, "no goal")?,
            [goal] => write!(f, "goal {goal}")?,
            goals => write!(f, "goals {}", goals.iter().join(" and "))?,
        }
        if self.h.values().any(|&h| h > 0) {
            let estimate = |state| format!("h({state}) = {}", self.h(state));
            let estimates = self.states().into_iter().map(estimate).join(", ");
            write!(f, ", where {estimates}")?;
        }
        Ok(())
    }
}
