//! `--random`: sets an exam question.
//!
//! The nodes stand in columns, and roads join only neighbours, so that none need cross. One road
//! at a time is changed at random, and the change is kept unless it makes a worse question.

use clap::Args;
use course::{Algorithm, Convention, Rules};
use itertools::{Itertools, chain};
use rand::{Rng, SeedableRng};
use rand_pcg::Pcg32;
use search_core::{Duplicates, Event, Limits, distances, problem};
use search_maps::graph::Graph;
use solver_cli::{Error, Result};

use crate::map::Map;

/// The names between S and G.
const LETTERS: &str = "ABCDEFHIJKLMNOPQRTUVWXYZ";

#[derive(Args, Debug)]
#[group(conflicts_with = "file")]
pub(crate) struct QuestionArgs {
    /// Make a graph of N nodes, from 5 to 26, on which the algorithms give different answers
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(5..=26))]
    random: Option<u32>,
    /// Which question: a seed always gives the same one
    #[arg(long, value_name = "S", default_value_t = 1, requires = "random")]
    seed: u64,
    /// Make h admissible and consistent, which is the default
    #[arg(long, group = "kind", requires = "random")]
    admissible: bool,
    /// Make h admissible but not consistent: A* needs to reopen a node to find the cheapest path
    #[arg(long, group = "kind", requires = "random")]
    inconsistent: bool,
    /// Make h overestimate, so that A* misses the cheapest path
    #[arg(long, group = "kind", requires = "random")]
    overestimating: bool,
}

#[derive(Clone, Copy, PartialEq)]
enum Kind {
    Admissible,
    Inconsistent,
    Overestimating,
}

impl QuestionArgs {
    /// The question as a graph's file, if one was asked for.
    pub(crate) fn text(&self) -> Option<Result<String>> {
        let (nodes, seed) = (self.random?, self.seed);
        let (kind, flag) = match (self.inconsistent, self.overestimating) {
            (true, _) => (Kind::Inconsistent, "inconsistent"),
            (_, true) => (Kind::Overestimating, "overestimating"),
            _ => (Kind::Admissible, "admissible"),
        };
        let text = |graph| format!("# pathfind --random {nodes} --seed {seed} --{flag}\n{graph}");
        let failure = || Error::limit("this seed gives no good question; try another");
        Some(question(nodes, seed, kind).map(text).ok_or_else(failure))
    }
}

fn question(nodes: u32, seed: u64, kind: Kind) -> Option<Graph> {
    let dice = &mut Dice(Pcg32::seed_from_u64(seed));
    // Five orders, and a path each, except that A* and uniform-cost share one if h is admissible.
    // Five nodes leave room for only four paths.
    let perfect = 9 + usize::from(kind == Kind::Overestimating && nodes > 5);
    for _ in 0..100 {
        let (mut draft, mut best) = (Draft::new(nodes, dice), 0);
        for _ in 0..500 {
            let changed = draft.changed(dice);
            let Some(graph) = changed.graph(kind) else {
                continue;
            };
            let (variety, is_of_kind) = judge(&Map::of_graph(graph), kind)?;
            let merit = variety + 2 * usize::from(is_of_kind);
            if is_of_kind && variety >= perfect {
                return changed.graph(kind);
            } else if merit >= best {
                (draft, best) = (changed, merit);
            }
        }
    }
    None
}

/// How many different orders and paths there are, and whether h misleads A* as it should.
fn judge(map: &Map, kind: Kind) -> Option<(usize, bool)> {
    use Algorithm::*;
    let solve = |rules: &Rules| {
        let mut order = Vec::new();
        let outcome = course::search(map, rules, Limits::new()).run_with(&mut |event| {
            if let Event::Expanded(node) = event {
                order.push(*node.state);
            }
        });
        outcome
            .solution()
            .map(|found| (order, found.states.clone(), found.cost))
    };
    let mut rules = [Bfs, Dfs, Greedy, Ucs, Astar]
        .map(|algorithm| Rules::new(algorithm, Convention::Aima, true));
    // A seed keeps its question only while this measure of variety stays the same.
    rules[2].duplicates = Duplicates::Ignore;
    let answers: Vec<_> = rules.iter().map(solve).collect::<Option<_>>()?;
    let orders = answers.iter().map(|answer| &answer.0).unique().count();
    let paths = answers.iter().map(|answer| &answer.1).unique().count();
    let (cheapest, astar) = (answers[3].2, &mut rules[4]);
    if kind == Kind::Inconsistent {
        astar.duplicates = Duplicates::KeepUntilExpanded;
    }
    Some((
        orders + paths,
        kind == Kind::Admissible || solve(astar)?.2 > cheapest,
    ))
}

