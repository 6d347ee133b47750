//! Cuts a graph down while it still shows a mistake.

use itertools::{Itertools, chain, iproduct};
use solver_cli::Result;

use super::algorithm::Algorithm;
use super::graph::{Graph, State};
use super::rules::{Guarantee, Rules};
use super::trial::Trial;

/// A graph of this many edges is small enough to follow.
const FEW_EDGES: usize = 4;
/// Each round is one run of the sandbox, which tries many graphs.
const MOST_ROUNDS: usize = 8;
const MOST_GRAPHS: usize = 150;

pub(super) fn shrink(
    mut example: Trial,
    rules: &Rules,
    try_on: impl Fn(&[Graph]) -> Result<Vec<Trial>>,
    shows_it: impl Fn(&Trial) -> bool,
) -> Result<Trial> {
    for _ in 0..MOST_ROUNDS {
        // A cut could make an h that is not consistent overestimate.
        if example.graph.edges.len() <= FEW_EDGES || !example.graph.is_consistent() {
            break;
        }
        match try_on(&smaller(&example.graph, rules))?
            .into_iter()
            .find(&shows_it)
        {
            Some(smallest) => example = smallest,
            None => break,
        }
    }
    Ok(example)
}

/// Graphs with fewer edges, smallest first. Each keeps the guarantees, and h consistent.
pub(super) fn smaller(graph: &Graph, rules: &Rules) -> Vec<Graph> {
    let edges = graph.edges.len();
    let lengths = [edges / 2, edges / 4, edges / 8, 1].map(|length| length.max(1));
    let cuts = lengths.into_iter().flat_map(|length| {
        (0..edges).step_by(length).map(move |first| {
            let mut cut = graph.clone();
            let gone = cut
                .edges
                .drain(first..edges.min(first + length))
                .collect_vec();
            if rules.guarantees.contains(&Guarantee::Undirected) {
                cut.edges
                    .retain(|&(from, to, cost)| !gone.contains(&(to, from, cost)));
            }
            cut
        })
    });
    let of_states = graph.states().into_iter().flat_map(|state| {
        let later_start = Graph {
            start: state,
            ..graph.clone()
        };
        [later_start, ending_at(graph, state), bypass(graph, state)]
    });
    let candidates = chain(cuts, of_states).map(|candidate| rules.conform(tidy(&candidate)));
    let fewer = candidates
        .filter(|candidate| candidate.edges.len() < edges)
        .unique();
    let chosen = fewer.take(MOST_GRAPHS);
    chosen
        .sorted_by_key(|candidate| candidate.edges.len())
        .collect()
}

fn ending_at(graph: &Graph, goal: State) -> Graph {
    let lower = |(&state, h): (&State, &u32)| (state, h.saturating_sub(graph.h(goal)));
    let onward = graph.edges.iter().filter(|edge| edge.0 != goal);
    Graph {
        start: graph.start,
        goals: vec![goal],
        edges: onward.copied().collect(),
        h: graph.h.iter().map(lower).collect(),
    }
}

/// Joins each edge into a state to each edge out of it.
fn bypass(graph: &Graph, state: State) -> Graph {
    let (into, mut edges): (Vec<_>, _) = graph.edges.iter().partition(|edge| edge.1 == state);
    let onward = graph.successors(state).filter(|&(to, _)| to != state);
    let joined = iproduct!(into, onward.collect_vec());
    edges.extend(joined.map(|((from, _, first), (to, second))| (from, to, first + second)));
    Graph {
        edges,
        ..graph.clone()
    }
}

/// Drops what cannot be reached, and numbers the rest from 1 in the order that they had.
fn tidy(graph: &Graph) -> Graph {
    let distances = graph.distances(Algorithm::Bfs);
    let kept = distances
        .iter()
        .map(|(&state, _)| state)
        .sorted()
        .collect_vec();
    let new = |state: State| kept.binary_search(&state).ok().map(|index| index + 1);
    let edge = |&(from, to, cost): &_| Some((new(from)?, new(to)?, cost));
    let estimate = |(&state, &h): (&State, &u32)| Some((new(state)?, h));
    Graph {
        start: new(graph.start).expect("the start is reached"),
        goals: graph.goals.iter().filter_map(|&goal| new(goal)).collect(),
        edges: graph.edges.iter().filter_map(edge).collect(),
        h: graph.h.iter().filter_map(estimate).collect(),
    }
}
