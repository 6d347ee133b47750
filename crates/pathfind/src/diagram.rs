//! A graph, laid out to be read.
//!
//! [`sketch`] measures what is to be shown, [`given`], [`layers`] or [`place`] puts the nodes down, and
//! [`route`] adds the edges and their costs. While anything is in another's way, the nodes are
//! spread out and the edges drawn again.

mod given;
mod layers;
mod output;
mod place;
mod route;
mod shape;
mod sketch;
#[cfg(test)]
mod tests;

use std::iter::successors;

use crate::map::Map;
pub(crate) use output::Diagram;
use route::Drawing;
use sketch::Sketch;

const MOST_NODES: usize = 100;
const MOST_EDGES: usize = 300;
/// Why a graph has no diagram.
pub(crate) const TOO_LARGE: &str =
    "a drawing has at most 100 nodes and 300 edges, with room between them for every cost";

impl Diagram {
    /// None if the graph is [too large or tangled](TOO_LARGE) to be read.
    pub(crate) fn of(map: &Map) -> Option<Self> {
        let graph = map.graph()?;
        // Two opposite edges may become one.
        if !(1..=MOST_NODES).contains(&graph.len()) || graph.edges().nth(2 * MOST_EDGES).is_some() {
            return None;
        }
        let sketch =
            Some(Sketch::new(map, graph)).filter(|sketch| sketch.edges.len() <= MOST_EDGES)?;
        let draw = |centres: Vec<_>| {
            let mut zooms = successors(Some(1.0), |zoom| Some(zoom * 1.12)).take(16);
            zooms.find_map(|zoom| Drawing::new(&sketch, &centres, zoom))
        };
        let given = map
            .places
            .as_ref()
            .and_then(|places| draw(given::place(&sketch, places)?));
        let drawing = given
            .or_else(|| draw(layers::place(&sketch).unwrap_or_else(|| place::place(&sketch))))?;
        Some(Self::framed(sketch, drawing))
    }
}
