//! Each preset against a loop that is written as its course describes it, on graphs full of ties.

mod courses;

use clap::ValueEnum;
use itertools::{Itertools, iproduct};
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg32;
use search_core::{Duplicates, Event, Limits, Problem};

use crate::Algorithm::*;
use crate::{Algorithm, Convention, Exercise, Heading, Order, Rules, Ties};

/// A node's name is its number.
#[derive(Debug)]
struct Graph {
    steps: Vec<Vec<(usize, u32)>>,
    h: Vec<u32>,
    start: usize,
    goals: Vec<usize>,
}

/// The order of expansion, and the path.
type Answer = (Vec<usize>, Option<Vec<usize>>);

fn graphs() -> impl Iterator<Item = Graph> {
    (0..300).map(|seed| {
        let mut random = Pcg32::seed_from_u64(seed);
        let size = random.random_range(2..9);
        let mut steps = vec![Vec::<(usize, u32)>::new(); size];
        for _ in 0..2 * size {
            let (a, b) = (random.random_range(0..size), random.random_range(0..size));
            let cost = random.random_range(0..4);
            for (from, to) in [(a, b), (b, a)].into_iter().take(1 + seed as usize % 2) {
                if steps[from].iter().all(|step| step.0 != to) {
                    steps[from].push((to, cost));
                }
            }
        }
        let goals = (0..1 + seed % 3 / 2).map(|_| random.random_range(0..size));
        let goals = goals.unique().collect_vec();
        let h = (0..size).map(|node| random.random_range(1..6) * u32::from(!goals.contains(&node)));
        let h = h.collect();
        let start = random.random_range(0..size);
        Graph {
            steps,
            h,
            start,
            goals,
        }
    })
}

impl Problem for Graph {
    type State = usize;
    type Action = ();
    type Cost = u32;

    fn start(&self) -> usize {
        self.start
    }

    fn is_goal(&self, node: &usize) -> bool {
        self.goals.contains(node)
    }

    fn successors(&self, &node: &usize) -> impl Iterator<Item = ((), usize, u32)> {
        self.steps[node].iter().map(|&(to, cost)| ((), to, cost))
    }
}

impl Exercise for Graph {
    type Name = usize;

    const INFINITY: u32 = 1000;

    fn name(&self, &node: &usize) -> usize {
        node
    }

    fn estimate(&self, &node: &usize) -> u32 {
        self.h[node]
    }

    fn heading(&self, (): ()) -> Heading {
        (0, 0)
    }

    fn goals(&self) -> Vec<usize> {
        self.goals.clone()
    }

    fn predecessors(&self, &node: &usize) -> impl Iterator<Item = ((), usize, u32)> {
        let from = move |from: usize| {
            self.steps[from]
                .iter()
                .map(move |&(to, cost)| (from, to, cost))
        };
        let into = (0..self.h.len())
            .flat_map(from)
            .filter(move |edge| edge.1 == node);
        into.map(|(from, _, cost)| ((), from, cost))
    }
}

fn answer(graph: &Graph, rules: &Rules) -> Answer {
    let mut order = Vec::new();
    let mut search = crate::search(graph, rules, Limits::new().states(5000));
    let outcome = search.run_with(&mut |event| match event {
        Event::Expanded(node) => order.push(*node.state),
        Event::Goal(node) if rules.counts_goal => order.push(*node.state),
        _ => {}
    });
    (order, outcome.into_solution().map(|it| it.states))
}

fn check(
    convention: Convention,
    algorithms: &[Algorithm],
    course: fn(&Graph, Algorithm) -> Answer,
) {
    for graph in graphs() {
        for &algorithm in algorithms {
            let ours = answer(&graph, &Rules::new(algorithm, convention, true));
            assert_eq!(ours, course(&graph, algorithm), "{algorithm} on {graph:?}");
        }
    }
}

#[test]
fn aima_is_the_textbook() {
    let all = [
        Bfs, Dfs, Dls, Ids, Ucs, Greedy, Astar, Weighted, Ida, Beam, Hill, Bnb, Rbfs,
    ];
    check(Convention::Aima, &all, courses::textbook);
}

#[test]
fn a_climb_may_go_sideways() {
    let rules = Rules {
        goes_sideways: true,
        ..Rules::new(Hill, Convention::Aima, true)
    };
    for graph in graphs() {
        let mut order = Vec::new();
        let path = courses::climb(&graph, vec![graph.start], true, &mut order);
        assert_eq!(answer(&graph, &rules), (order, path), "{graph:?}");
    }
}

