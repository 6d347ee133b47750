//! The searches of `search-core` stand in for students', so many seeds can be tried.

use std::cell::RefCell;

use itertools::{Itertools, iproduct};
use search_core::{astar, breadth_first, depth_first, greedy, problem, uniform_cost};

use super::algorithm::Algorithm::{self, *};
use super::diagnosis::mistakes;
use super::evidence::Evidence;
use super::fault::{Fault, faults};
use super::graph::{Graph, State};
use super::rules::{Guarantee::*, Rules};
use super::samples;
use super::shrink::{shrink, smaller};
use super::steps::Terms;
use super::trial::{Ending, Trial};
use crate::sandbox::Value;

const SEEDS: u64 = 10;

fn trial(search: &str, graph: &Graph) -> Trial {
    let expanded = RefCell::new(Vec::new());
    let successors = |&state: &State| {
        expanded.borrow_mut().push(state);
        graph.successors(state).map(|(to, cost)| ((), to, cost))
    };
    let problem = problem(graph.start, successors, |&state| graph.is_goal(state));
    let h = |&state: &State| graph.h(state);
    let outcome = match search {
        "bfs" => breadth_first(&problem).run(),
        "dfs" => depth_first(&problem).run(),
        "ucs" => uniform_cost(&problem).run(),
        "greedy" => greedy(&problem, h).run(),
        _ => astar(&problem, h).run(),
    };
    let answer = match outcome.into_solution() {
        Some(path) => Value::List(
            path.states
                .iter()
                .map(|&it| Value::Number(it as f64))
                .collect(),
        ),
        None => Value::Other("None".to_owned()),
    };
    Trial {
        graph: graph.clone(),
        expanded: expanded.take(),
        ending: Ending::Returned(answer),
        terms: Terms::States,
    }
}

#[test]
fn each_search_is_known_for_what_it_is_on_every_seed() {
    let cases: [(Algorithm, &str, &str); 13] = [
        (Bfs, "bfs", ""),
        (Dfs, "dfs", "marks-on-push"),
        (Ucs, "ucs", ""),
        (Astar, "astar", ""),
        (Bfs, "dfs", "wrong-algorithm"),
        (Bfs, "ucs", "wrong-algorithm"),
        (Dfs, "bfs", "wrong-algorithm"),
        (Dfs, "ucs", "wrong-algorithm"),
        (Ucs, "dfs", "wrong-algorithm"),
        (Ucs, "bfs", "costs-ignored"),
        (Astar, "bfs", "costs-ignored"),
        (Astar, "ucs", "h-left-out"),
        (Astar, "greedy", "g-left-out"),
    ];
    for (seed, (asked, given, expected)) in iproduct!(0..SEEDS, cases) {
        let mut rules = Rules::new(asked);
        let is_promised = seed % 2 == 1;
        if is_promised {
            rules.guarantees = vec![Solvable, PositiveCosts];
            rules.inconsistent_h = asked == Astar;
        }
        let graphs = samples::all(&rules, seed);
        let trials = graphs.iter().map(|it| trial(given, it)).collect_vec();
        let found = mistakes(&Evidence::new(&rules, given, &trials));
        let kinds = found.iter().map(|mistake| mistake.kind).join(" ");
        assert_eq!(kinds, expected, "{given} for {asked:?}, seed {seed}");
        let most_edges = if is_promised { 7 } else { 5 };
        assert!(
            found
                .iter()
                .all(|it| it.example.graph.edges.len() <= most_edges)
        );
    }
}

#[test]
fn every_graph_keeps_the_guarantees_and_a_consistent_h_as_it_shrinks() {
    let all = [Solvable, OneGoal, PositiveCosts, UnitCosts, Undirected];
    for (seed, guarantees) in all.into_iter().powerset().enumerate() {
        let rules = Rules {
            guarantees,
            ..Rules::new(Astar)
        };
        let graphs = samples::all(&rules, seed as u64);
        let small = graphs
            .iter()
            .filter(|graph| graph.edges.len() < 30)
            .skip(seed)
            .step_by(16);
        for graph in small
            .flat_map(|graph| smaller(graph, &rules))
            .chain(graphs.clone())
        {
            let edges = &graph.edges;
            assert!(
                edges
                    .iter()
                    .all(|&(a, b, cost)| graph.h(a) <= cost + graph.h(b)),
                "{graph}"
            );
            assert!(
                graph.goals.iter().all(|&goal| graph.h(goal) == 0),
                "{graph}"
            );
            for guarantee in &rules.guarantees {
                let holds = match guarantee {
                    Solvable => graph.best_path(Bfs).is_some(),
                    OneGoal => graph.goals.len() == 1,
                    PositiveCosts => edges.iter().all(|edge| edge.2 > 0),
                    UnitCosts => edges.iter().all(|edge| edge.2 == 1),
                    Undirected => edges
                        .iter()
                        .all(|&(a, b, cost)| edges.contains(&(b, a, cost))),
                };
                assert!(holds, "{guarantee:?}: {graph}");
            }
        }
    }
}

#[test]
fn any_graph_that_shows_a_mistake_shrinks_to_a_few_edges() {
    let rules = Rules::new(Ucs);
    let graphs = samples::all(&rules, 0);
    let try_on = |graphs: &[Graph]| Ok(graphs.iter().map(|it| trial("bfs", it)).collect_vec());
    let trials = try_on(&graphs).unwrap();
    let is_dearer = |(fault, _): &_| matches!(fault, Fault::MissesBetter | Fault::DropsBetter);
    let shows_it = |trial: &Trial| faults(trial, Ucs, &[]).iter().any(is_dearer);
    let large = trials
        .iter()
        .filter(|it| shows_it(it) && it.graph.edges.len() > 10);
    let small = large.map(|it| shrink(it.clone(), &rules, try_on, shows_it).unwrap());
    let most_edges = small.map(|it| it.graph.edges.len()).max();
    assert!(most_edges.is_some_and(|edges| edges <= 5), "{most_edges:?}");
}