/// Uses only the generator's own output, which is the same on every machine and in every version.
struct Dice(Pcg32);

impl Dice {
    fn below(&mut self, limit: u32) -> u32 {
        self.0.next_u32() % limit
    }
}

/// Node 0 is the start, and the last is the goal.
#[derive(Clone)]
struct Draft {
    nodes: u32,
    roads: Vec<Road>,
    /// The node whose h is raised, if one is to be, and by how much it may overestimate.
    culprit: (u32, u32),
}

#[derive(Clone, Copy)]
struct Road {
    ends: [u32; 2],
    is_open: bool,
    cost: u32,
    /// No more than the cost. True costs by these guesses make a consistent h.
    guess: u32,
}

impl Road {
    fn new(ends: [u32; 2], dice: &mut Dice) -> Self {
        let cost = 1 + dice.below(9);
        let (is_open, guess) = (dice.below(4) > 0, 1 + dice.below(cost));
        Self {
            ends,
            is_open,
            cost,
            guess,
        }
    }
}

impl Draft {
    fn new(nodes: u32, dice: &mut Dice) -> Self {
        let (goal, rows) = (nodes - 1, 2 + u32::from(nodes > 7) + u32::from(nodes > 17));
        let mut ends = (1..=rows).map(|first| [0, first]).collect_vec();
        for node in 1..goal {
            let (below, right) = (node + 1, node + rows);
            ends.push([node, right.min(goal)]);
            if node % rows != 0 && below < goal {
                ends.push([node, below]);
                let diagonal = [[node, right + 1], [below, right]][dice.below(2) as usize];
                ends.extend((diagonal[1] < goal).then_some(diagonal));
            }
        }
        let roads = ends
            .into_iter()
            .sorted()
            .map(|ends| Road::new(ends, dice))
            .collect();
        Self {
            nodes,
            roads,
            culprit: (1, 1),
        }
    }

    fn changed(&self, dice: &mut Dice) -> Self {
        let mut draft = self.clone();
        for _ in 0..=dice.below(2) {
            let road = &mut draft.roads[dice.below(self.roads.len() as u32) as usize];
            *road = Road::new(road.ends, dice);
        }
        if dice.below(3) == 0 {
            draft.culprit = (1 + dice.below(self.nodes - 2), 1 + dice.below(6));
        }
        draft
    }

    /// Each node's open roads, with the nodes that they lead to.
    fn roads_from(&self, node: u32) -> impl Iterator<Item = (u32, &Road)> {
        let roads = self
            .roads
            .iter()
            .filter(move |road| road.is_open && road.ends.contains(&node));
        roads.map(move |road| (road.ends[0] + road.ends[1] - node, road))
    }

    /// Each node's distance from the goal, unless one is cut off.
    fn distances(&self, length: fn(&Road) -> u32) -> Option<Vec<u32>> {
        let steps = |&node: &u32| {
            self.roads_from(node)
                .map(|(next, road)| ((), next, length(road)))
        };
        let all = distances(problem(self.nodes - 1, steps, |_| false), Limits::new()).ok()?;
        (0..self.nodes).map(|node| all.get(&node)).collect()
    }

    /// None if a node is cut off, or if two paths are cheapest, which would leave the key to a tie.
    fn graph(&self, kind: Kind) -> Option<Graph> {
        let (true_cost, mut h) = (
            self.distances(|road| road.cost)?,
            self.distances(|road| road.guess)?,
        );
        let (mut node, goal) = (0, self.nodes - 1);
        while node != goal {
            let left = true_cost[node as usize];
            let onward = self
                .roads_from(node)
                .filter(|(next, road)| road.cost + true_cost[*next as usize] == left);
            node = onward.exactly_one().ok()?.0;
        }
        let (culprit, excess) = (self.culprit.0 as usize, self.culprit.1);
        match kind {
            Kind::Admissible => {}
            Kind::Inconsistent => h[culprit] = true_cost[culprit],
            Kind::Overestimating => h[culprit] = true_cost[culprit] + excess,
        }
        let mut graph = Graph::new();
        for name in chain!(['S'], LETTERS.chars().take(goal as usize - 1), ['G']) {
            graph.add_node(&name.to_string());
        }
        for road in self.roads.iter().filter(|road| road.is_open) {
            graph.add_edge(road.ends[0], road.ends[1], road.cost.into(), true);
        }
        graph.set_start(0);
        graph.set_goals([goal]);
        graph.set_estimates(h.into_iter().map_into().collect());
        Some(graph)
    }
}