/// Such a node might as well have no edge into it.
#[test]
fn a_node_whose_h_is_infinite_is_never_expanded() {
    let informed = Algorithm::value_variants()
        .iter()
        .filter(|algorithm| algorithm.uses_heuristic());
    for (&algorithm, convention) in iproduct!(informed, Convention::COURSES) {
        for mut graph in graphs().take(100).filter(|graph| !graph.is_goal(&1)) {
            graph.h[1] = Graph::INFINITY;
            let rules = Rules::new(algorithm, convention, true);
            let ours = answer(&graph, &rules);
            graph
                .steps
                .iter_mut()
                .for_each(|steps| steps.retain(|step| step.0 != 1));
            let expected = if graph.start == 1 {
                (vec![], None)
            } else {
                answer(&graph, &rules)
            };
            assert_eq!(ours, expected, "{rules} on {graph:?}");
        }
    }
}

#[test]
fn cs188_is_berkeley() {
    check(
        Convention::Cs188,
        &[Bfs, Dfs, Ucs, Greedy, Astar, Weighted],
        courses::berkeley,
    );
}

#[test]
fn cs50_is_harvard() {
    check(
        Convention::Cs50,
        &[Bfs, Dfs, Ucs, Greedy, Astar, Weighted],
        courses::harvard,
    );
}

#[test]
fn mit6034_is_mit() {
    check(
        Convention::Mit6034,
        &[Bfs, Dfs, Ucs, Greedy, Astar, Beam, Hill],
        courses::mit,
    );
}

#[test]
fn bidirectional_search_is_as_cheap_as_uniform_cost() {
    for (graph, &convention) in graphs().zip(Convention::value_variants().iter().cycle()) {
        let cost = |path: Vec<usize>| {
            assert!(path[0] == graph.start && graph.is_goal(&path[path.len() - 1]));
            courses::cost(&graph, &path)
        };
        let ours = answer(&graph, &Rules::new(Bidirectional, convention, true));
        assert_eq!(ours.1.map(cost), courses::textbook(&graph, Ucs).1.map(cost));
    }
}

#[test]
fn every_variant_runs_and_finds_only_real_paths() {
    for &algorithm in Algorithm::value_variants() {
        let variants = Rules::new(algorithm, Convention::Aima, true).variants();
        for (rules, graph) in variants
            .iter()
            .zip(graphs())
            .filter(|it| it.0.duplicates != Duplicates::Keep)
        {
            let (path, cheapest) = (answer(&graph, rules).1, courses::textbook(&graph, Ucs).1);
            assert!(
                path.is_some() == cheapest.is_some() || rules.may_give_up(),
                "{rules} on {graph:?}"
            );
            let cost = |path: Vec<usize>| courses::cost(&graph, &path);
            assert!(path.is_none() || path.map(cost) >= cheapest.map(cost));
        }
    }
}

#[test]
fn each_rule_for_ties_takes_its_own_node_first() {
    // From 0, the paths 0-1-5, 0-2-4 and 0-2-3 all have f = 4, and 4 has the lowest h.
    let graph = Graph {
        steps: vec![
            vec![(1, 1), (2, 1)],
            vec![(5, 1)],
            vec![(4, 2), (3, 1)],
            vec![],
            vec![],
            vec![],
            vec![],
        ],
        h: vec![0, 0, 0, 2, 1, 2, 0],
        start: 0,
        goals: vec![6],
    };
    for (ties, order) in [
        (Ties::Alphabetical, [1, 2, 3, 4, 5]),
        (Ties::Path, [1, 2, 5, 3, 4]),
        (Ties::Oldest, [1, 2, 5, 4, 3]),
        (Ties::Newest, [2, 1, 5, 3, 4]),
        (Ties::LowH, [1, 2, 4, 3, 5]),
    ] {
        let rules = Rules {
            ties,
            ..Rules::new(Astar, Convention::Cs188, true)
        };
        assert_eq!(answer(&graph, &rules).0[1..], order, "{ties:?}");
    }
}

#[test]
fn every_preset_fits_and_has_no_changes() {
    let all = iproduct!(
        Algorithm::value_variants(),
        Convention::value_variants(),
        [false, true]
    );
    for (&algorithm, &convention, has_names) in all {
        let rules = Rules::new(algorithm, convention, has_names);
        assert_eq!((rules.misfit(), rules.changes()), (None, vec![]));
        assert!(
            rules
                .variants()
                .iter()
                .any(|it| it.switches() == rules.switches())
        );
    }
}

#[test]
fn an_order_of_moves_has_each_of_them_once() {
    for text in ["URDL", "nesw", "up, right, down, left", "North E s left"] {
        assert_eq!(
            text.parse::<Order>().unwrap().to_string(),
            "up,right,down,left"
        );
    }
    for text in ["", "UDL", "UDLRU", "UDLN", "UDLX", "sideways"] {
        assert!(text.parse::<Order>().is_err(), "{text}");
    }
}
