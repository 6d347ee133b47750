//! What a task asks of a search, and what its course promises about the graphs.

use itertools::{Itertools, chain};
use serde::Deserialize;

use super::algorithm::Algorithm;
use super::graph::Graph;

/// Dear enough that a search by cost looks everywhere else first.
const FAR: u32 = 30;

#[derive(Clone, Debug)]
pub(crate) struct Rules {
    pub(crate) algorithm: Algorithm,
    pub(crate) guarantees: Vec<Guarantee>,
    /// With no word either way, marking states on pushing them is told, and costs nothing.
    pub(crate) true_depth_first: Option<bool>,
    pub(crate) inconsistent_h: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Guarantee {
    Solvable,
    OneGoal,
    PositiveCosts,
    UnitCosts,
    Undirected,
}

impl Rules {
    pub(crate) fn new(algorithm: Algorithm) -> Self {
        Self {
            algorithm,
            guarantees: Vec::new(),
            true_depth_first: None,
            inconsistent_h: false,
        }
    }

    /// The nearest graph that keeps the guarantees.
    pub(super) fn conform(&self, mut graph: Graph) -> Graph {
        let promises = |guarantee| self.guarantees.contains(&guarantee);
        let was_consistent = graph.is_consistent();
        let unused = 1 + graph.states().last().expect("there is a start");
        if promises(Guarantee::Solvable) && graph.goals.is_empty() {
            let moves = graph.distances(Algorithm::Bfs);
            let (&deepest, _) = (moves.iter().max_by_key(|&(_, moves)| moves)).expect("the start");
            graph
                .edges
                .extend([(deepest, unused, FAR), (unused, unused + 1, 1)]);
            graph.goals.push(unused + 1);
        }
        if promises(Guarantee::OneGoal) {
            graph.goals = vec![graph.goals.last().copied().unwrap_or(unused)];
        }
        for (_, _, cost) in &mut graph.edges {
            if promises(Guarantee::UnitCosts) || promises(Guarantee::PositiveCosts) && *cost == 0 {
                *cost = 1;
            }
        }
        if promises(Guarantee::Undirected) {
            let links = graph.edges.iter().filter(|(from, to, _)| from != to);
            let links = links.unique_by(|&&(from, to, _)| (from.min(to), from.max(to)));
            let back = links.clone().map(|&(from, to, cost)| (to, from, cost));
            graph.edges = chain(links.copied(), back).collect();
        }
        while was_consistent && let Some((from, to, cost)) = graph.inconsistency() {
            graph.h.insert(from, cost + graph.h(to));
        }
        graph
    }
}
