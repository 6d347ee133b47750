//! A graph in memory.

use std::borrow::Cow;
use std::fmt::{self, Display};
use std::sync::OnceLock;

use itertools::Itertools;

use super::names::{Names, composed};
use crate::decimal::Decimal;

/// Which way the edges go, for a text that doesn't say.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Direction {
    /// From the first node to the second.
    Directed,
    /// Both ways.
    Undirected,
}

/// An edge between two nodes of a [`Graph`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Edge {
    /// The node that it leaves.
    pub from: u32,
    /// The node that it enters.
    pub to: u32,
    /// The cost of a step along it.
    pub cost: Decimal,
    /// Whether it may be taken backwards too.
    pub is_two_way: bool,
}

/// Named nodes and the edges between them, perhaps with a start, goals and a table of h.
///
/// Nodes are numbered from 0 in the order in which they were added. A method that is given the
/// number of no node may panic. `Display` writes a text that `read` reads back.
#[derive(Clone, Debug, Default)]
pub struct Graph {
    pub(super) names: Names,
    edges: Vec<Edge>,
    /// Whether each edge is held as two one-way halves, because each node has its own order.
    pub(super) is_in_halves: bool,
    leaving: OnceLock<Adjacency>,
    entering: OnceLock<Adjacency>,
    start: Option<u32>,
    goals: Vec<u32>,
    estimates: Option<Vec<Decimal>>,
    pub(super) notes: Vec<String>,
    #[cfg(feature = "read")]
    pub(super) places: Option<plain_text::Result<super::Places>>,
}

impl Graph {
    /// A graph with no nodes.
    pub fn new() -> Self {
        Self::default()
    }

    /// The node of this name, which is added if it is new. Its h is then 0.
    pub fn add_node(&mut self, name: &str) -> u32 {
        let node = self.names.add(&composed(name));
        if let Some(estimates) = &mut self.estimates {
            estimates.resize(self.names.len(), Decimal::ZERO);
        }
        node
    }

    /// Adds an edge after all the others.
    pub fn add_edge(&mut self, from: u32, to: u32, cost: Decimal, is_two_way: bool) {
        assert!((from.max(to) as usize) < self.len(), "no such node");
        self.edit_edges().push(Edge {
            from,
            to,
            cost,
            is_two_way,
        });
    }

    /// The only way to change the edges, so that no index of them can go stale.
    pub(super) fn edit_edges(&mut self) -> &mut Vec<Edge> {
        self.is_in_halves = false;
        self.leaving.take();
        self.entering.take();
        &mut self.edges
    }

    /// Gives each edge the cost that its two ends call for, which must be the same both ways.
    pub fn set_costs(&mut self, cost: impl Fn(u32, u32) -> Decimal) {
        let is_in_halves = self.is_in_halves;
        for edge in self.edit_edges() {
            edge.cost = cost(edge.from, edge.to);
        }
        self.is_in_halves = is_in_halves;
    }

    /// Sets the start.
    pub fn set_start(&mut self, start: u32) {
        self.start = Some(start);
    }

    /// Replaces the goals.
    pub fn set_goals(&mut self, goals: impl IntoIterator<Item = u32>) {
        self.goals = goals.into_iter().unique().collect();
    }

    /// Replaces h. Panics unless there is one value for each node.
    pub fn set_estimates(&mut self, estimates: Vec<Decimal>) {
        assert_eq!(estimates.len(), self.len(), "each node needs one h");
        self.estimates = Some(estimates);
    }

    /// The number of nodes.
    pub fn len(&self) -> usize {
        self.names.len()
    }

    /// Whether there are no nodes.
    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }

    /// A node's name.
    pub fn name(&self, node: u32) -> &str {
        self.names.get(node)
    }

    /// The node with this name. Case matters, but not how Unicode spells an accent.
    pub fn find(&self, name: &str) -> Option<u32> {
        self.names.find(&composed(name))
    }

    /// Where one step from a node leads, and its cost, in the order listed.
    pub fn steps(&self, node: u32) -> impl Iterator<Item = (u32, Decimal)> + Clone + '_ {
        let build = || Adjacency::new(self, |edge| edge.from);
        self.leaving.get_or_init(build).steps(node)
    }

    /// Where one step to a node comes from, and its cost, in the order listed.
    pub fn steps_into(&self, node: u32) -> impl Iterator<Item = (u32, Decimal)> + Clone + '_ {
        let build = || Adjacency::new(self, |edge| edge.to);
        self.entering.get_or_init(build).steps(node)
    }

    /// Every edge once, in the order listed.
    pub fn edges(&self) -> impl Iterator<Item = Edge> + Clone + '_ {
        self.edges.iter().filter_map(|&edge| {
            let is_two_way = edge.is_two_way || self.is_in_halves;
            (!self.is_in_halves || edge.from <= edge.to).then_some(Edge { is_two_way, ..edge })
        })
    }

    /// The start, if one was given.
    pub fn start(&self) -> Option<u32> {
        self.start
    }

    /// The goals, if any were given.
    pub fn goals(&self) -> &[u32] {
        &self.goals
    }

    /// The h of each node, if a table was given. At a dead end it may be [`Decimal::INFINITY`].
    pub fn estimates(&self) -> Option<&[Decimal]> {
        self.estimates.as_deref()
    }

    /// What was assumed or left out in reading, for the user to see.
    pub fn notes(&self) -> &[String] {
        &self.notes
    }
}

