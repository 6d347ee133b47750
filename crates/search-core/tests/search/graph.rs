//! A small explicit graph, and answers about it that owe nothing to the library.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use search_core::{Numbered, Problem, Solution};

pub(crate) fn seeded() -> ProptestConfig {
    ProptestConfig {
        cases: 1000,
        rng_seed: RngSeed::Fixed(7),
        failure_persistence: None,
        ..Default::default()
    }
}

/// The start is node 0, and an action is the index of an edge `(from, to, cost)`.
#[derive(Clone, Debug)]
pub(crate) struct Graph {
    pub(crate) size: usize,
    pub(crate) edges: Vec<(usize, usize, u32)>,
    pub(crate) goals: Vec<usize>,
}

impl Problem for Graph {
    type State = usize;
    type Action = usize;
    type Cost = u32;

    fn start(&self) -> usize {
        0
    }

    fn is_goal(&self, node: &usize) -> bool {
        self.goals.contains(node)
    }

    fn successors(&self, node: &usize) -> impl Iterator<Item = (usize, usize, u32)> {
        let leaving = self.edges.iter().enumerate().filter(|(_, e)| e.0 == *node);
        leaving.map(|(index, &(_, to, cost))| (index, to, cost))
    }

    /// So that every property is held of both the array and the hash table.
    fn numbered(&self) -> Option<Numbered<usize>> {
        (self.edges.len().is_multiple_of(2)).then(|| Numbered::below(self.size))
    }
}

impl Graph {
    /// Bellman-Ford: the cheapest cost from each node to any of `targets`.
    pub(crate) fn costs_to(&self, targets: &[usize]) -> Vec<Option<u32>> {
        let mut best = Vec::from_iter((0..self.size).map(|n| targets.contains(&n).then_some(0)));
        for _ in 0..self.size {
            for &(from, to, cost) in &self.edges {
                let through = best[to].map(|rest| rest + cost);
                best[from] = best[from].into_iter().chain(through).min();
            }
        }
        best
    }

    pub(crate) fn reversed(&self) -> Self {
        let edges = self.edges.iter().map(|&(from, to, cost)| (to, from, cost));
        Self {
            edges: edges.collect(),
            ..self.clone()
        }
    }

    /// The actions and cost of every path to a goal that repeats no node.
    pub(crate) fn paths_to_goals(&self) -> Vec<(Vec<usize>, u32)> {
        let (mut agenda, mut found) = (vec![(vec![0], Vec::new(), 0)], Vec::new());
        while let Some((nodes, actions, total)) = agenda.pop() {
            let end = &nodes[actions.len()];
            for (action, to, cost) in self.successors(end).filter(|step| !nodes.contains(&step.1)) {
                let actions = [&actions[..], &[action]].concat();
                agenda.push(([&nodes[..], &[to]].concat(), actions, total + cost));
            }
            found.extend(self.is_goal(end).then_some((actions, total)));
        }
        found
    }

    pub(crate) fn cheapest(&self) -> Option<u32> {
        self.costs_to(&self.goals)[0]
    }

    pub(crate) fn fewest_steps(&self) -> Option<u32> {
        let mut unit = self.clone();
        unit.edges.iter_mut().for_each(|edge| edge.2 = 1);
        unit.cheapest()
    }

    /// Follows a solution edge by edge, and gives its cost.
    pub(crate) fn replay(&self, solution: &Solution<usize, usize, u32>) -> u32 {
        let (mut states, mut total) = (vec![0], 0);
        for &action in &solution.actions {
            let (from, to, cost) = self.edges[action];
            assert_eq!(states.last(), Some(&from));
            states.push(to);
            total += cost;
        }
        assert_eq!((&states, total), (&solution.states, solution.cost));
        assert!(self.is_goal(states.last().unwrap()));
        total
    }
}

/// Graphs with zero-cost edges, loops, cycles and parallel edges. The costs fall on both sides of
/// the range that the frontier keeps in buckets.
pub(crate) fn graphs(largest: usize) -> impl Strategy<Value = Graph> {
    (2..=largest).prop_flat_map(|size| {
        let cost = prop_oneof![0..3_u32, 0..20_u32, 100..300_u32];
        let edges = prop::collection::vec((0..size, 0..size, cost), size..size * 4);
        let goals = prop::collection::vec(0..size, 1..3);
        (edges, goals).prop_map(move |(edges, goals)| Graph { size, edges, goals })
    })
}

/// A graph with a heuristic that is a random share of the truth: admissible, seldom consistent.
pub(crate) fn guided_graphs(largest: usize) -> impl Strategy<Value = (Graph, Vec<u32>)> {
    let percents = prop::collection::vec(prop_oneof![Just(0), Just(100), 0..100_u32], largest);
    (graphs(largest), percents).prop_map(|(graph, percents)| {
        let truth = graph.costs_to(&graph.goals);
        let estimates = std::iter::zip(truth, percents).map(|(t, p)| t.unwrap_or(500) * p / 100);
        (graph, estimates.collect())
    })
}
