//! What a picture has to show, before anything has a place.

use course::Exercise;
use itertools::Itertools;
use plain_text::printable;
use search_core::{Limits, distances, problem};
use search_maps::Decimal;
use search_maps::graph::Graph;
use unicode_width::UnicodeWidthChar;

use super::shape::{Point, point};
use crate::map::Map;

/// The sizes of type, where a name's is 1.
pub(super) const COST_SIZE: f64 = 0.9;
pub(super) const H_SIZE: f64 = 0.85;
/// How far outside a goal its second ring is.
const RING: f64 = 0.2;
const LONGEST_LABEL: usize = 40;

pub(super) struct Sketch {
    pub(super) nodes: Vec<Node>,
    pub(super) edges: Vec<Edge>,
    pub(super) start: Option<usize>,
    /// Each node's neighbours, once each and whichever way their edges point.
    pub(super) neighbours: Vec<Vec<usize>>,
    /// Each pair of neighbours, once.
    pub(super) links: Vec<(usize, usize)>,
    /// The length of line that leaves room for a cost and an arrowhead.
    pub(super) spacing: f64,
}

pub(super) struct Node {
    pub(super) name: String,
    /// The name as it is drawn.
    pub(super) label: String,
    pub(super) h: Option<String>,
    pub(super) is_goal: bool,
    pub(super) size: Point,
}

pub(super) struct Edge {
    pub(super) from: usize,
    pub(super) to: usize,
    /// None if every edge costs 1.
    pub(super) cost: Option<String>,
    pub(super) is_two_way: bool,
}

impl Sketch {
    pub(super) fn new(map: &Map, graph: &Graph) -> Self {
        let nodes = (0..graph.len() as u32)
            .map(|node| Node::new(map, graph, node))
            .collect_vec();
        let has_costs = graph.edges().any(|edge| edge.cost != Decimal::ONE);
        let (mut edges, mut links) = (Vec::<Edge>::new(), Vec::new());
        let mut neighbours = vec![Vec::new(); nodes.len()];
        for edge in graph.edges() {
            let (from, to, is_two_way) = (edge.from as usize, edge.to as usize, edge.is_two_way);
            let cost = has_costs.then(|| written(map, edge.cost));
            // A dictionary lists each road from both of its ends.
            let is_way_back = |back: &&mut Edge| {
                (back.to, back.from, &back.cost) == (from, to, &cost) && !back.is_two_way
            };
            match edges.iter_mut().find(is_way_back) {
                Some(back) if !is_two_way && from != to => back.is_two_way = true,
                _ => edges.push(Edge {
                    from,
                    to,
                    cost,
                    is_two_way,
                }),
            }
            if from != to && !neighbours[from].contains(&to) {
                neighbours[from].push(to);
                neighbours[to].push(from);
                links.push((from, to));
            }
        }
        let widths = edges.iter().filter_map(Edge::label_size).map(|size| size.x);
        let spacing = 2.8 + 0.6 * widths.fold(1.0, f64::max);
        let start = graph.start().map(|start| start as usize);
        Self {
            nodes,
            edges,
            start,
            neighbours,
            links,
            spacing,
        }
    }

    /// The fewest links to each node.
    pub(super) fn hops_from(&self, from: usize) -> Vec<Option<u32>> {
        let steps = |&node: &usize| self.neighbours[node].iter().map(|&next| ((), next, 1));
        let hops = distances(problem(from, steps, |_| false), Limits::new()).ok();
        Vec::from_iter((0..self.nodes.len()).map(|to| hops.as_ref()?.get(&to)))
    }
}

impl Node {
    fn new(map: &Map, graph: &Graph, node: u32) -> Self {
        let name = graph.name(node).to_owned();
        let mut label = printable(&name).replace(['\u{fffe}', '\u{ffff}'], "\u{fffd}");
        if let Some((end, _)) = label.char_indices().nth(LONGEST_LABEL) {
            label.replace_range(end.., "…");
        }
        // A tour's h depends on the goals that are left.
        let has_h = (map.distance.is_some() || graph.estimates().is_some()) && !map.is_tour;
        let h = has_h.then(|| written(map, Decimal::from_units(map.estimate(&node))));
        let (height, h_width) = match &h {
            Some(h) => (3.2, H_SIZE * width(&format!("h={h}"))),
            None => (2.3, 0.0),
        };
        let size = point((width(&label).max(h_width) + 0.8).max(height), height);
        let is_goal = graph.goals().contains(&node);
        Self {
            name,
            label,
            h,
            is_goal,
            size,
        }
    }

    /// The size with a goal's ring.
    pub(super) fn outer_size(&self) -> Point {
        self.size + point(RING, RING) * if self.is_goal { 2.0 } else { 0.0 }
    }
}

impl Edge {
    pub(super) fn label_size(&self) -> Option<Point> {
        let cost = self.cost.as_ref()?;
        Some(point(COST_SIZE * width(cost) + 0.35, COST_SIZE))
    }
}

/// A measured distance has room for only two places.
fn written(map: &Map, number: Decimal) -> String {
    match map.has_roots {
        true => format!("{number:.2}"),
        false => number.to_string(),
    }
}

/// A generous guess, as the reader's font is not known.
fn width(text: &str) -> f64 {
    let of_letter = |letter: char| match (letter, letter.width()) {
        (_, Some(0)) => 0.0,
        (_, Some(2)) => 1.2,
        ('m' | 'w' | 'M' | 'W' | '@' | '%' | '…', _) => 1.05,
        ('f' | 'i' | 'j' | 'l' | 'r' | 't' | 'I' | '.' | ',' | ' ', _) => 0.45,
        _ if letter.is_uppercase() || !letter.is_ascii() => 0.82,
        _ => 0.66,
    };
    text.chars().map(of_letter).sum()
}
