//! The graphs on which every search is tried.
//!
//! The designed ones show each classic mistake whatever the seed, and however ties are broken.
//! The drawn ones tell the mistakes apart, and catch those that nobody thought of.

use itertools::{Itertools, chain, iproduct};
use rand::seq::SliceRandom;
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64;

use super::algorithm::Algorithm;
use super::graph::{Edge, Graph, State};
use super::rules::Rules;

const DRAWN: usize = 48;
const GRID_SIDE: usize = 10;

/// The first has only one path, so a search gives the same answer each time that it is asked.
pub(super) fn all(rules: &Rules, seed: u64) -> Vec<Graph> {
    let mut random = Pcg64::seed_from_u64(seed);
    let drawn = (0..DRAWN).map(|number| {
        let mut graph = drawn(5 + number / 6, &mut random);
        // With no goal to stop it, a search shows the whole of its order.
        graph.goals.retain(|_| number % 4 > 0);
        graph
    });
    // A goal close by, one that h points straight at, and none.
    let grids = [Some(3), Some(GRID_SIDE), None].map(grid);
    let conform = |mut graph: Graph| {
        graph.h.retain(|_, _| rules.algorithm == Algorithm::Astar);
        rules.conform(graph)
    };
    let inconsistent = inconsistent().into_iter().filter(|_| rules.inconsistent_h);
    let in_both_orders = chain(designed(), inconsistent)
        .map(conform)
        .flat_map(|graph| {
            let mut mirrored = graph.clone();
            mirrored.edges.reverse();
            [graph, mirrored]
        });
    chain(in_both_orders, chain(drawn, grids).map(conform)).collect()
}

fn informed(edges: &[Edge], goals: &[State], h: &[(State, u32)]) -> Graph {
    Graph {
        h: h.iter().copied().collect(),
        ..Graph::new(edges, goals)
    }
}

/// 3 is expanded before the best way to it is found. In the second, so is all that follows it.
fn inconsistent() -> [Graph; 2] {
    let diamond = [(1, 2, 1), (1, 3, 4), (2, 3, 1)];
    let onward = [(3, 4, 1), (4, 5, 4), (1, 5, 8)];
    [
        informed(&[&diamond[..], &[(3, 4, 5)]].concat(), &[4], &[(2, 5)]),
        informed(&[diamond, onward].concat(), &[5], &[(2, 5)]),
    ]
}

fn designed() -> Vec<Graph> {
    let plain = Graph::new;
    let level = [(1, 5), (2, 5), (3, 5)];
    vec![
        plain(&[(1, 2, 1), (2, 3, 1)], &[3]),
        // The direct edge is the dearer way to the goal, to a state before it, or the cheaper.
        informed(&[(1, 3, 5), (1, 2, 1), (2, 3, 3)], &[3], &[(1, 1), (2, 3)]),
        plain(&[(1, 3, 5), (1, 2, 1), (2, 3, 1), (3, 4, 1)], &[4]),
        plain(&[(1, 3, 3), (1, 2, 2), (2, 3, 2)], &[3]),
        // A second way to 3, better and then worse, which g against f tells wrongly.
        informed(&[(1, 3, 3), (1, 2, 1), (2, 3, 1), (3, 4, 5)], &[4], &level),
        informed(&[(1, 3, 2), (1, 2, 1), (2, 3, 2), (3, 4, 5)], &[4], &level),
        // From the first child or the last, depth-first search goes on to the other, and not to 3.
        plain(
            &[(1, 2, 1), (1, 3, 1), (1, 4, 1), (2, 4, 1), (4, 2, 1)],
            &[],
        ),
        // The cheaper way to 3 puts it ahead of 4.
        plain(&[(1, 3, 5), (1, 2, 1), (2, 3, 1), (1, 4, 3)], &[]),
        // Only h tells that 2 leads nowhere.
        informed(&[(1, 2, 1), (1, 3, 2)], &[3], &[(1, 2), (2, 5)]),
        // Two branches, a short way and a long one, and two ways that are as good.
        plain(&[(1, 2, 1), (1, 3, 1), (2, 4, 1), (3, 5, 1)], &[]),
        plain(
            &[(1, 2, 1), (1, 3, 1), (2, 5, 1), (3, 4, 1), (4, 5, 1)],
            &[5],
        ),
        plain(&[(1, 2, 1), (1, 3, 1), (2, 4, 1), (3, 4, 1)], &[]),
        // Cycles: with no way out, through the start, of one edge, and for free.
        cycle(),
        plain(&[(1, 2, 1), (2, 1, 1), (2, 3, 3), (3, 4, 1)], &[4]),
        plain(&[(1, 1, 1), (1, 2, 2)], &[2]),
        plain(&[(1, 2, 0), (2, 1, 0), (2, 3, 1)], &[3]),
        // Parallel edges, and several goals.
        plain(&[(1, 2, 5), (1, 2, 1), (2, 3, 1), (1, 3, 4)], &[3]),
        plain(&[(1, 2, 4), (1, 3, 1), (3, 4, 1)], &[2, 4]),
        // Nothing to do, and nothing that can be done.
        plain(&[(1, 2, 1)], &[1]),
        plain(&[], &[]),
        // The state 0 on the way, as the goal, and as the start.
        plain(&[(1, 0, 1), (0, 2, 1)], &[2]),
        plain(&[(1, 2, 1), (2, 0, 1)], &[0]),
        Graph {
            start: 0,
            ..plain(&[(0, 1, 1), (1, 2, 1)], &[2])
        },
    ]
}