impl Display for Graph {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let name = |node: u32| quoted(self.name(node));
        if let Some(start) = self.start {
            writeln!(f, "start: {}", name(start))?;
        }
        if !self.goals.is_empty() {
            let goals = self.goals.iter().map(|&goal| name(goal));
            writeln!(f, "goal: {}", goals.format(", "))?;
        }
        for edge in &self.edges {
            let link = if edge.is_two_way { "--" } else { "->" };
            let (from, to) = (name(edge.from), name(edge.to));
            writeln!(f, "{from} {link} {to} {}", edge.cost)?;
        }
        for node in 0..self.len() as u32 {
            if self
                .steps(node)
                .chain(self.steps_into(node))
                .next()
                .is_none()
            {
                writeln!(f, "node: {}", name(node))?;
            }
        }
        for (node, h) in (0..).zip(self.estimates.iter().flatten()) {
            writeln!(f, "h({}) = {h}", name(node))?;
        }
        Ok(())
    }
}

/// A name as our own form spells it: in quotes, unless it is one word that can mean nothing else.
fn quoted(name: &str) -> Cow<'_, str> {
    let is_word = !name.is_empty() && name.chars().all(|c| c.is_alphanumeric() || c == '_');
    let may_be_number =
        name.starts_with(|c: char| c.is_ascii_digit()) || name.parse::<f64>().is_ok();
    if is_word && !may_be_number {
        return name.into();
    }
    let escape = |c: char| match c {
        '"' | '\\' => format!("\\{c}"),
        _ if c.is_control() => format!("\\u{:04x}", c as u32),
        _ => c.into(),
    };
    format!("\"{}\"", String::from_iter(name.chars().map(escape))).into()
}

/// The steps at each node, side by side, so that a search seldom waits for memory.
#[derive(Clone, Debug)]
struct Adjacency {
    /// Where each node's part of the lists starts, and then where the last one's ends.
    starts: Vec<u32>,
    nodes: Vec<u32>,
    costs: Vec<Decimal>,
}

impl Adjacency {
    /// Sorts by counting. A one-way edge is listed at its `end`, and a two-way edge at both.
    fn new(graph: &Graph, end: fn(&Edge) -> u32) -> Self {
        let ends = |edge: &Edge| match edge.is_two_way && edge.from != edge.to {
            true => [edge.from, edge.to].into_iter().take(2),
            false => [end(edge); 2].into_iter().take(1),
        };
        let mut starts = vec![0_u32; graph.len() + 1];
        for node in graph.edges.iter().flat_map(ends) {
            starts[node as usize] += 1;
        }
        for node in 0..graph.len() {
            starts[node + 1] += starts[node];
        }
        let count = starts[graph.len()] as usize;
        let (mut nodes, mut costs) = (vec![0; count], vec![Decimal::ZERO; count]);
        for edge in graph.edges.iter().rev() {
            for node in ends(edge) {
                starts[node as usize] -= 1;
                let place = starts[node as usize] as usize;
                (nodes[place], costs[place]) = (
                    if edge.from == node {
                        edge.to
                    } else {
                        edge.from
                    },
                    edge.cost,
                );
            }
        }
        Self {
            starts,
            nodes,
            costs,
        }
    }

    fn steps(&self, node: u32) -> impl Iterator<Item = (u32, Decimal)> + Clone + '_ {
        let places = match self.starts.get(node as usize..) {
            Some(&[start, end, ..]) => start as usize..end as usize,
            // The node is newer than the newest edge.
            _ => 0..0,
        };
        places.map(|place| (self.nodes[place], self.costs[place]))
    }
}