/// Any record of where it has been gets a search out of this one.
pub(super) fn cycle() -> Graph {
    Graph::new(&[(1, 2, 1), (2, 3, 1), (3, 4, 1), (4, 2, 1)], &[])
}

/// A square of cells, with a great many equal paths to each. The goal is in the first row.
fn grid(goal: Option<State>) -> Graph {
    let cells = 1..=GRID_SIDE * GRID_SIDE;
    let apart = |a: State, b: State| {
        let [a, b] = [a, b].map(|cell| ((cell - 1) / GRID_SIDE, (cell - 1) % GRID_SIDE));
        (a.0.abs_diff(b.0) + a.1.abs_diff(b.1)) as u32
    };
    let pairs = iproduct!(cells.clone(), cells.clone());
    let neighbours = pairs.filter(|&(a, b)| apart(a, b) == 1);
    let estimates = iproduct!(cells, goal).map(|(cell, goal)| (cell, apart(cell, goal)));
    Graph {
        start: 1,
        goals: Vec::from_iter(goal),
        edges: neighbours.map(|(a, b)| (a, b, 1)).collect(),
        h: estimates.collect(),
    }
}

/// Every state can be reached. The goal is as many moves from the start as any state is.
fn drawn(states: usize, random: &mut Pcg64) -> Graph {
    let mut names = (1..=states).collect_vec();
    names[1..].shuffle(random);
    let mut edges: Vec<Edge> = Vec::new();
    for number in 1..2 * states {
        // The first edges make a tree, and the rest go anywhere.
        let (from, to) = match number < states {
            true => (random.random_range(0..number), number),
            false => (
                random.random_range(0..states),
                random.random_range(0..states),
            ),
        };
        edges.push((names[from], names[to], random.random_range(0..=9)));
    }
    // Which of two parallel edges a search takes first can't be told from its expansions.
    edges = edges
        .into_iter()
        .unique_by(|&(from, to, _)| (from, to))
        .collect();
    edges.shuffle(random);
    let mut graph = Graph::new(&edges, &[]);
    let moves = graph.distances(Algorithm::Bfs);
    let goal = names.iter().max_by_key(|state| moves.get(state));
    graph.goals.extend(goal);

    // Distances in a graph of cheaper edges are a consistent heuristic.
    let mut cheaper = |&(from, to, cost): &Edge| (to, from, random.random_range(cost / 3..=cost));
    let backwards = Graph {
        start: graph.goals[0],
        ..Graph::new(&edges.iter().map(&mut cheaper).collect_vec(), &[])
    };
    let to_go = backwards.distances(Algorithm::Ucs);
    let at_dead_ends = to_go.iter().map(|(_, cost)| cost).max().unwrap_or(0);
    let estimate = |state| (state, to_go.get(&state).unwrap_or(at_dead_ends));
    graph.h = names.into_iter().map(estimate).collect();
    graph
}
